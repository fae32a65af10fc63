#include "app/check/json.h"

#include "core/io/input_files.h"
#include "core/rules/conflicts.h"
#include "core/words/board_words.h"
#include "core/words/read_words.h"

#include <ranges>

namespace sudoku::check {

namespace {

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
        .json({});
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

std::string textJson(const QString& text)
{
    QString quoted = "\"";
    for (const QChar c : text) {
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

std::string boardJson(const Board& board)
{
    return '"' + board.toLine() + '"';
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
    object.nested("cells", boardJson(record.board))
        .flag("valid", state.isUnsure() ? std::nullopt : std::optional(conflicts.empty()))
        .text("verdict", BoardWords::keyword(state))
        .nested("conflicts", arrayJson(conflicts, conflictJson))
        .nested("doubtful", cellsJson(state.doubtfulCells()));
    if (record.picture.hasGrid())
        object.nested("printed", boardJson(record.picture.printedPartOf(record.board)));
    if (!record.title.isEmpty())
        object.text("title", record.title);
    return object;
}

std::string cellsJson(const CellSet& cells)
{
    return arrayJson(allCells | std::views::filter([&](Cell cell) { return cells.contains(cell); }),
                     cellJson);
}

} // namespace sudoku::check
