#include "core/io/comma/comma_reader.h"

#include "core/io/comma/comments.h"
#include "core/io/comma/plain_cells.h"

namespace sudoku::io {

namespace {

using State = CommaReader::State;

/// In bytes. A board with the longest title and all notes is shorter.
constexpr std::size_t longestBoardText = 16'384;

/// Parses one board, up to the empty line after it or the end of the input. Each step returns State::Reading
/// if the parsing can go on.
class BoardParser
{
public:
    BoardParser(std::string_view bytes, bool inputEnded, Record& record)
        : m_rest(bytes.substr(0, longestBoardText))
        , m_length(m_rest.size())
        , m_inputEnded(inputEnded && bytes.size() <= longestBoardText)
        , m_record(record)
    {
    }

    State parse()
    {
        m_record.title.clear();
        m_record.hasTitleLine = false;
        m_record.clues = {};
        m_record.notes.clear();
        m_record.warnings.clear();
        while (takeEmptyLine()) {
        }
        if (m_rest.empty() || m_rest == "\r")
            return m_inputEnded && m_rest.empty() ? State::Finished : outOfBytes();
        State state = m_rest.starts_with('#') ? takeTitle() : State::Reading;
        if (state == State::Reading)
            state = takeGrid();
        while (state == State::Reading && m_rest.starts_with('#'))
            state = takeLocksOrNotes();
        if (state != State::Reading || takeEmptyLine() || (m_rest.empty() && m_inputEnded))
            return state;
        return m_rest.empty() || m_rest == "\r" ? outOfBytes() : State::OtherFormat;
    }

    std::size_t byteCount() const { return m_length - m_rest.size(); }
    int lineCount() const { return m_lineCount; }
    int linesBeforeGrid() const { return m_linesBeforeGrid; }

private:
    State outOfBytes() const
    {
        return m_inputEnded || m_length == longestBoardText ? State::OtherFormat : State::NeedsInput;
    }

    void skip(std::size_t bytes, int lines)
    {
        m_rest.remove_prefix(std::min(bytes, m_rest.size()));
        m_lineCount += lines;
    }

    bool takeEmptyLine()
    {
        const std::size_t length = m_rest.starts_with('\n') ? 1 : (m_rest.starts_with("\r\n") ? 2 : 0);
        skip(length, length > 0 ? 1 : 0);
        return length > 0;
    }

    State takeLine(QString& line)
    {
        const std::size_t length = std::min(m_rest.find('\n'), m_rest.size());
        if (length == m_rest.size() && !m_inputEnded)
            return outOfBytes();
        QByteArrayView bytes(m_rest.data(), static_cast<qsizetype>(length));
        if (bytes.endsWith('\r'))
            bytes.chop(1);
        if (!bytes.isValidUtf8()
            || std::ranges::any_of(bytes, [](char c) { return static_cast<uchar>(c) < ' '; }))
            return State::OtherFormat;
        line = QString::fromUtf8(bytes);
        skip(length + 1, 1);
        return State::Reading;
    }

    State takeTitle()
    {
        QString line;
        if (const State state = takeLine(line); state != State::Reading)
            return state;
        if (!isTitleLine(line))
            return State::OtherFormat;
        m_record.title = titleOfLine(line);
        m_record.hasTitleLine = !m_record.title.isEmpty();
        return m_record.title.size() <= longestTitle ? State::Reading : State::OtherFormat;
    }

    State takeGrid()
    {
        if (m_rest.size() > 1 && m_rest[1] != ',')
            return State::OtherFormat;
        const char* bytes = m_rest.data();
        std::string padded;
        if (m_rest.size() < plain::longestGrid) {
            if (!m_inputEnded)
                return outOfBytes();
            // The last row may lack its line end, and readGrid() looks further than the text goes.
            padded = std::string(m_rest) + (m_rest.find('\r') == plain::rowBytes - 1 ? "\r\n" : "\n");
            padded.resize(plain::longestGrid);
            bytes = padded.data();
        }
        const std::size_t length = plain::readGrid(bytes, m_record.board);
        m_linesBeforeGrid = m_lineCount;
        skip(length, 9);
        return length > 0 ? State::Reading : State::OtherFormat;
    }

    State takeLocksOrNotes()
    {
        QString line;
        if (const State state = takeLine(line); state != State::Reading)
            return state;
        return isLockOrNoteLine(line) && addLocksOrNotes(m_record, line) ? State::Reading
                                                                         : State::OtherFormat;
    }

    std::string_view m_rest;
    std::size_t m_length;
    bool m_inputEnded;
    Record& m_record;
    int m_lineCount = 0;
    int m_linesBeforeGrid = 0;
};

} // namespace

std::span<const Record> CommaReader::read(LineSplitter& input)
{
    if (m_state == State::NeedsInput)
        m_inputEnded = !input.fill();
    std::size_t count = 0;
    for (; count < m_records.size(); ++count) {
        Record& record = m_records[count];
        BoardParser parser(input.ahead(), m_inputEnded, record);
        m_state = parser.parse();
        if (m_state != State::Reading)
            break;
        record.line = input.skip(parser.byteCount(), parser.lineCount()) + parser.linesBeforeGrid();
        // Eight rows under a header of column numbers look just like our format.
        if (plain::mayStartWithHeader(record.board))
            record.warnings.append({Cause::HeaderAsRow, {record.line}});
        m_foundBoard = true;
    }
    if (m_state == State::Finished && (!m_foundBoard || input.failure()))
        m_state = State::OtherFormat;
    return std::span(m_records).first(count);
}

} // namespace sudoku::io
