#include "core/io/text/text_reader.h"

#include "core/io/audit/audit.h"
#include "core/io/comma/comma_reader.h"
#include "core/io/comma/comments.h"
#include "core/io/documents/bracket_reader.h"
#include "core/io/documents/xml_reader.h"
#include "core/io/lines/line_joiner.h"
#include "core/io/system_reason.h"
#include "core/io/text/comment_queue.h"
#include "core/io/text/fast_path.h"

#include <QIODevice>

namespace sudoku::io {

namespace {

/// Lets the strict reader take as much as it can. From there on, it takes each line to the recogniser that it
/// belongs to, and all findings to the audit.
class TextReader : public RecordSource
{
public:
    TextReader(QIODevice& device, const Head& head, const ReadOptions& options)
        : m_options(options)
        , m_lines(device, head)
        , m_lineReader(options.field, options.interactive)
        , m_brackets(options.field)
        , m_comments(options.forEditor)
        , m_isStrict(options.fastPath && !options.interactive)
        , m_fileIsTooLarge(!device.isSequential() && device.size() > largestDocument)
    {
    }

    std::span<const Record> next() override
    {
        std::deque<Record>& records = m_audit.records();
        for (;;) {
            // The last record is kept back for warnings about what follows it, unless someone waits for it.
            const bool keepsLast = !m_finished && m_fastRecords.empty() && !m_options.interactive
                                   && !(m_options.prompt && wouldWait());
            if (records.size() > (keepsLast ? 1U : 0U)) {
                m_record = std::move(records.front());
                records.pop_front();
                m_comments.attachTo(m_record, records.empty() ? std::numeric_limits<qint64>::max()
                                                              : records.front().line);
                return {&m_record, 1};
            }
            if (const auto fast = std::exchange(m_fastRecords, {}); !fast.empty()) {
                m_audit.addPlain(fast.back(), m_fastPath.lastWasOneLine());
                if (fast.size() > 1)
                    return fast.first(fast.size() - 1);
            } else if (m_finished) {
                return {};
            } else {
                advance();
            }
        }
    }

    bool isCommaFormat() const override { return m_comma.state() == CommaReader::State::Finished; }
    QList<Diagnostic> lateWarnings() const override { return m_audit.unattached(); }
    qint64 fastRecordCount() const override { return m_fastRecordCount; }

private:
    bool wouldWait()
    {
        return m_comma.state() == CommaReader::State::NeedsInput || (!m_isStrict && m_lines.wouldWait());
    }

    void advance()
    {
        if (m_options.cancelled && m_options.cancelled()) {
            finish(Diagnostic{.cause = Cause::CannotRead, .text = systemReason(ECANCELED)});
            return;
        }
        if (m_isStrict && m_comma.isReading()) {
            m_fastRecords = m_comma.read(m_lines);
            m_fastRecordCount += std::ssize(m_fastRecords);
            return;
        }
        if (std::exchange(m_isStrict, false) && m_fastRecordCount > 0) {
            m_sawText = true;
            m_lineReader.resumeAfterBoards();
        }
        m_fastRecords = m_fastPath.read(m_lines);
        m_fastRecordCount += std::ssize(m_fastRecords);
        if (!m_fastRecords.empty())
            return;
        const std::optional<Piece> piece = m_lines.next();
        std::optional<Diagnostic> fatal = piece ? route(*piece) : m_lines.failure();
        if (!piece || fatal) {
            finish(std::move(fatal));
            return;
        }
        const bool plain = m_options.fastPath && !m_options.interactive && !m_xml && m_brackets.isIdle()
                           && m_joiner.isIdle() && piece->endsLine && m_audit.isSettled()
                           && m_audit.hasRecord();
        m_fastPath.allow(plain ? m_lineReader.plainLayouts() : PlainLayouts());
    }

    /// Returns an error after which nothing more can be read.
    std::optional<Diagnostic> route(const Piece& piece)
    {
        const bool blank = piece.bytes.find_first_not_of(" \t") == std::string_view::npos;
        if (!m_sawText && !blank && XmlReader::opensDocument(piece.bytes, m_lines.head()))
            m_xml.emplace(m_options.field);
        m_sawText = m_sawText || !blank;

        const bool continues = m_xml || m_brackets.isOpen();
        if (continues
            || (piece.startsLine && !m_lineReader.isSkipping() && m_joiner.isIdle()
                && BracketReader::opensList(piece))) {
            // A long document in a file that is over the limit need not be read to the limit to be refused.
            m_documentSize =
                (continues ? m_documentSize : 0) + std::ssize(piece.bytes) + static_cast<int>(piece.endsLine);
            if (m_documentSize > (m_fileIsTooLarge ? longestLine - 1 : largestDocument + 1))
                return Diagnostic{Cause::DocumentTooLarge, {piece.line}};
            return take(m_xml ? m_xml->add(piece) : m_brackets.add(piece));
        }
        if (!blank)
            take(m_brackets.flush());
        if (piece.startsLine && piece.endsLine) {
            const QString text = decodeLine(piece.bytes);
            if (!m_lineReader.isSkipping() && !isTitleLine(text))
                m_audit.see(piece.line, text);
            m_comments.add(piece.line, text);
            for (Line& line : m_joiner.add(text, piece.line, m_lineReader.mayBeInTable()))
                m_audit.addAll(m_lineReader.add(std::move(line)));
        } else if (piece.startsLine) {
            take({{Finding::failed({Cause::LineTooLong, {piece.line}})}});
        }
        return std::nullopt;
    }

    std::optional<Diagnostic> take(DocumentPart part)
    {
        if (!part.findings.empty()) {
            m_audit.addAll(m_lineReader.flush());
            if (QString title = m_lineReader.takeTitle(); part.findings[0].record.title.isEmpty())
                part.findings[0].record.title = std::move(title);
            m_audit.addAll(std::move(part.findings));
        }
        for (Row& row : part.rows)
            m_audit.addAll(m_lineReader.addRow(std::move(row)));
        for (const auto& [place, text] : part.unusedTexts)
            m_audit.seeUnused(place, text);
        return part.fatal;
    }

    void finish(std::optional<Diagnostic> fatal)
    {
        m_finished = true;
        for (Line& line : m_joiner.finish())
            m_audit.addAll(m_lineReader.add(std::move(line)));
        const std::optional<Diagnostic> unclosed = take(m_xml ? m_xml->finish() : m_brackets.finish());
        m_audit.addAll(m_lineReader.finish());
        if (fatal || unclosed)
            m_audit.add(Finding::failed(fatal ? *fatal : *unclosed));
        const auto headHas = [&](std::string_view part) {
            return m_lines.head().find(part) != std::string_view::npos;
        };
        if (m_xml && (headHas("<office:document") || headHas("urn:schemas-microsoft-com:office:spreadsheet")))
            m_audit.finish({Cause::FlatWorkbook, {1}});
        else
            m_audit.finish({m_sawText ? Cause::NoBoard : Cause::EmptyFile, {1}});
    }

    ReadOptions m_options;
    LineSplitter m_lines;
    CommaReader m_comma;
    LineJoiner m_joiner;
    LineReader m_lineReader;
    BracketReader m_brackets;
    std::optional<XmlReader> m_xml;
    FastPath m_fastPath;
    Audit m_audit;
    CommentQueue m_comments;

    std::span<const Record> m_fastRecords; ///< read, and waiting for the audit's records to go first
    Record m_record;
    qint64 m_fastRecordCount = 0;
    qint64 m_documentSize = 0;
    bool m_isStrict; ///< the strict reader still has the input
    bool m_fileIsTooLarge;
    bool m_sawText = false;
    bool m_finished = false;
};

} // namespace

std::unique_ptr<RecordSource> readText(QIODevice& device, const Head& head, const ReadOptions& options)
{
    return std::make_unique<TextReader>(device, head, options);
}

} // namespace sudoku::io
