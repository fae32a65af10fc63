#include "core/io/reader.h"

#include "core/io/records/bracket_reader.h"
#include "core/io/records/xml_reader.h"
#include "core/io/system_reason.h"
#include "core/io/text/assembler.h"
#include "core/io/text/fast_path.h"
#include "core/io/text/line_splitter.h"

namespace sudoku::io {

/// Takes each line to the stage that it belongs to.
class Reader::Stages
{
public:
    Stages(QIODevice& device, const ReadOptions& options)
        : m_lines(device, options.interactive)
        , m_picker(options.field)
        , m_assembler(m_output, m_picker, options.interactive)
        , m_brackets(m_assembler, m_output, m_picker)
        , m_cancelled(options.cancelled)
        , m_fileIsTooLarge(!device.isSequential() && device.size() > largestDocument)
        , m_triesFastPath(options.fastPath && !options.interactive)
    {
    }

    /// None after the last.
    std::span<const Record> nextRecords()
    {
        while (m_output.empty()) {
            if (!m_finished && m_cancelled && m_cancelled()) {
                m_fastPath.allow({});
                finish(ReadError{.cause = Cause::CannotRead, .text = systemReason(ECANCELED)});
                break;
            }
            const std::span<const Record> records = m_fastPath.read(m_lines);
            m_fastRecordCount += std::ssize(records);
            if (!records.empty() || m_finished)
                return records;
            advance();
        }
        m_record = m_output.take();
        return {&m_record, 1};
    }

    const QList<ReadError>& warnings() const { return m_output.warnings(); }
    qint64 fastRecordCount() const { return m_fastRecordCount; }

private:
    void advance()
    {
        const std::optional<Piece> piece = m_lines.next();
        std::optional<ReadError> fatal = piece ? route(*piece) : m_lines.failure();
        if (!piece || fatal)
            finish(std::move(fatal));

        const bool plain =
            m_triesFastPath && !m_finished && !m_xml && !m_brackets.isOpen() && piece->endsLine;
        m_fastPath.allow(plain ? m_assembler.openings() : Openings());
    }

    /// Returns an error after which nothing more can be read.
    std::optional<ReadError> route(const Piece& piece)
    {
        const bool blank = piece.bytes.find_first_not_of(" \t") == std::string_view::npos;
        if (!m_sawText && !blank && XmlReader::opensDocument(piece.bytes))
            m_xml.emplace(m_output, m_picker);
        m_sawText = m_sawText || !blank;

        const bool continues = m_xml || m_brackets.isOpen();
        if (continues || (piece.startsLine && m_assembler.isReading() && BracketReader::opensList(piece))) {
            // A long document in a file that is over the limit need not be read to the limit to be refused.
            m_documentSize =
                (continues ? m_documentSize : 0) + std::ssize(piece.bytes) + static_cast<int>(piece.endsLine);
            if (m_documentSize > (m_fileIsTooLarge ? longestLine - 1 : largestDocument + 1))
                return ReadError{Cause::DocumentTooLarge, {piece.line}};
            return m_xml ? m_xml->add(piece) : m_brackets.add(piece);
        }
        if (piece.startsLine && piece.endsLine)
            m_assembler.add(classify(decodeLine(piece.bytes), piece.line));
        else if (piece.startsLine)
            m_assembler.addError({Cause::LineTooLong, {piece.line}});
        return std::nullopt;
    }

    void finish(std::optional<ReadError> fatal)
    {
        m_finished = true;
        if (!fatal)
            fatal = m_xml ? m_xml->finish() : m_brackets.finish();
        m_assembler.finish();
        if (fatal)
            m_output.add(Record::failed(*fatal));
        else if (m_output.total() == 0)
            m_output.add(Record::failed({m_sawText ? Cause::NoBoard : Cause::EmptyFile, {1}}));
    }

    LineSplitter m_lines;
    Output m_output;
    FieldPicker m_picker;
    Assembler m_assembler;
    BracketReader m_brackets;
    std::optional<XmlReader> m_xml;
    FastPath m_fastPath;
    Record m_record;
    std::function<bool()> m_cancelled;
    qint64 m_documentSize = 0;
    qint64 m_fastRecordCount = 0;
    bool m_fileIsTooLarge;
    bool m_triesFastPath;
    bool m_sawText = false;
    bool m_finished = false;
};

Reader::Reader(QIODevice& device, const ReadOptions& options)
    : m_stages(std::make_unique<Stages>(device, options))
{
}

Reader::~Reader() = default;

const Record* Reader::next()
{
    if (m_ready.empty())
        m_ready = m_stages->nextRecords();
    return m_ready.empty() ? nullptr : std::exchange(m_ready, m_ready.subspan(1)).data();
}

const QList<ReadError>& Reader::warnings() const
{
    return m_stages->warnings();
}

qint64 Reader::fastRecordCount() const
{
    return m_stages->fastRecordCount();
}

QString lineOf(QIODevice& device, qint64 number)
{
    LineSplitter lines(device, false);
    while (const std::optional<Piece> piece = lines.next()) {
        if (piece->line >= number)
            return piece->line == number ? decodeLine(piece->bytes) : QString();
    }
    return {};
}

} // namespace sudoku::io
