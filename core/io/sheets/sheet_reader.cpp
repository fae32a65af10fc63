#include "core/io/sheets/sheet_reader.h"

#include "core/io/audit/audit.h"
#include "core/io/lines/line_reader.h"
#include "core/io/sheets/sheet_blocks.h"
#include "core/io/sheets/sheet_view.h"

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

/// The texts that are long enough to be a board, each with its place and its sheet.
QList<Diagnostic> longTextsIn(const StoredSheet& sheet)
{
    QList<Diagnostic> texts;
    for (const SheetCell& cell : sheet.cells) {
        if (cell.text.size() >= cellCount && !cell.isFormula)
            texts.append({.place = {cell.row, cell.column}, .text = cell.text, .part = sheet.name});
    }
    return texts;
}

/// Returns a remark or an error that stands in for a board that is not read.
Finding standInFor(const Finding& board, Cause cause, bool isRemark = true)
{
    const Diagnostic reason{cause, board.spelling ? board.spelling->start : Place{board.record.line}};
    Finding standIn = isRemark ? Finding::remark(reason) : Finding::failed(reason);
    standIn.record.part = board.record.part;
    return standIn;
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

void SheetReader::add(StoredSheet sheet)
{
    mergeCells(sheet);
    applyStyles(sheet);
    if (!sheet.isHidden && sheet.hidden.rows.isEmpty() && sheet.hidden.columns.isEmpty()
        && std::ranges::none_of(sheet.cells, &SheetCell::isHidden)) {
        std::ranges::move(foundIn(sheet, m_unusedTexts), std::back_inserter(m_found));
        return;
    }
    QList<Diagnostic> ignored;
    std::vector<Found> hidden = foundIn(hiddenPartOf(sheet), ignored);
    // A few hidden rows of a board that is shown may make a board by themselves, but not one with evident
    // edges.
    std::erase_if(hidden, [&](const Found& one) {
        return one.rank == Rank::Empty || !one.finding.isBoard()
               || (!sheet.isHidden && one.finding.edgesAreAssumed);
    });
    for (SheetCell& cell : sheet.cells) {
        if (cell.isHidden)
            cell.text.clear();
    }
    std::vector<Found> found = foundIn(shownPartOf(sheet), m_unusedTexts);

    // A hidden row inside a board is still its row, so if what is shown does not make sound boards, all rows
    // are tried.
    const auto isSound = [](const Found& one) {
        return one.finding.isBoard() && !one.finding.edgesAreAssumed;
    };
    const auto isBroken = [&](const Found& one) { return isMeantAsBoard(one.finding) && !isSound(one); };
    if (!sheet.isHidden && (std::ranges::any_of(found, isBroken) || std::ranges::none_of(found, isSound))) {
        std::vector<Found> whole = foundIn(unfolded(std::move(sheet)), ignored);
        std::set<std::string> hiddenBoards;
        for (const Found& one : hidden)
            hiddenBoards.insert(one.finding.record.board.toLine());
        std::erase_if(whole, [&](const Found& one) {
            return one.finding.isBoard() && hiddenBoards.contains(one.finding.record.board.toLine());
        });
        if (std::ranges::count_if(whole, isSound) > std::ranges::count_if(found, isSound))
            found = std::move(whole);
    }
    // Hidden digits in the empty cells of a board that is shown are no board of their own.
    std::set<std::pair<qint64, int>> starts;
    const auto startOf = [](const Found& one) {
        return std::pair(one.finding.spelling->start.line, one.finding.spelling->start.column);
    };
    for (const Found& one : found) {
        if (one.rank != Rank::Empty && one.finding.spelling)
            starts.insert(startOf(one));
    }
    for (Found& one : hidden) {
        if (!one.finding.spelling || !starts.contains(startOf(one)))
            addHidden(std::move(one.finding));
    }
    std::ranges::move(found, std::back_inserter(m_found));
}

std::vector<SheetReader::Found> SheetReader::foundIn(const StoredSheet& sheet,
                                                     QList<Diagnostic>& unusedTexts) const
{
    if (sheet.cells.empty())
        return {};
    std::optional<std::vector<SheetBlock>> blocks = blocksOf(sheet);
    if (!blocks)
        return {{{.record = {.error = Diagnostic{Cause::SheetTooLarge}, .part = sheet.name}}}};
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
        unusedTexts += longTextsIn(sheet);
    }

    for (Found& one : found) {
        Record& record = one.finding.record;
        record.part = sheet.name;
        if (record.error && !one.finding.fragment) {
            const Place place = record.error->place;
            record.error->excerpt =
                lineOf(cellsInRows(sheet, place.line, place.line), u" | ", std::max(1, place.column - 12),
                       place.column, &record.error->excerptOffset)
                    .left(2000);
        }
    }
    return found;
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
    // An empty frame counts as shown: beside a hidden key, it is homework that was not touched.
    const bool showsAny =
        foundAny() || std::ranges::any_of(m_found, [](const Found& one) { return one.finding.isBoard(); });
    for (const Finding& board : m_hidden)
        m_found.push_back({standInFor(board, Cause::HiddenBoard, showsAny)});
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
            audit.add(standInFor(one.finding, Cause::FormulaBlock));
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
