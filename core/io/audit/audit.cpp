#include "core/io/audit/audit.h"

#include "core/io/comma/plain_cells.h"
#include "core/rules/unit.h"

#include <limits>
#include <utility>

namespace sudoku::io {

namespace {

/// Further warnings would say nothing new, and a text could cause any number of them.
constexpr qsizetype mostWarningsOfARecord = 8;

/// Returns an error if the board's cells show that a row or a value was lost. In a board that marks its empty
/// cells, an empty field does not count as one.
std::optional<Diagnostic> damageOf(const Finding& finding)
{
    const Finding::Spelling& spelling = *finding.spelling;
    const auto empties = std::ranges::count(spelling.kinds, Field::Empty);
    if (spelling.firstRowRuledOff && plain::mayStartWithHeader(finding.record.board))
        return Diagnostic{Cause::RowCount, {spelling.lines[1]}, 8};
    if (empties == 0 || std::ranges::count(spelling.kinds, Field::Mark) < empties)
        return std::nullopt;
    if (!spelling.isGrid) {
        const bool lostLast = spelling.kinds.back() == Field::Empty;
        return lostLast ? std::optional(Diagnostic{Cause::ValueCount, {spelling.lines[8]}, cellCount - 1})
                        : std::nullopt;
    }

    const auto emptiesIn = [&](Unit unit) {
        return std::ranges::count(unit.cells(), Field::Empty,
                                  [&](Cell cell) { return spelling.kinds[cell.index()]; });
    };
    int rows = 0;
    for (int row = 0; row < 9; ++row)
        rows += static_cast<int>(emptiesIn({UnitKind::Row, row}) < 9);
    if (rows < 9)
        return Diagnostic{Cause::RowCount, {finding.record.line}, rows};
    const bool firstIsMargin = emptiesIn({UnitKind::Column, 0}) == 9;
    for (int row = 0; row < 9; ++row) {
        if (firstIsMargin || spelling.kinds[Cell(row, 8).index()] == Field::Empty)
            return Diagnostic{Cause::RowLength, {spelling.lines[row]}, 9 - emptiesIn({UnitKind::Row, row})};
    }
    return std::nullopt;
}

/// Adds a doubt, or for candidates a remark, for each guess that the board rests on.
void addGuesses(Finding& finding)
{
    const Finding::Spelling& spelling = *finding.spelling;
    const Board& board = finding.record.board;
    const Place start = spelling.start;
    const auto empties = std::ranges::count(spelling.kinds, Field::Empty);
    QList<Diagnostic>& guesses = finding.record.warnings;
    const bool startsBlank = std::all_of(spelling.kinds.begin(), spelling.kinds.begin() + 9,
                                         [](Field::Kind kind) { return kind == Field::Empty; });
    if (spelling.isGrid && (plain::mayStartWithHeader(board) || (spelling.firstRowRuledOff && startsBlank)))
        guesses.append({Cause::HeaderAsRow, start});
    // A full board has no marks to show that its last value was cut off.
    const bool onlyLastIsEmpty =
        spelling.kinds.back() == Field::Empty && board.filledCount() == cellCount - 1;
    if ((empties > 0 && std::ranges::count(spelling.kinds, Field::Mark) > 0) || onlyLastIsEmpty) {
        guesses.append({Cause::EmptyField, spelling.firstEmpty});
        for (const Cell cell : allCells) {
            if (spelling.kinds[cell.index()] == Field::Empty && !finding.record.doubts.contains(Doubt{cell}))
                finding.record.doubts.append({cell});
        }
    }
    if (!finding.record.notes.isEmpty())
        guesses.append({Cause::Candidates, start});
    if (finding.orderIsAssumed)
        guesses.append({Cause::OrderAssumed, start});
    if (finding.edgesAreAssumed)
        guesses.append({Cause::EdgesAssumed, start});
}

/// A board that has lost only the last value of one row keeps its other rows.
void setDamage(Finding& finding, Diagnostic damage)
{
    const Finding::Spelling& spelling = *finding.spelling;
    const int row =
        static_cast<int>(std::ranges::find(spelling.lines, damage.place.line) - spelling.lines.begin());
    damage.onlyOneRow = damage.cause == Cause::RowLength && !finding.record.error && !finding.edgesAreAssumed
                        && std::ranges::count(spelling.lines, damage.place.line) == 1
                        && std::ranges::count(spelling.kinds, Field::Empty) == 9 - damage.count;
    for (int column = 0; column < 9 && damage.onlyOneRow; ++column)
        finding.record.doubts << Doubt{{row, column}};
    finding.record.error = damage;
}

Record audited(Finding finding)
{
    if (finding.spelling) {
        if (const auto damage = damageOf(finding))
            setDamage(finding, *damage);
        else if (!finding.record.error || finding.record.error->onlyCells())
            addGuesses(finding);
    }
    Record& record = finding.record;
    if (record.error && !record.error->leavesBoard())
        record.board = {};
    if (record.error)
        record.error->part = record.part;
    for (Diagnostic& warning : record.warnings)
        warning.part = record.part;
    return std::move(record);
}

enum class Weight { None, Warning, Error };

Weight weightOf(const Finding::Fragment& size)
{
    // Three whole lines or more were meant as a grid. Fewer may be a footer or a line of code.
    if (size.hasOwnLines)
        return size.rows >= 3 ? Weight::Error : (size.isNumbering ? Weight::None : Weight::Warning);
    // Tallies and legends beside a grid are narrow or short, so only a large patch is an error.
    if (std::min(size.rows, size.columns) >= 6 && size.digits >= 10)
        return Weight::Error;
    return std::min(size.rows, size.columns) >= 3 && size.digits >= 17 ? Weight::Warning : Weight::None;
}

} // namespace

void Audit::see(qint64 line, const QString& text)
{
    warnOfLeftovers(m_leftovers.see(line, text));
}

void Audit::seeUnused(Place place, QStringView text, const QString& part)
{
    if (looksLikeABoard(text))
        warn({.cause = Cause::LeftOver, .place = place, .part = part});
}

void Audit::addAll(Findings findings)
{
    for (Finding& finding : findings)
        add(std::move(finding));
}

void Audit::finish(const Diagnostic& otherwise)
{
    judgeFragment(false);
    constexpr qint64 end = std::numeric_limits<qint64>::max();
    warnOfLeftovers(m_leftovers.use(end, end));
    if (m_hasRecord)
        return;
    // A warning on the line of the error adds nothing. The others may show where to look.
    if (m_likeliestError)
        m_unattached.removeIf(
            [&](const Diagnostic& warning) { return warning.place.line == m_likeliestError->line; });
    push(m_likeliestError.value_or(Record::failed(otherwise)));
}

void Audit::add(Finding finding)
{
    const qint64 first = finding.record.line;
    const qint64 last = std::max(first, finding.lastLine);
    const bool isOneLineRecord = first == last && !finding.fragment && !finding.isRemark && finding.spelling
                                 && !finding.spelling->isGrid;
    judgeFragment(isOneLineRecord && m_fragment && m_fragment->lastLine + 1 == first);
    warnOfLeftovers(m_leftovers.use(first, last, finding.record.board));

    if (finding.fragment) {
        m_fragment = std::move(finding);
    } else if (finding.isRemark) {
        for (const Diagnostic& warning : audited(std::move(finding)).warnings)
            warn(warning);
    } else {
        if (isOneLineRecord || m_lastOneLineRecord + 1 == first) // a broken record counts too
            m_lastOneLineRecord = first == last ? first : -1;
        push(audited(std::move(finding)));
    }
}

void Audit::judgeFragment(bool isAmongRecords)
{
    if (!m_fragment)
        return;
    const Finding::Fragment size = *m_fragment->fragment;
    Record record = audited(*std::exchange(m_fragment, std::nullopt));
    // Next to one-line records, a line of cells is a broken record.
    const bool isBrokenRecord =
        size.hasOwnLines && (isAmongRecords || record.line == m_lastOneLineRecord + 1);
    const Weight weight = isBrokenRecord ? Weight::Error : weightOf(size);
    if (weight == Weight::Error) {
        push(std::move(record));
        return;
    }
    if (weight == Weight::Warning)
        warn({.cause = size.hasOwnLines ? Cause::LoneRow : Cause::LeftOver,
              .place = record.error->place,
              .part = record.part});
    // A few digits scattered over a sheet do not suggest a board.
    const bool suggestsABoard =
        size.hasOwnLines || record.error->cause == Cause::OtherSize || size.digits >= 9;
    if (suggestsABoard && (!m_likeliestError || size.digits > m_digitsOfLikeliest)) {
        m_likeliestError = std::move(record);
        m_digitsOfLikeliest = size.digits;
    }
}

void Audit::push(Record record)
{
    if (!m_unattached.isEmpty())
        record.warnings = std::exchange(m_unattached, {}) + record.warnings;
    m_records.push_back(std::move(record));
    m_hasRecord = true;
}

void Audit::warn(const Diagnostic& warning)
{
    QList<Diagnostic>& warnings = m_records.empty() ? m_unattached : m_records.back().warnings;
    const bool saidBefore = warning.cause == Cause::MoveLog
                            && std::ranges::count(warnings, Cause::MoveLog, &Diagnostic::cause) > 0;
    if (warnings.size() < mostWarningsOfARecord && !saidBefore)
        warnings << warning;
}

void Audit::warnOfLeftovers(const QList<Place>& places)
{
    for (const Place place : places)
        warn({Cause::LeftOver, place});
}

} // namespace sudoku::io
