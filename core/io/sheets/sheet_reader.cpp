#include "core/io/sheets/sheet_reader.h"

#include "core/io/audit/audit.h"
#include "core/io/lines/line_reader.h"
#include "core/io/sheets/sheet_blocks.h"

namespace sudoku::io {

namespace {

std::span<const SheetCell> cellsInRow(const StoredSheet& sheet, qint64 row)
{
    const auto found = std::ranges::equal_range(sheet.cells, row, {}, &SheetCell::row);
    return {found.begin(), found.end()};
}

/// Joins the row's cells with `separator`, from the column `first` on. `offset` is set to where the cell in
/// column `wanted` starts.
QString lineOf(std::span<const SheetCell> row, QStringView separator, int first, int wanted = 0,
               qsizetype* offset = nullptr)
{
    constexpr int mostEmptyFields = 100; // more than the cells of a board
    QString line;
    for (int column = first; const SheetCell& cell : row) {
        if (cell.column < first || line.size() > longestLine)
            continue;
        for (int gap = std::min(cell.column - column, mostEmptyFields); gap > 0; --gap)
            line += separator;
        column = cell.column;
        if (offset && column <= wanted)
            *offset = line.size();
        line += QString(cell.text).replace('\n', ' ').replace('\t', ' ');
    }
    return line;
}

/// A sheet whose cells hold whole rows or boards, or that has a board in each row, is read as the text that
/// it would be saved as.
Findings readAsLines(const StoredSheet& sheet, const QString& field)
{
    LineReader reader(field);
    Findings findings;
    const int first = std::ranges::min(sheet.cells, {}, &SheetCell::column).column;
    const int last = std::ranges::max(sheet.cells, {}, &SheetCell::column).column;
    qint64 previous = 0;
    for (auto cell = sheet.cells.begin(); cell != sheet.cells.end();) {
        const std::span<const SheetCell> row = cellsInRow(sheet, cell->row);
        if (cell->row > std::exchange(previous, cell->row) + 1)
            findings += reader.add({.number = cell->row - 1});
        const QString padding(std::min(last - row.back().column, 200), '\t');
        findings += reader.add(classify(lineOf(row, u"\t", first) + padding, cell->row));
        cell += std::ssize(row);
    }
    findings += reader.finish();

    const auto toSheetColumn = [&](Diagnostic& error) {
        const QString line = lineOf(cellsInRow(sheet, error.place.line), u"\t", first);
        error.place.column =
            first
            + static_cast<int>(
                line.leftJustified(error.place.column, '\t').left(error.place.column - 1).count('\t'));
    };
    for (Finding& finding : findings) {
        if (finding.record.error)
            toSheetColumn(*finding.record.error);
        std::ranges::for_each(finding.record.warnings, toSheetColumn);
    }
    return findings;
}

bool isMeantAsBoard(const Finding& finding)
{
    return !finding.isRemark && (!finding.fragment || finding.fragment->rows >= 6);
}

} // namespace

SheetReader::SheetReader(QString field)
    : m_field(std::move(field))
{
}

void SheetReader::noteUnusedTexts(const StoredSheet& sheet)
{
    for (const SheetCell& cell : sheet.cells) {
        if (cell.text.size() >= cellCount && !cell.isFormula)
            m_unusedTexts.append({.place = {cell.row, cell.column}, .text = cell.text, .part = sheet.name});
    }
}

void SheetReader::add(const StoredSheet& sheet)
{
    if (sheet.cells.empty())
        return;
    std::optional<std::vector<SheetBlock>> blocks = blocksOf(sheet);
    if (!blocks) {
        addError(sheet.name, {Cause::SheetTooLarge});
        return;
    }
    std::vector<Found> found;
    for (SheetBlock& block : *blocks) {
        const Rank rank = block.isTyped ? Rank::Typed : (block.hasFormulas ? Rank::Formulas : Rank::Empty);
        found.push_back({std::move(block.finding), rank});
    }

    const auto isLong = [](const SheetCell& cell) {
        return cell.text.size() >= 9 && std::ranges::count_if(cell.text, isCellCharacter) >= 5;
    };
    const auto isWide = [](const Found& one) {
        return one.finding.fragment && one.finding.fragment->columns >= 27;
    };
    const bool hasBoard = std::ranges::any_of(
        found, [](const Found& one) { return one.rank == Rank::Typed && one.finding.isBoard(); });
    Findings lines;
    if (!hasBoard
        && (std::ranges::any_of(sheet.cells, isLong) || std::ranges::any_of(found, isWide)
            || sheet.cells.back().column > cellCount))
        lines = readAsLines(sheet, m_field);
    const bool hasError = std::ranges::any_of(
        found, [](const Found& one) { return one.rank == Rank::Typed && isMeantAsBoard(one.finding); });
    if (std::ranges::any_of(lines, [&](const Finding& finding) {
            return finding.isBoard() || (!hasError && !finding.fragment && !finding.isRemark);
        })) {
        found.clear();
        for (Finding& finding : lines)
            found.push_back({std::move(finding)});
    } else {
        noteUnusedTexts(sheet);
    }

    for (Found& one : found) {
        Record& record = one.finding.record;
        record.part = sheet.name;
        if (record.error && !one.finding.fragment) {
            const Place place = record.error->place;
            record.error->excerpt =
                lineOf(cellsInRow(sheet, place.line), u" | ", std::max(1, place.column - 12), place.column,
                       &record.error->excerptOffset)
                    .left(2000);
        }
        m_found.push_back(std::move(one));
    }
}

void SheetReader::addError(const QString& sheetName, const Diagnostic& error)
{
    m_found.push_back({{.record = {.error = error, .part = sheetName}}});
}

bool SheetReader::foundAny() const
{
    return std::ranges::any_of(
        m_found, [](const Found& one) { return one.rank != Rank::Empty && isMeantAsBoard(one.finding); });
}

std::vector<Record> SheetReader::finish()
{
    Rank best = Rank::Empty;
    for (const Found& one : m_found) {
        if (!one.finding.isRemark
            && (!one.finding.fragment
                || (one.rank == Rank::Typed && isMeantAsBoard(one.finding)
                    && one.finding.fragment->columns >= 6)))
            best = std::max(best, one.rank);
    }
    Audit audit;
    for (Found& one : m_found) {
        if (one.rank >= best) {
            audit.add(std::move(one.finding));
        } else if (one.rank == Rank::Formulas && one.finding.isBoard()) {
            Finding remark = Finding::remark({Cause::FormulaBlock, one.finding.spelling->start});
            remark.record.part = one.finding.record.part;
            audit.add(remark);
        }
    }
    for (const Diagnostic& unused : std::as_const(m_unusedTexts))
        audit.seeUnused(unused.place, unused.text, unused.part);
    audit.finish({Cause::NoBoard});

    std::vector<Record> records(std::make_move_iterator(audit.records().begin()),
                                std::make_move_iterator(audit.records().end()));
    for (Record& record : records) {
        if (record.error)
            record.error->inSheet = true;
        for (Diagnostic& warning : record.warnings)
            warning.inSheet = true;
    }
    return records;
}

} // namespace sudoku::io
