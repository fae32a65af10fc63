#include "core/io/sheets/sheet_reader.h"

#include "core/io/audit/audit.h"
#include "core/io/lines/line_reader.h"

#include <set>

namespace sudoku::io {

namespace {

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
        const std::span<const SheetCell> row = cellsInRows(sheet, cell->row, cell->row);
        if (cell->row > std::exchange(previous, cell->row) + 1)
            findings += reader.add({.number = cell->row - 1});
        const QString padding(std::min(last - row.back().column, 200), '\t');
        findings += reader.add(classify(lineOf(row, u"\t", first) + padding, cell->row));
        cell += std::ssize(row);
    }
    findings += reader.finish();

    const auto toSheetColumn = [&](Diagnostic& error) {
        const QString line = lineOf(cellsInRows(sheet, error.place.line, error.place.line), u"\t", first);
        error.place.column =
            first
            + static_cast<int>(
                line.leftJustified(error.place.column, '\t').left(error.place.column - 1).count('\t'));
    };
    for (Finding& finding : findings) {
        if (finding.record.error)
            toSheetColumn(*finding.record.error);
        std::ranges::for_each(finding.record.warnings, toSheetColumn);
        const auto cells =
            cellsInRows(sheet, finding.record.line, std::max(finding.record.line, finding.lastLine));
        if (const auto cell = std::ranges::find_if(cells, &SheetCell::isUnsure);
            cell != cells.end() && finding.isBoard())
            finding.record.warnings.append({Cause::StyleNotFollowed, {cell->row, cell->column}});
    }
    return findings;
}

/// Returns a remark or an error that stands in for a board that is not read.
Finding standInFor(const Finding& board, Cause cause, bool isRemark = true)
{
    const Diagnostic reason{cause, board.spelling ? board.spelling->start : Place{board.record.line}};
    Finding standIn = isRemark ? Finding::remark(reason) : Finding::failed(reason);
    standIn.record.part = board.record.part;
    return standIn;
}

using Blocks = std::vector<SheetBlock>;

bool isSoundBlock(const SheetBlock& block)
{
    return block.finding.isBoard() && !block.finding.edgesAreAssumed;
}

bool isMeantAsBoard(const SheetBlock& block)
{
    return !block.finding.isRemark && (!block.finding.fragment || block.finding.fragment->rows >= 6);
}

/// Returns what the sheet gives as lines of text, if its `blocks` have no typed board and the lines do
/// better.
Findings linesInPlaceOf(const Blocks& blocks, const StoredSheet& sheet, const QString& field)
{
    const auto isLong = [](const SheetCell& cell) {
        return cell.text.size() >= 9 && std::ranges::count_if(cell.text, isCellCharacter) >= 5;
    };
    bool mayBeLines = sheet.cells.back().column > cellCount || std::ranges::any_of(sheet.cells, isLong);
    bool hasError = false;
    for (const SheetBlock& block : blocks) {
        if (block.rank == Rank::Typed && block.finding.isBoard())
            return {};
        mayBeLines |= block.finding.fragment && block.finding.fragment->columns >= 27;
        hasError |= block.rank == Rank::Typed && isMeantAsBoard(block);
    }
    Findings lines = mayBeLines ? readAsLines(sheet, field) : Findings();
    const auto isBetter = [&](const Finding& finding) {
        return finding.isBoard() || (!hasError && !finding.fragment && !finding.isRemark);
    };
    return std::ranges::any_of(lines, isBetter) ? std::move(lines) : Findings();
}

/// Returns what the sheet gives, as blocks or as lines. Texts that are long enough to be a board, and were
/// not read, are added to `unusedTexts`.
Blocks foundIn(const StoredSheet& sheet, const QString& field, QList<Diagnostic>* unusedTexts = nullptr)
{
    if (sheet.cells.empty())
        return {};
    std::optional<Blocks> found = blocksOf(sheet);
    if (!found)
        return {{{.record = {.error = Diagnostic{Cause::SheetTooLarge}, .part = sheet.name}}}};
    Findings lines = linesInPlaceOf(*found, sheet, field);
    if (!lines.empty())
        found->clear();
    for (Finding& finding : lines)
        found->push_back({std::move(finding)});
    for (const SheetCell& cell : sheet.cells) {
        if (unusedTexts && lines.empty() && cell.text.size() >= cellCount && !cell.isFormula)
            unusedTexts->append({.place = {cell.row, cell.column}, .text = cell.text, .part = sheet.name});
    }
    for (SheetBlock& block : *found) {
        Record& record = block.finding.record;
        record.part = sheet.name;
        if (record.error && !block.finding.fragment) {
            const Place place = record.error->place;
            record.error->excerpt =
                lineOf(cellsInRows(sheet, place.line, place.line), u" | ", std::max(1, place.column - 12),
                       place.column, &record.error->excerptOffset)
                    .left(2000);
        }
    }
    return std::move(*found);
}

/// Returns the sheet with its hidden rows and columns closed up.
StoredSheet shownPartOf(StoredSheet sheet)
{
    std::erase_if(sheet.cells,
                  [&](const SheetCell& cell) { return sheet.isHidden || sheet.hidden.contain(cell); });
    return sheet;
}

/// Returns the cells that cannot be seen, in their places.
StoredSheet hiddenPartOf(StoredSheet sheet)
{
    std::erase_if(sheet.cells, [&](const SheetCell& cell) {
        return !sheet.isHidden && !cell.isHidden && !sheet.hidden.contain(cell);
    });
    sheet.hidden = {};
    return sheet;
}

/// Returns the sheet with its hidden rows and columns opened, but without the words in them.
StoredSheet unfolded(StoredSheet sheet)
{
    for (SheetCell& cell : sheet.cells) {
        if (sheet.hidden.contain(cell)
            && std::ranges::any_of(std::as_const(cell.text), [](QChar c) { return c.isLetter(); }))
            cell.text.clear();
    }
    sheet.hidden = {};
    return sheet;
}

} // namespace

void SheetReader::add(StoredSheet sheet)
{
    mergeCells(sheet);
    applyStyles(sheet);
    if (!sheet.isHidden && sheet.hidden.rows.isEmpty() && sheet.hidden.columns.isEmpty()
        && std::ranges::none_of(sheet.cells, &SheetCell::isHidden)) {
        std::ranges::move(foundIn(sheet, m_field, &m_unusedTexts), std::back_inserter(m_found));
        return;
    }
    // A few hidden rows of a board that is shown may make a board by themselves, but not one with evident
    // edges.
    Blocks hidden = foundIn(hiddenPartOf(sheet), m_field);
    std::erase_if(hidden, [&](const SheetBlock& block) {
        return block.rank == Rank::Empty || !(sheet.isHidden ? block.finding.isBoard() : isSoundBlock(block));
    });
    for (SheetCell& cell : sheet.cells) {
        if (cell.isHidden)
            cell.text.clear();
    }
    Blocks found = foundIn(shownPartOf(sheet), m_field, &m_unusedTexts);

    // A hidden row inside a board is still its row, so if what is shown does not make sound boards, all rows
    // are tried.
    const auto isBroken = [](const SheetBlock& block) {
        return isMeantAsBoard(block) && !isSoundBlock(block);
    };
    if (!sheet.isHidden
        && (std::ranges::any_of(found, isBroken) || std::ranges::none_of(found, isSoundBlock))) {
        Blocks whole = foundIn(unfolded(std::move(sheet)), m_field);
        std::set<Board::Values> hiddenBoards;
        for (const SheetBlock& block : hidden)
            hiddenBoards.insert(block.finding.record.board.values());
        std::erase_if(whole, [&](const SheetBlock& block) {
            return block.finding.isBoard() && hiddenBoards.contains(block.finding.record.board.values());
        });
        if (std::ranges::count_if(whole, isSoundBlock) > std::ranges::count_if(found, isSoundBlock))
            found = std::move(whole);
    }
    // Hidden digits in the empty cells of a board that is shown are no board of their own.
    std::set<std::pair<qint64, int>> starts;
    for (const auto& [finding, rank, region] : found) {
        if (rank != Rank::Empty && finding.spelling)
            starts.emplace(finding.spelling->start.line, finding.spelling->start.column);
    }
    for (auto& [finding, rank, region] : hidden) {
        if (!finding.spelling
            || !starts.contains({finding.spelling->start.line, finding.spelling->start.column}))
            addHidden(std::move(finding));
    }
    std::ranges::move(found, std::back_inserter(m_found));
}

void SheetReader::addError(const QString& sheetName, const Diagnostic& error)
{
    m_found.push_back({{.record = {.error = error, .part = sheetName}}});
}

bool SheetReader::foundAny() const
{
    return std::ranges::any_of(
        m_found, [](const SheetBlock& one) { return one.rank != Rank::Empty && isMeantAsBoard(one); });
}

std::vector<Record> SheetReader::finish()
{
    // An empty frame counts as shown: beside a hidden key, it is homework that was not touched.
    const bool showsAny = foundAny() || std::ranges::any_of(m_found, [](const SheetBlock& one) {
                              return one.finding.isBoard();
                          });
    for (const Finding& board : m_hidden)
        m_found.push_back({standInFor(board, Cause::HiddenBoard, showsAny)});
    Rank best = Rank::Empty;
    for (const SheetBlock& one : m_found) {
        if (!one.finding.isRemark
            && (!one.finding.fragment
                || (one.rank == Rank::Typed && isMeantAsBoard(one) && one.finding.fragment->columns >= 6)))
            best = std::max(best, one.rank);
    }
    Audit audit;
    for (SheetBlock& one : m_found) {
        if (one.rank >= best)
            audit.add(std::move(one.finding));
        else if (one.rank == Rank::Formulas && one.finding.isBoard())
            audit.add(standInFor(one.finding, Cause::FormulaBlock));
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
