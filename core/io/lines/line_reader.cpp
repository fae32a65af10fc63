#include "core/io/lines/line_reader.h"

#include "core/io/comma/comments.h"

#include <QRegularExpression>

namespace sudoku::io {

namespace {

/// So many columns of a row are kept, which is room for twenty grids side by side.
constexpr qsizetype widestRow = 256;

/// Returns the title in a line, or an empty string for column names, a code fence or a forum's tag.
QString titleIn(const QString& line)
{
    static const QRegularExpression filler(R"(^[\s,;"|]*(?:[-=*]{2,}\s*)?|(?:\s*[-=*]{2,})?[\s,;"|]*$)");
    static const QRegularExpression columnNames(R"(^(?:[^,;\t|]+[,;\t|]){8}|^(?:\S[\s|]+){8}\S$)");
    // Most titles start and end with a word, and are too short for nine names. They need neither search.
    if (line.isEmpty()
        || (line.size() < 17 && line.front().isLetterOrNumber() && line.back().isLetterOrNumber()))
        return line;
    const QString title = line.left(400).remove(filler).left(200);
    const bool isTitle =
        !title.contains(columnNames) && !title.startsWith(u"```") && !title.startsWith(u"[/");
    return isTitle ? title : QString();
}

/// Whether the line is cut into a row's worth of fields by something other than spaces.
bool isWide(const Line& line)
{
    const auto separatesAll = [&](QChar c) { return line.shape.count(c) == line.row.width() - 1; };
    return line.row.width() >= 9 && line.row.width() <= widestRow
           && std::ranges::any_of(QStringView(u",;\t|"), separatesAll);
}

/// Returns the line's values. A word that was classified as a broken board is a row like any other here.
Row valuesOf(const Line& line)
{
    if (line.kind == Line::Boards) {
        const Span& span = line.boards.front();
        const bool alone = span.end - span.begin == QStringView(line.shape).trimmed().size();
        return alone && span.finding.record.error && !span.finding.record.error->onlyCells()
                   ? splitRow(line.shape, line.number)
                   : Row();
    }
    if (!line.isValues())
        return {};
    Row row = line.row;
    // Nine characters with spaces among them are a row of nine, unless they are five spaced values.
    if (line.shape.size() == 9 && row.length() == 5 && line.shape.simplified() == line.shape) {
        std::erase_if(row.fields, [](const Field& field) { return field.kind == Field::Space; });
        row.separated = true;
    }
    return row;
}

/// Returns the board that the rows make, if they are 81 values that are wrapped otherwise than in nines.
std::optional<Finding> wrappedBoardOf(std::span<const Row> rows)
{
    if (rows.size() < 2)
        return std::nullopt;

    // A line such as "12" is two cells only if the lines before it had no separators either.
    const std::span<const Row> full = rows.first(rows.size() - 1);
    if (std::ranges::any_of(full, &Row::separated) && !std::ranges::all_of(rows, &Row::separated))
        return std::nullopt;

    const auto endsEmpty = [](const Row& row) { return row.fields.back().kind == Field::Empty; };
    const auto hasNoOtherEmpty = [&](const Row& row) {
        return countOf(row.fields, Field::Empty) == (endsEmpty(row) ? 1 : 0);
    };
    const bool trailingSeparators =
        std::ranges::all_of(full, endsEmpty) && std::ranges::all_of(rows, hasNoOtherEmpty);

    Fields cells;
    std::size_t nines = 0;
    for (const Row& row : rows) {
        const qsizetype count = row.width() - static_cast<int>(trailingSeparators && endsEmpty(row));
        cells.insert(cells.end(), row.fields.begin(), row.fields.begin() + count);
        nines += count == 9 || row.fields.size() == 9 ? 1 : 0;
    }
    if (cells.size() != cellCount || nines * 2 > rows.size())
        return std::nullopt;
    Finding finding = boardOf(cells);
    // Short lines may as well be boxes, or clues with their rows and columns. A short first line may be a
    // count.
    finding.orderIsAssumed =
        (rows.size() > 9 && rows.size() < cellCount) || 4 * rows[0].length() < rows[1].length();
    return finding;
}

/// OpenSudoku writes a version line, and then a value, notes and a flag for each cell.
std::optional<Finding> openSudokuGame(const QString& text, Place place)
{
    static const QRegularExpression version(R"(^version: \d+\s+)");
    const auto match = text.startsWith(u"version:") ? version.match(text) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return std::nullopt;
    Fields cells;
    const QList<QStringView> parts = QStringView(text).sliced(match.capturedEnd()).trimmed().split('|');
    for (qsizetype at = 0; at + 2 < parts.size(); at += 3)
        cells.push_back(Field::parse(parts[at], place));
    return cells.empty() ? Finding::failed({Cause::ValueCount, place, 0}) : boardOf(cells);
}

} // namespace

LineReader::LineReader(const QString& field, bool interactive, RowRun::Stack stack)
    : m_run(interactive, stack)
    , m_table(RecordList(field, interactive))
    , m_isHolding(!interactive)
{
}

Findings LineReader::add(Line line)
{
    if (!m_isHolding)
        take(line);
    else if (!hold(std::move(line)))
        stopHolding();
    return std::exchange(m_found, {});
}

Findings LineReader::addOthers(Findings findings, std::vector<Row> rows)
{
    if (!findings.empty()) {
        flush();
        if (QString title = takeTitle(); findings[0].record.title.isEmpty())
            findings[0].record.title = std::move(title);
        m_found += std::move(findings);
    }
    for (Row& row : rows) {
        stopHolding();
        m_found += m_table.flush();
        m_textLines = 0;
        m_sawValues = true;
        row.title = takeTitle();
        m_found += m_run.add(std::move(row));
    }
    return std::exchange(m_found, {});
}

Findings LineReader::finish()
{
    std::optional<Finding> board = m_isHolding ? wrappedBoardOf(m_heldValues) : std::nullopt;
    if (!board) {
        flush();
        return std::exchange(m_found, {});
    }
    for (const Line& line : m_held) {
        if (line.kind == Line::Text && line.number < board->record.line)
            board->record.title = titleIn(line.text);
        else if (line.kind == Line::Title && line.number < board->record.line)
            board->record.title = titleOfLine(line.text).left(longestTitle);
    }
    return {*board};
}

/// Returns false if the input can no longer be one wrapped board.
bool LineReader::hold(Line line)
{
    constexpr std::size_t mostLines = 300;
    const Line& held = m_held.emplace_back(std::move(line));
    if (m_held.size() > mostLines || held.text.size() >= 4096 || held.kind == Line::Section)
        return false;
    m_textAfterValues = m_textAfterValues || (held.kind == Line::Text && !m_heldValues.empty());
    Row values = valuesOf(held);
    if (values.fields.empty())
        return held.kind != Line::Boards;
    m_heldValues.push_back(std::move(values));
    qsizetype count = 0;
    for (const Row& row : m_heldValues) // an empty last field may be a trailing separator
        count += row.width() - static_cast<int>(row.fields.back().kind == Field::Empty);
    return !m_textAfterValues && count <= cellCount;
}

void LineReader::stopHolding()
{
    m_isHolding = false;
    for (Line& line : std::exchange(m_held, {}))
        take(line);
}

void LineReader::flush()
{
    stopHolding();
    m_found += m_table.flush();
    m_found += m_run.end();
}

QString LineReader::takeTitle()
{
    const QString heading = titleIn(std::exchange(m_titleLine, {}));
    return m_givenTitle.isEmpty() ? heading : std::exchange(m_givenTitle, {});
}

void LineReader::take(Line& line)
{
    // Among records there are no comments: an id may well start with #.
    if (line.kind == Line::Comment && m_table.claims(line)
        && (!line.boards.empty() || !line.shape.startsWith(u"# ")))
        line.kind = Line::Boards;
    if (static const QRegularExpression id(R"(^"?#\d[^,;\t]{0,40}[,;\t])");
        line.kind == Line::Comment && !m_table.hasRecord() && line.shape.contains(id))
        m_table.offer(line);
    if (line.kind == Line::Title)
        m_givenTitle = titleOfLine(line.text).left(longestTitle);
    if (line.kind == Line::Title || line.kind == Line::Comment || (m_skipping && line.kind != Line::Section))
        return;
    if (line.kind != Line::Text)
        m_textLines = 0;

    const bool mayBeRecord = line.isValues() || line.kind == Line::Text;
    if (auto finding =
            line.isValues() || line.kind == Line::Boards ? m_table.boardInColumns(line) : std::nullopt) {
        m_titleLine.clear();
        flush();
        m_found.push_back(*std::move(finding));
    } else if (line.kind == Line::Boards || (mayBeRecord && m_run.isEmpty() && m_table.claims(line))) {
        // A broken first record may have been taken for the start of a grid.
        if (!m_run.isEmpty() && m_run.firstLine() >= m_table.startOfTableOf(line))
            std::ignore = m_run.end();
        m_found += m_run.end();
        m_sawValues = true;
        m_textLines = 0;
        m_found += m_table.add(line, takeTitle());
    } else {
        takeOutsideTable(line);
    }
}

void LineReader::takeOutsideTable(Line& line)
{
    if (line.kind != Line::Empty)
        m_found += m_table.flush();
    if (line.kind == Line::Text || (line.isValues() && (!m_sawValues || !m_table.hasRecord())))
        m_table.offer(line);

    if (line.kind == Line::Empty || line.kind == Line::Rule) {
        m_wordsAbove.reset();
        m_found += m_run.addGap(line.kind == Line::Empty);
    } else if (line.kind == Line::TableRule) {
        m_run.addTableRule();
    } else if (line.kind == Line::Section) {
        m_found += m_run.end();
        takeSection(line);
    } else if (line.kind == Line::Move) {
        m_found += m_run.end();
        if (m_sawValues)
            m_found.push_back(Finding::remark({Cause::MoveLog, {line.number}}));
    } else if (line.kind == Line::Text) {
        takeText(line);
    } else {
        takeRow(line.row, line.kind == Line::Count);
    }
}

void LineReader::takeRow(Row& row, bool isCount)
{
    const std::optional<Row> above = std::exchange(m_wordsAbove, std::nullopt);
    // The empty columns of a wide sheet need not be kept.
    while (row.width() > widestRow && row.fields.back().kind == Field::Empty)
        row.fields.pop_back();
    row.title = takeTitle();
    // Side-by-side grids have an empty column between them. Without one, so long a row is a whole board.
    const qsizetype values = row.filledCount();
    if ((values >= shortestBoardLike && values + 2 >= row.length()) || row.width() > widestRow) {
        m_found += m_run.end();
        m_found.push_back(values >= shortestBoardLike
                              ? boardOf(row.fields)
                              : Finding::failed({Cause::RowLength, {row.line}, row.length()}));
        m_found.back().record.title = row.title;
        return;
    }

    if (above && m_run.isEmpty() && above->fields.size() == row.fields.size())
        m_found += m_run.add(*above);
    // After the first board, five digits or more are a broken row or record, not a count.
    row.isCount = isCount && !(row.length() >= 5 && m_sawValues && m_run.isEmpty() && m_table.hasRecord());
    m_sawValues = m_sawValues || !row.isCount;
    m_found += m_run.add(std::move(row));
}

void LineReader::takeText(Line& line)
{
    // The first line of a short paragraph is a title; a long one is prose, or a solver's report.
    constexpr int longestHeading = 3;
    if (++m_textLines == 1 && (m_titleLine.isEmpty() || !titleIn(line.text).isEmpty()))
        m_titleLine = line.text;
    else if (m_textLines > longestHeading)
        m_titleLine.clear();

    // A row that is as wide as the grid and touches it may be part of it, whatever it holds.
    const Row* last = m_run.lastRow();
    if (last && isWide(line) && last->fields.size() == line.row.fields.size() && !m_run.isInteractive()) {
        m_found += m_run.add(std::move(line.row));
    } else {
        m_wordsAbove = isWide(line) ? std::optional(std::move(line.row)) : std::nullopt;
        m_found += m_run.end();
    }
}

void LineReader::takeSection(const Line& line)
{
    const QString name = line.shape.trimmed().chopped(1).mid(1);
    const bool holdsBoard =
        name.startsWith(u"Puzzle", Qt::CaseInsensitive) || name.startsWith(u"State", Qt::CaseInsensitive);
    m_inSdk = m_inSdk || holdsBoard;
    const bool leadingSolution = !m_sawValues && name.compare("Solution", Qt::CaseInsensitive) == 0;
    // Only sections known to hold solving aids are skipped. Any other gives a board or an error.
    static const QRegularExpression aid(
        "solution|mark|colou?r|candidate|note|hint|undo|history|move|option|setting",
        QRegularExpression::CaseInsensitiveOption);
    m_skipping = (m_inSdk && !holdsBoard && name.contains(aid)) || leadingSolution;
    if (name.compare("code", Qt::CaseInsensitive) != 0)
        m_titleLine = m_skipping ? QString() : name;
}

Findings boardsIn(const QString& text, Place place, std::optional<Row>* loneRow)
{
    // A row or a board has at least five characters, and at least one digit or mark unless it is nine spaces.
    if (text.size() < 5 || (std::ranges::none_of(text, isCellCharacter) && text != u"         "))
        return {};
    if (const auto game = openSudokuGame(text, place))
        return {*game};
    LineReader reader;
    Findings findings;
    for (const QStringView part : QStringView(text).tokenize(u'\n')) {
        Line line = classify(part.left(longestLine).toString(), place.line);
        if (part.size() == text.size() && line.isValues() && line.row.length() < shortestBoardLike) {
            for (Field& field : line.row.fields)
                field.place.column += place.column - 1;
            if (loneRow && line.row.fields.size() >= 5)
                *loneRow = std::move(line.row);
            return {};
        }
        findings += reader.add(std::move(line));
    }
    findings += reader.finish();
    std::erase_if(findings, [](const Finding& finding) {
        return finding.isRemark || (finding.fragment && finding.fragment->rows < 3);
    });
    for (Finding& finding : findings) {
        if (finding.record.error)
            finding.record.error->place.column += place.column - 1;
    }
    return findings;
}

} // namespace sudoku::io
