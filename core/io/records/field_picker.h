#pragma once

#include "core/io/text/output.h"

#include <QStringList>

#include <vector>

namespace sudoku::io {

/// A field of a record: a column of a table, a member of a JSON object, an XML attribute or element.
struct Member {
    QString name; ///< empty in a table that has no header
    QString text;
    Place place;
    std::list<Record> boards; ///< what it holds; usually none or one
};

/// Picks the field that holds the board: the one asked for, or else the first in the file that can. It then
/// keeps to that field, so that a record whose puzzle is missing is an error and not its solution.
class FieldPicker
{
public:
    explicit FieldPicker(const QString& wanted = {});

    /// Adds the record's board or error to `output`, and returns the index of the field. Adds nothing for a
    /// record that has no board and was not expected to. Only records of one `family` have the same fields.
    std::optional<std::size_t> pick(std::vector<Member> members, std::size_t family, Output& output);

    /// Says beforehand which field it is, for a format that is known.
    void expect(const QString& name, std::size_t family);

    /// Whether the caller asked for a field by a name, and by another than these.
    bool wantsOtherThan(const QStringList& names) const;

private:
    struct Choice {
        QString name;
        std::size_t index = 0;
        std::size_t family = 0;
        QStringList namesOfBoards; ///< the fields that held one then; none may stand in for the chosen one
    };

    std::optional<std::size_t> indexIn(const std::vector<Member>& members, std::size_t family) const;

    QString m_wanted;
    std::optional<Choice> m_choice;
};

} // namespace sudoku::io
