#pragma once

#include "core/io/lines/record_list.h"
#include "core/io/lines/row_run.h"

namespace sudoku::io {

/// An element of a list in brackets: a word, a string, or what an inner list turned out to be.
struct ListValue {
    enum Kind : std::uint8_t { Scalar, List, Collection };

    Kind kind = List; ///< a Collection holds records or several boards; a List holds at most one
    Place place;
    QString text;
    Findings boards;
    std::optional<Row> row;
    bool rowIsNamed = false;
    std::optional<FieldRecord> object; ///< a record; the enclosing list chooses its board field
    QString digits;                    ///< the single digits in it that are in no row and no board
};

/// A list whose closing bracket is still to come. Cell values make it a row, or a board if there are many.
/// Rows make it a grid, keys a record, and boards or records a collection.
class BracketList
{
public:
    BracketList(Place place, bool parenthesised, const QString& field);

    void addKey(const QString& name, Place place);
    void addComma(Place place, bool isSemicolon);
    void add(ListValue value);
    /// Ends the list. `isElement` says that it is an element of another list, and has no key.
    ListValue close(bool isElement);

    Place place() const { return m_place; }
    /// The key whose value is being read, if there is one.
    QString openKey() const { return m_inMember ? m_members.back().name : QString(); }

    // The next four functions let the reader pass on a collection that is too long to hold.
    std::size_t heldCount() const
    {
        return m_boards.size() + m_membersWithBoards + (m_inMember ? m_members.back().boards.size() : 0);
    }
    bool holdsRecords() const { return m_holdsRecords; }
    /// Removes and returns the boards of the elements that are complete.
    Findings takeClosed();
    void markEmittedEarly();

private:
    void addMemberValue(ListValue value);
    void addRow(Row row, bool isNamed);
    void addBoards(Findings boards);
    void closeValues(ListValue& value) const;
    void closeRows(ListValue& value);
    void closeCollection(ListValue& value, bool isElement);

    Place m_place;
    bool m_parenthesised;
    QString m_field;
    bool m_afterValue = false;
    bool m_isPlain = true; ///< has one value between commas, unlike a block of code
    QString m_digits;
    // These serve if it turns out to be a list of values.
    Fields m_values;
    qint64 m_valueCount = 0;
    // These serve if it turns out to be a list of rows.
    RowRun m_run;
    qint64 m_rowCount = 0;
    qint64 m_namedRowCount = 0;
    QString m_rowKey;          ///< the key of the last row
    bool m_keysSayRows = true; ///< the keys name rows, and any numbers in them ascend
    // These serve if it turns out to be a record.
    std::vector<Member> m_members;
    std::size_t m_membersWithBoards = 0;
    bool m_inMember = false;
    // These serve if it turns out to be a collection.
    RecordList m_records;
    Findings m_boards; ///< has a NotABoard error for each word, in case this is a collection
    qint64 m_boardCount = 0;
    bool m_holdsRecords = false;
    bool m_emittedEarly = false;
};

/// Makes a record of two boards, for a RecordList to decide whether one is the other's solution.
FieldRecord pairOf(Findings boards, Place place);

} // namespace sudoku::io
