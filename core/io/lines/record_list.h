#pragma once

#include "core/io/cells/finding.h"

#include <QStringList>

namespace sudoku::io {

/// A field of a record: a column of a table, a member of a JSON object, an XML attribute or element.
struct Member {
    QString name; ///< empty in a table that has no header
    QString text;
    Place place;
    Findings boards;         ///< what it holds; usually none or one
    bool isNested = false;   ///< it holds records of its own, or a list of boards
    bool wasEmitted = false; ///< its boards were too many to hold, and have been passed on

    bool holdsBoards() const { return !boards.empty() || wasEmitted; }
};

/// A line of a table, a JSON object or an XML element.
struct FieldRecord {
    enum Kind : std::uint8_t {
        Columns,
        Words, ///< fields separated by spaces; a title may be several, so positions mean nothing
        Object,
        Pair, ///< two boards in a list, which are a puzzle and its solution or else two boards
        Element,
    };

    Kind kind = Columns;
    std::vector<Member> members;
    Place place;
    qint64 lastLine = 0;
    QString title; ///< used unless a field gives a title
};

/// A run of consecutive records. It chooses the field that holds the board from the first few, and keeps to
/// it, so that a record whose puzzle is missing gives an error and not its solution.
class RecordList
{
public:
    /// `wanted` is a field's name or number, or empty. With `choosesAtOnce`, the first board decides.
    explicit RecordList(QString wanted = {}, bool choosesAtOnce = false);

    /// Like flush(), returns the findings of the records that need wait no longer.
    [[nodiscard]] Findings add(FieldRecord record);
    [[nodiscard]] Findings flush();

    /// Names the board field in advance, for a known format.
    void expect(const QString& name) { m_choice = {m_wanted.isEmpty() ? name : m_wanted, 0, 0, {name}}; }
    /// Has the records that come next choose their field anew. Call flush() first.
    void forgetChoice() { m_choice.reset(); }

    /// Whether it has had no record yet.
    bool isFresh() const { return m_waiting.empty() && !m_choice; }

    struct Choice {
        QString name;
        std::size_t index = 0;
        std::size_t fieldCount = 0;
        QStringList names;     ///< the names of all fields in the records that decided the choice
        QStringList solutions; ///< the names, or else the numbers, of the fields that held a solution
    };

private:
    Findings resolve(FieldRecord record) const;

    QString m_wanted;
    std::size_t m_recordsNeeded;
    std::vector<FieldRecord> m_waiting;
    std::size_t m_waitingWithBoards = 0;
    std::optional<Choice> m_choice;
};

/// Returns the boards of a record that stands alone.
Findings boardsOfRecord(FieldRecord record, const QString& wanted);

bool namesAPuzzle(const QString& name);
bool namesASolution(const QString& name);
/// The names of the fields that give a record its title, the best first.
inline constexpr std::array<QStringView, 3> titleFields{u"title", u"name", u"id"};

} // namespace sudoku::io
