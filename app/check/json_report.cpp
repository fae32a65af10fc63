#include "app/check/json_report.h"

#include "core/io/input_files.h"
#include "core/rules/conflicts.h"
#include "core/words/board_words.h"
#include "core/words/read_words.h"

#include <algorithm>

namespace sudoku::check {

namespace {

template <typename Items, typename ToJson>
std::string arrayJson(const Items& items, ToJson toJson)
{
    std::string json;
    for (const auto& item : items)
        json += (json.empty() ? "" : ",") + toJson(item);
    return '[' + json + ']';
}

std::string cellJson(Cell cell)
{
    return {'[', static_cast<char>('1' + cell.row()), ',', static_cast<char>('1' + cell.column()), ']'};
}

std::string conflictJson(const Conflict& conflict)
{
    constexpr std::array kinds{"row", "column", "box"};
    return JsonObject()
        .text("unit", kinds[static_cast<std::size_t>(conflict.unit.kind)])
        .number("index", conflict.unit.index + 1)
        .number("digit", conflict.digit.value())
        .nested("cells", arrayJson(conflict.cells, cellJson))
        .json();
}

std::string textJson(const QString& value)
{
    QString quoted = "\"";
    for (const QChar c : value) {
        if (c == '"' || c == '\\')
            quoted.append('\\').append(c);
        else if (c.category() == QChar::Other_Control
                 || (c.unicode() > 0x7F && c.category() == QChar::Other_Format))
            quoted += QString::asprintf("\\u%04x", static_cast<unsigned>(c.unicode()));
        else
            quoted += c;
    }
    return quoted.append('"').toStdString();
}

/// Formats a warning as on standard error, but in English and without the file: "Sheet1:4:2: cause".
std::string warningJson(const io::Diagnostic& warning)
{
    QStringList place{warning.part};
    if (warning.place.line > 0)
        place << QString::number(warning.place.line) << QString::number(warning.place.column);
    place.removeAll({});
    return textJson((place.isEmpty() ? QString() : place.join(':') + ": ")
                    + ReadWords::causeInEnglish(warning));
}

} // namespace

JsonObject& JsonObject::text(std::string_view key, const QString& value)
{
    return nested(key, textJson(value));
}

JsonObject& JsonObject::number(std::string_view key, qint64 value)
{
    return nested(key, std::to_string(value));
}

JsonObject& JsonObject::flag(std::string_view key, std::optional<bool> value)
{
    return nested(key, !value ? "null" : (*value ? "true" : "false"));
}

JsonObject& JsonObject::nested(std::string_view key, std::string_view json)
{
    m_members.append(m_members.empty() ? "\"" : ",\"").append(key).append("\":").append(json);
    return *this;
}

JsonObject recordJson(const QString& file, qint64 number, const io::Record& record)
{
    JsonObject object;
    object.text("file", io::withoutRawBytes(file));
    if (!record.part.isEmpty())
        object.text("part", record.part);
    object.number("board", number).number("line", record.line);
    if (!record.warnings.isEmpty())
        object.nested("warnings", arrayJson(record.warnings, warningJson));
    if (record.error)
        return object.text("error", ReadWords::causeInEnglish(*record.error));

    const BoardState state = record.state();
    const std::vector<Conflict> conflicts = findConflicts(record.board);
    object.text("cells", QString::fromStdString(record.board.toLine()))
        .flag("valid", state.isUnsure() ? std::nullopt : std::optional(conflicts.empty()))
        .text("verdict", BoardWords::keyword(state))
        .nested("conflicts", arrayJson(conflicts, conflictJson))
        .nested("doubtful", cellsJson(state.doubtfulCells()));
    if (record.picture.hasGrid())
        object.text("printed", QString::fromStdString(record.picture.printedPartOf(record.board).toLine()));
    if (!record.title.isEmpty())
        object.text("title", record.title);
    return object;
}

std::string repairsJson(const std::vector<Slip>& slips)
{
    return arrayJson(slips, [](const Slip& slip) { return '"' + slip.repaired.toLine() + '"'; });
}

std::string cellsJson(const CellSet& cells)
{
    std::vector<Cell> list;
    std::ranges::copy_if(allCells, std::back_inserter(list), [&](Cell cell) { return cells.contains(cell); });
    return arrayJson(list, cellJson);
}

} // namespace sudoku::check
