#include "core/io/lines/line_reader.h"

#include "core/io/comma/comments.h"

#include <QRegularExpression>

namespace sudoku::io {

namespace {

/// So many columns of a row are kept, which is room for twenty grids side by side.
constexpr std::size_t widestRow = 256;

/// Returns the title in a line, or an empty string for column names, a code fence or a forum's tag.
QString titleIn(const QString& line)
{
    static const QRegularExpression filler(R"(^[\s,;"|]*(?:[-=*]{2,}\s*)?|(?:\s*[-=*]{2,})?[\s,;"|]*$)");
    static const QRegularExpression columnNames(R"(^(?:[^,;\t|]+[,;\t|]){8}|^(?:\S[\s|]+){8}\S$)");
    // Most titles start and end with a word, and are too short for nine names. They need neither search.
    const bool isBare = line.size() < 17 && !line.isEmpty() && line.front().isLetterOrNumber()
                        && line.back().isLetterOrNumber();
    if (isBare)
        return line;
    const QString title = line.left(400).remove(filler).left(200);
    const bool isTitle =
        !title.contains(columnNames) && !title.startsWith(u"```") && !title.startsWith(u"[/");
    return isTitle ? title : QString();
}

/// Whether the line is cut into a row's worth of fields by something other than spaces.
bool isWide(const Line& line)
{
    const auto fields = std::ssize(line.row.fields);
    return fields >= 9 && line.row.fields.size() <= widestRow
           && std::ranges::any_of(QStringView(u",;\t|"),
                                  [&](QChar c) { return line.shape.count(c) == fields - 1; });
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

LineReader::LineReader(const QString& field, bool interactive)
    : m_run(interactive)
    , m_table(field, interactive)
{
    if (!interactive)
        m_wrapped.emplace();
}

Findings LineReader::add(Line line)
{
    if (!m_wrapped)
        return take(std::move(line));
    return m_wrapped->hold(std::move(line)) ? Findings() : stopHolding();
}

Findings LineReader::addRow(Row row)
{
    Findings findings = stopHolding();
    findings += m_table.flush();
    m_textLines = 0;
    m_sawValues = true;
    row.title = takeTitle();
    return findings += m_run.add(std::move(row));
}

Findings LineReader::flush()
{
    Findings findings = stopHolding();
    findings += m_table.flush();
    return findings += m_run.end();
}

Findings LineReader::finish()
{
    std::optional<Finding> board = m_wrapped ? m_wrapped->board() : std::nullopt;
    if (!board)
        return flush();
    for (const Line& line : m_wrapped->release()) {
        if (line.kind == Line::Text && line.number < board->record.line)
            board->record.title = titleIn(line.text);
        else if (line.kind == Line::Title && line.number < board->record.line)
            board->record.title = titleOfLine(line.text).left(longestTitle);
    }
    return {*board};
}

QString LineReader::takeTitle()
{
    const QString heading = m_titleLine.isEmpty() ? QString() : titleIn(std::exchange(m_titleLine, {}));
    return m_givenTitle.isEmpty() ? heading : std::exchange(m_givenTitle, {});
}

Findings LineReader::stopHolding()
{
    Findings findings;
    if (auto wrapped = std::exchange(m_wrapped, std::nullopt)) {
        for (Line& line : wrapped->release())
            findings += take(std::move(line));
    }
    return findings;
}

Findings LineReader::take(Line line)
{
    // Among records there are no comments: an id may well start with #.
    if (line.kind == Line::Comment && m_table.claims(line)
        && (!line.boards.empty() || !line.shape.startsWith(u"# ")))
        line.kind = Line::Boards;
    if (static const QRegularExpression id(R"(^"?#\d[^,;\t]{0,40}[,;\t])");
        line.kind == Line::Comment && !m_table.hasRecord() && line.shape.contains(id))
        m_table.offer(line);
    if (line.kind == Line::Title) {
        m_givenTitle = titleOfLine(line.text).left(longestTitle);
        return {};
    }
    if (line.kind == Line::Comment || (m_skipping && line.kind != Line::Section))
        return {};
    if (line.kind != Line::Text)
        m_textLines = 0;
    if (line.kind == Line::Boards || line.kind == Line::GridRow || line.kind == Line::Count) {
        if (std::optional<Finding> finding = m_table.boardInColumns(line)) {
            m_titleLine.clear();
            return flush() + *finding;
        }
    }
    const bool mayBeRecord =
        line.kind == Line::Text || line.kind == Line::GridRow || line.kind == Line::Count;
    if (line.kind == Line::Boards || (mayBeRecord && m_run.isEmpty() && m_table.claims(line)))
        return takeRecord(line);

    Findings findings = line.kind == Line::Empty ? Findings() : m_table.flush();
    if (mayBeRecord && (line.kind == Line::Text || !m_sawValues || !m_table.hasRecord()))
        m_table.offer(line);
    switch (line.kind) {
    case Line::Empty:
    case Line::Rule:
        m_wordsAbove.reset();
        return findings += m_run.addGap(line.kind == Line::Empty);
    case Line::TableRule:
        m_run.addTableRule();
        return findings;
    case Line::Section:
        findings += m_run.end();
        takeSection(line);
        return findings;
    case Line::Move:
        findings += m_run.end();
        return m_sawValues ? std::move(findings) + Finding::remark({Cause::MoveLog, {line.number}})
                           : findings;
    case Line::Text:
        return findings += takeText(std::move(line));
    default:
        return findings += takeRow(std::move(line));
    }
}

Findings LineReader::takeRecord(const Line& line)
{
    // A broken first record may have been taken for the start of a grid.
    if (!m_run.isEmpty() && m_run.firstLine() >= m_table.startOfTableOf(line))
        std::ignore = m_run.end();
    Findings findings = m_run.end();
    m_sawValues = true;
    m_textLines = 0;
    return findings += m_table.add(line, takeTitle());
}

Findings LineReader::takeRow(Line line)
{
    Row& row = line.row;
    const std::optional<Row> above = std::exchange(m_wordsAbove, std::nullopt);
    // The empty columns of a wide sheet need not be kept.
    while (row.fields.size() > widestRow && row.fields.back().kind == Field::Empty)
        row.fields.pop_back();
    // Side-by-side grids have an empty column between them. Without one, so long a row is a whole board.
    const qsizetype values = row.length() - countOf(row.fields, Field::Empty);
    if ((values >= shortestBoardLike && values + 2 >= row.length()) || row.fields.size() > widestRow) {
        Finding finding = values >= shortestBoardLike
                              ? boardOf(row.fields)
                              : Finding::failed({Cause::RowLength, {row.line}, row.length()});
        finding.record.title = takeTitle();
        return m_run.end() + finding;
    }

    Findings findings;
    if (above && m_run.isEmpty() && above->fields.size() == row.fields.size())
        findings = m_run.add(*above);
    // After the first board, five digits or more are a broken row or record, not a count.
    const bool isCount = line.kind == Line::Count
                         && !(row.length() >= 5 && m_sawValues && m_run.isEmpty() && m_table.hasRecord());
    m_sawValues = m_sawValues || !isCount;
    row.title = takeTitle();
    return findings += m_run.add(std::move(row), isCount);
}

Findings LineReader::takeText(Line line)
{
    // The first line of a short paragraph is a title; a long one is prose, or a solver's report.
    constexpr int longestHeading = 3;
    if (++m_textLines == 1 && (m_titleLine.isEmpty() || !titleIn(line.text).isEmpty()))
        m_titleLine = line.text;
    else if (m_textLines > longestHeading)
        m_titleLine.clear();

    // A row that is as wide as the grid and touches it may be part of it, whatever it holds.
    const Row* last = m_run.lastRow();
    if (last && isWide(line) && last->fields.size() == line.row.fields.size() && !m_run.isInteractive())
        return m_run.add(std::move(line.row));
    m_wordsAbove = isWide(line) ? std::optional(std::move(line.row)) : std::nullopt;
    return m_run.end();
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
        if (part.size() == text.size() && (line.kind == Line::GridRow || line.kind == Line::Count)
            && line.row.length() < shortestBoardLike) {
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
