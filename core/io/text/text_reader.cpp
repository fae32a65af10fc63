#include "core/io/text/text_reader.h"

#include "core/io/comma/comments.h"
#include "core/io/comma/plain_cells.h"
#include "core/io/text/guessing_reader.h"
#include "core/io/text/table_layout.h"

#include <QRegularExpression>

namespace sudoku::io {

namespace {

/// In bytes. The strict reader waits for no more than this, which holds the start of a long stack.
constexpr std::size_t longestWait = 32'768;

/// Takes the comments and the count that a data set may start with, if they have too few digits for a board.
void skipPreamble(Cursor& cursor)
{
    static const QRegularExpression preamble(R"(^(?:#(?: [^,;\t]*)?|\d{1,6})$)");
    constexpr qsizetype mostDigits = 16;
    qsizetype digits = 0;
    for (Cursor ahead = cursor; const std::optional<QString> line = ahead.takeText(); cursor = ahead) {
        digits += std::ranges::count_if(*line, [](QChar c) { return c.digitValue() > 0; });
        if (!line->contains(preamble) || isTitleLine(*line) || isStateLine(*line) || digits > mostDigits)
            return;
        if (!line->startsWith('#')) {
            cursor = ahead;
            return;
        }
    }
}

bool takeRows(Cursor& cursor, Board& board)
{
    if (!cursor.has(2) || !isOneOf(QChar::fromLatin1(cursor.rest[1]), u",; \t"))
        return false;
    std::size_t length = 0;
    if (cursor.rest.size() >= plain::longestGrid) {
        length = plain::readGrid(cursor.rest.data(), board);
    } else if (!cursor.has(plain::longestGrid) && cursor.inputEnded) {
        // The last row may lack its line end, and readGrid() looks further than the text goes.
        std::string padded(cursor.rest);
        padded += cursor.rest.find('\r') == plain::rowBytes - 1 ? "\r\n" : "\n";
        padded.resize(plain::longestGrid);
        length = plain::readGrid(padded.data(), board);
    }
    cursor.skip(length, 9);
    return length > 0;
}

/// Whether more rows follow without a gap than the guessing reader would judge whole.
bool startsLongStack(Cursor& cursor)
{
    Cursor ahead = cursor;
    Board board;
    bool isLong = takeRows(ahead, board) && !plain::mayStartWithHeader(board);
    while (isLong && ahead.line - cursor.line <= RowRun::mostJudgedWhole)
        isLong = takeRows(ahead, board);
    cursor.ranOut = ahead.ranOut;
    // If every tenth row is the same, that row is no board's.
    const std::size_t width = cursor.rest.find('\n') + 1;
    const auto row = [&](std::size_t index) { return cursor.rest.substr(index * width, width); };
    return isLong && (row(9) != row(19) || row(9) != row(29));
}

/// Reads a text straight from its bytes, for as long as it keeps perfectly to the layout of its start: our
/// own format, plain grids with one separator, or a TableLayout. It never finds an error.
///
/// The last board that it has read stays in the input. So where the layout ends, the guessing reader starts
/// with a whole board, and can hang its warnings on that. Tests hold the two readers equal.
class StrictReader : public RecordSource
{
public:
    StrictReader(QIODevice& device, const Head& head, const ReadOptions& options)
        : m_options(options)
        , m_lines(device, head)
        , m_state(options.usesStrictReader && !options.interactive ? Reading : Stopped)
    {
    }

    std::span<const Record> next() override
    {
        while (!m_guessing && m_state != Finished) {
            if (m_state == Stopped || (m_options.cancelled && m_options.cancelled())) {
                const Handover handover{m_table && m_passedCount > 0 ? m_table->header() : QString(),
                                        {m_isStack ? m_passedCount : 0, m_firstLine},
                                        m_isLastGiven};
                m_guessing = readByGuessing(m_lines, m_options, handover);
            } else if (const std::span<const Record> records = read(); !records.empty()) {
                return records;
            }
        }
        return m_guessing ? m_guessing->next() : std::span<const Record>();
    }

    /// Our format allows for what an editor does unasked (CRLF, more empty lines, no last line end), and for
    /// 0 as an empty cell.
    bool isCommaFormat() const override { return m_state == Finished && m_isCommaFormat; }
    QList<Diagnostic> lateWarnings() const override
    {
        return m_guessing ? m_guessing->lateWarnings() : QList<Diagnostic>();
    }
    qint64 strictRecordCount() const override { return m_passedCount + (m_isLastGiven ? 1 : 0); }

private:
    enum State {
        Reading,
        NeedsInput, ///< the next read() waits for the device
        Finished,
        Stopped, ///< the text that is left is for the guessing reader
    };

    /// Returns the next boards, perhaps none.
    std::span<const Record> read()
    {
        if (m_state == NeedsInput)
            m_inputEnded = !m_lines.fill();
        if (std::exchange(m_recordsHaveExtras, false))
            m_records.fill({});
        const Cursor start{m_lines.ahead(), m_lines.line(), m_inputEnded};
        Cursor cursor = start;
        Cursor atLast = start;
        std::size_t count = 0;
        const bool hasLayout = m_passedCount > 0 || chooseLayout(cursor);
        for (; hasLayout && count < m_records.size(); ++count) {
            const Cursor before{cursor.rest, cursor.line};
            if (!take(cursor, m_records[count]) || cursor.ranOut) {
                cursor = {before.rest, before.line, m_inputEnded, cursor.ranOut};
                break;
            }
            if (count > 0)
                atLast = before;
        }

        if (count == m_records.size())
            m_state = Reading;
        else if (count > 0 && cursor.isAtEnd() && !m_lines.failure())
            m_state = Finished;
        else
            m_state = cursor.ranOut && cursor.rest.size() < longestWait ? NeedsInput : Stopped;
        if (count == 0)
            return {};
        m_lines.skip(start.rest.size() - atLast.rest.size(), atLast.line - start.line);
        m_passedCount += static_cast<qint64>(count) - 1;
        const std::size_t first = m_isLastGiven ? 1 : 0;
        m_isLastGiven = m_state == Finished || (m_state == NeedsInput && m_options.prompt) || count == first;
        return std::span(m_records).first(m_isLastGiven ? count : count - 1).subspan(first);
    }

    bool chooseLayout(Cursor& cursor)
    {
        skipPreamble(cursor);
        m_firstLine = cursor.line;
        Cursor inTable = cursor;
        m_table = TableLayout::at(inTable, m_options.field);
        m_isStack = !m_table && startsLongStack(cursor);
        if (m_table || inTable.ranOut)
            cursor = inTable;
        m_isCommaFormat = m_firstLine == m_lines.line() && !m_table && !m_isStack;
        return !cursor.ranOut;
    }

    bool take(Cursor& cursor, Record& record)
    {
        if (!m_table)
            return m_isStack ? takeGrid(cursor, record) : takeGridWithComments(cursor, record);
        record.line = cursor.line;
        return m_table->take(cursor, record);
    }

    bool takeGrid(Cursor& cursor, Record& record)
    {
        const std::string_view text = cursor.rest;
        record.line = cursor.line;
        if (!takeRows(cursor, record.board))
            return false;
        const bool hasCommas = text[1] == ',' && !m_isStack;
        m_isCommaFormat = m_isCommaFormat && hasCommas;
        // Eight rows under the numbers of their columns look like a board. What Save writes is taken at its
        // word.
        if (plain::mayStartWithHeader(record.board)
            && (!hasCommas || text.find('0') < text.size() - cursor.rest.size())) {
            record.warnings.append({Cause::HeaderAsRow, {record.line}});
            m_recordsHaveExtras = true;
        }
        return true;
    }

    bool takeGridWithComments(Cursor& cursor, Record& record)
    {
        while (cursor.takeEmptyLine()) {
        }
        record.title.clear();
        if (cursor.isAt('#')) {
            const std::optional<QString> line = cursor.takeText();
            if (!line || !isTitleLine(*line))
                return false;
            record.title = titleOfLine(*line);
        }
        record.hasTitleLine = !record.title.isEmpty();
        if (record.title.size() > longestTitle || !takeGrid(cursor, record))
            return false;
        while (cursor.isAt('#')) {
            m_recordsHaveExtras = true;
            const std::optional<QString> line = cursor.takeText();
            if (!line || !isStateLine(*line) || !addStateLine(record, *line))
                return false;
        }
        if (!cursor.takeEmptyLine())
            return cursor.isAtEnd();
        // A board is whole with its first empty line, so a pipe need not wait for more.
        while (!cursor.rest.empty() && cursor.rest != "\r" && cursor.takeEmptyLine()) {
        }
        return true;
    }

    ReadOptions m_options;
    LineSplitter m_lines;
    State m_state;
    std::unique_ptr<RecordSource> m_guessing;
    std::optional<TableLayout> m_table;
    bool m_isStack = false; ///< the grids have no gaps between them
    bool m_isCommaFormat = false;
    bool m_inputEnded = false;
    bool m_isLastGiven = false; ///< the board that stays in the input was given too
    qint64 m_passedCount = 0;   ///< the boards that are no longer in the input
    qint64 m_firstLine = 0;
    /// Several at a time are faster than one: a board is then not read back while its bytes are still on
    /// their way to the cache.
    std::array<Record, 96> m_records;
    bool m_recordsHaveExtras = false; ///< some have more than a board and a title, and must be cleared
};

} // namespace

std::unique_ptr<RecordSource> readText(QIODevice& device, const Head& head, const ReadOptions& options)
{
    return std::make_unique<StrictReader>(device, head, options);
}

} // namespace sudoku::io
