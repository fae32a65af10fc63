#pragma once

#include "core/io/lines/record_list.h"
#include "core/io/lines/row_run.h"

namespace sudoku::io {

/// An element of a list in brackets: a word, a string, or what an inner list turned out to be.
struct ListValue {
    enum Kind : std::uint8_t { Scalar, List, Collection };

    Kind kind = List; ///< a Collection holds records or several boards; a List at most is one
    Place place;
    QString text;
    Findings boards;
    std::optional<Row> row;
    bool rowIsNamed = false;
    std::optional<FieldRecord> object; ///< its field is chosen by the list that it is in
    /// The single digits in it that are in no row and no board, as text, with the place of each group.
    std::vector<std::pair<Place, QString>> looseDigits;
    QString digits; ///< those of its own, while it is not known whether they will be used
};

/// One list that is open. Of cell values it is a row, or if long a whole board; of rows, a grid; with keys, a
/// record; and of boards or records, a collection.
class BracketList
{
public:
    BracketList(Place place, bool parenthesised, const QString& field);

    void addKey(const QString& name, Place place);
    void addComma(Place place, bool isSemicolon);
    void add(ListValue value);
    /// `isElement` if it stands in a list of other things, and not under a key or by itself.
    ListValue close(bool isElement);

    Place place() const { return m_place; }
    /// The key whose value is being read, if there is one.
    QString openKey() const { return m_inMember ? m_members.back().name : QString(); }

    // For a collection that is too long to hold:
    std::size_t heldCount() const
    {
        return m_boards.size() + m_membersWithBoards + (m_inMember ? m_members.back().boards.size() : 0);
    }
    bool holdsRecords() const { return m_holdsRecords; }
    /// The boards of the elements that are closed.
    Findings takeClosed();
    void noteGivenEarly();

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
    bool m_isPlain = true; ///< one value between commas, unlike a block of code
    QString m_digits;
    // As a list of values
    Fields m_values;
    qint64 m_valueCount = 0;
    // As a list of rows
    RowRun m_run;
    std::optional<Row> m_firstRow;
    qint64 m_rowCount = 0;
    qint64 m_namedRowCount = 0;
    bool m_keysSayRows = true;
    // As a record
    std::vector<Member> m_members;
    std::size_t m_membersWithBoards = 0;
    bool m_inMember = false;
    // As a collection
    RecordList m_records;
    Findings m_boards; ///< with a NotABoard in the place of each word, until it is known to be a collection
    qint64 m_boardCount = 0;
    bool m_holdsRecords = false;
    bool m_gaveEarly = false;
};

} // namespace sudoku::io
