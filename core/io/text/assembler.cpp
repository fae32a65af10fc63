#include "core/io/text/assembler.h"

#include <QRegularExpression>

namespace sudoku::io {

namespace {

/// Empty for text that is no title: column names, a code fence, a forum's tag.
QString titleIn(const Line& line)
{
    static const QRegularExpression filler(R"(^[\s,;"|]*(?:[-=*]{2,}\s*)?|(?:\s*[-=*]{2,})?[\s,;"|]*$)");
    static const QRegularExpression columnNames(R"(^(?:[^,;\t|]+[,;\t|]){8}|^(?:\S[\s|]+){8}\S$)");
    const QString title = line.text.left(400).remove(filler).left(200);
    const bool isTitle =
        !title.contains(columnNames) && !title.startsWith(u"```") && !title.startsWith(u"[/");
    return isTitle ? title : QString();
}

} // namespace

Assembler::Assembler(Output& output, FieldPicker& picker, bool interactive)
    : m_output(output)
    , m_run(output, interactive)
    , m_table(output, picker)
{
    if (!interactive)
        m_wrapped.emplace();
}

void Assembler::add(Line line)
{
    if (!m_wrapped)
        take(std::move(line));
    else if (!m_wrapped->hold(std::move(line)))
        stopHolding();
}

void Assembler::addRow(Row row)
{
    stopHolding();
    m_textLines = 0;
    m_run.add(std::move(row));
}

void Assembler::addError(const ReadError& error)
{
    settle();
    m_output.add(Record::failed(error));
}

void Assembler::settle()
{
    stopHolding();
    m_run.end();
    m_inMarkdown = false;
}

void Assembler::finish()
{
    if (const auto record = m_wrapped ? m_wrapped->board() : std::nullopt) {
        for (const Line& line : m_wrapped->release()) {
            if (line.kind == Line::Text && line.number < record->line)
                m_output.setNextTitle(titleIn(line));
        }
        m_output.add(*record);
    }
    settle();
}

Openings Assembler::openings() const
{
    if (m_wrapped || m_skipping || m_inMarkdown || m_run.size() > 0 || m_output.hasNextTitle()
        || m_textLines > 0 || m_output.total() == 0 || m_table.hasCellColumns())
        return {};
    if (m_run.isStreaming())
        return {.grid = m_run.hasNoPadding() && !m_table.hasColumns()};
    return {.gridAndGap = !m_table.hasColumns(), .record = m_table.lastPlainRecord()};
}

void Assembler::stopHolding()
{
    if (auto wrapped = std::exchange(m_wrapped, std::nullopt)) {
        for (Line& line : wrapped->release())
            take(std::move(line));
    }
}

void Assembler::take(Line line)
{
    if (line.kind == Line::Comment || (m_skipping && line.kind != Line::Section))
        return;
    const int textLines = std::exchange(m_textLines, 0);
    if (line.kind == Line::GridRow || line.kind == Line::Boards) {
        if (auto record = m_table.boardInColumns(line)) {
            settle();
            m_output.setNextTitle({});
            m_output.add(*std::move(record));
            return;
        }
    }
    const bool brokenRecord =
        (line.kind == Line::Text || line.kind == Line::GridRow) && m_run.size() == 0 && m_table.claims(line);
    switch (brokenRecord ? Line::Boards : line.kind) {
    case Line::Comment:
        break;
    case Line::Empty:
    case Line::Rule:
        m_inMarkdown = false;
        m_run.addGap(line.kind == Line::Empty);
        break;
    case Line::TableRule:
        // Under a header it is no gap, for the header may be the board's first row.
        m_inMarkdown = true;
        break;
    case Line::Section:
        takeSection(line);
        break;
    case Line::Move:
        settle();
        if (m_output.total() > 0)
            m_output.warn({Cause::MoveLog, {line.number}});
        break;
    case Line::Text:
        m_textLines = textLines + 1;
        takeText(line);
        break;
    case Line::GridRow:
        takeRow(std::move(line));
        break;
    case Line::Boards:
        settle();
        m_table.add(line);
        break;
    }
}

void Assembler::takeRow(Line line)
{
    Row& row = line.row;
    if (row.length() - countOf(row.fields, Field::Void) >= shortestBoardLike) {
        settle();
        m_output.add(boardOf(row.fields));
        return;
    }
    // The empty columns of a wide sheet need not be kept.
    constexpr std::size_t widest = 256;
    while (row.fields.size() > widest && row.fields.back().kind == Field::Void)
        row.fields.pop_back();
    if (row.fields.size() > widest) {
        addError({Cause::RowLength, {row.line}, row.length()});
        return;
    }
    const bool bodyOfTable = m_inMarkdown && row.kind == Row::Blank;
    const bool tooLongForACount = row.kind == Row::Count && row.length() >= 5 && m_output.total() > 0;
    if (bodyOfTable || tooLongForACount)
        row.kind = Row::Cells;
    m_run.add(std::move(row));
}

void Assembler::takeText(const Line& line)
{
    settle();
    m_table.offerHeader(line);
    // The first line of a short paragraph is a title; a long one is prose, or a solver's report.
    if (const QString title = titleIn(line); m_textLines == 1 && !title.isEmpty())
        m_output.setNextTitle(title);
    else if (m_textLines > 3)
        m_output.setNextTitle({});
}

void Assembler::takeSection(const Line& line)
{
    settle();
    const QString name = line.shape.trimmed().chopped(1).mid(1);
    const bool holdsBoard = QStringList{"Puzzle", "State"}.contains(name, Qt::CaseInsensitive);
    m_inSdk = m_inSdk || holdsBoard;
    const bool leadingSolution = m_output.total() == 0 && name.compare("Solution", Qt::CaseInsensitive) == 0;
    m_skipping = (m_inSdk && !holdsBoard) || leadingSolution;
    if (name.compare("code", Qt::CaseInsensitive) != 0)
        m_output.setNextTitle(m_skipping ? QString() : name);
}

std::list<Record> boardsIn(const QString& text, Place place, std::optional<Row>* loneRow)
{
    if (text.size() < 5)
        return {};
    Output output;
    FieldPicker picker;
    Assembler assembler(output, picker);
    for (const QStringView part : QStringView(text).tokenize(u'\n')) {
        Line line = classify(part.left(longestLine).toString(), place.line);
        if (part.size() == text.size() && line.kind == Line::GridRow
            && line.row.length() < shortestBoardLike) {
            for (Field& field : line.row.fields)
                field.place.column += place.column - 1;
            if (loneRow && line.row.fields.size() >= 5)
                *loneRow = std::move(line.row);
            return {};
        }
        assembler.add(std::move(line));
    }
    assembler.finish();
    std::list<Record> records = output.takeAll();
    for (Record& record : records) {
        if (record.error)
            record.error->place.column += place.column - 1;
    }
    return records;
}

} // namespace sudoku::io
