#pragma once

#include "core/io/cells/finding.h"

#include <QStringList>

namespace sudoku::io {

/// A field of a record: a column of a table, a member of a JSON object, an XML attribute or element.
struct Member {
    QString name; ///< empty in a table that has no header
    QString text;
    Place place;
    Findings boards;       ///< what it holds; usually none or one
    bool isNested = false; ///< it holds records of its own, or a list of boards
    bool wasGiven = false; ///< it held so many that they have been given already

    bool holdsBoards() const { return !boards.empty() || wasGiven; }
};

/// A line of a table, a JSON object or an XML element.
struct FieldRecord {
    enum Kind : std::uint8_t {
        Columns,
        Words, ///< parted by spaces, so that a title may be any number of them, and their places mean nothing
        Object,
        Pair, ///< two boards in a list, which are a puzzle and its solution or else two boards
        Element,
    };

    Kind kind = Columns;
    std::vector<Member> members;
    Place place;
    qint64 lastLine = 0;
    QString title; ///< unless a field has one
};

/// Records that follow each other. It chooses the field that holds the board from the shape of the first few,
/// and keeps to it, so that a record whose puzzle is missing is an error and not its solution.
class RecordList
{
public:
    /// `wanted` is the name or the number of a field, or empty. An impatient list chooses by its first board.
    explicit RecordList(QString wanted = {}, bool isImpatient = false);

    /// Both give the findings of the records that need wait no longer.
    [[nodiscard]] Findings add(FieldRecord record);
    [[nodiscard]] Findings flush();

    /// Says beforehand which field it is, for a format that is known.
    void expect(const QString& name);

    bool isFlushed() const { return m_waitingWithBoards == 0; }
    /// Whether it has had no record yet.
    bool isFresh() const { return m_waiting.empty() && !m_choice; }
    /// Whether a record of boards alone would give its first at once.
    bool takesFirstField() const { return m_waiting.empty() && m_choice && m_choice->index == 0; }

    struct Choice {
        QString name;
        std::size_t index = 0;
        std::size_t fieldCount = 0;
        QStringList names;     ///< of all the fields of the records that it was chosen by
        QStringList solutions; ///< the names, or else the numbers, of the fields that held one
    };

private:
    Findings resolve(FieldRecord record) const;

    QString m_wanted;
    std::size_t m_patience;
    std::vector<FieldRecord> m_waiting;
    std::size_t m_waitingWithBoards = 0;
    std::optional<Choice> m_choice;
};

bool namesASolution(const QString& name);

} // namespace sudoku::io
