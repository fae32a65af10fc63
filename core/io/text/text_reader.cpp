#include "core/io/text/text_reader.h"

#include "core/io/audit/audit.h"
#include "core/io/comma/comments.h"
#include "core/io/documents/bracket_reader.h"
#include "core/io/documents/xml_reader.h"
#include "core/io/lines/line_joiner.h"
#include "core/io/lines/line_reader.h"
#include "core/io/strict/strict_reader.h"
#include "core/io/system_reason.h"
#include "core/io/text/comment_queue.h"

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
        , m_strict(options)
        , m_lineReader(options.field, options.interactive)
        , m_brackets(options.field)
        , m_comments(options.forEditor)
        , m_fileIsTooLarge(!device.isSequential() && device.size() > largestDocument)
    {
    }

    std::span<const Record> next() override
    {
        using enum StrictReader::State;
        while ((m_strict.state() == Reading || m_strict.state() == NeedsInput) && !isCancelled()) {
            if (const std::span<const Record> records = m_strict.read(m_lines); !records.empty())
                return records;
        }
        if (m_strict.state() == Finished)
            return {};
        if (!std::exchange(m_isGuessing, true))
            takeOver();
        return nextGuessed();
    }

    bool isCommaFormat() const override { return m_strict.wasCommaFormat(); }
    QList<Diagnostic> lateWarnings() const override { return m_audit.unattached(); }
    qint64 strictRecordCount() const override { return m_strict.count(); }

private:
    bool isCancelled() const { return m_options.cancelled && m_options.cancelled(); }

    void takeOver()
    {
        m_dropsFirst = m_strict.isLastGiven();
        m_lineReader.continueStack(m_strict.stack());
        if (const QByteArray header = m_strict.header().toUtf8(); !header.isEmpty())
            route({{header.begin(), header.end()}, m_lines.line() - 1});
    }

    std::span<const Record> nextGuessed()
    {
        for (std::deque<Record>& records = m_audit.records();; advance()) {
            if (!records.empty() && std::exchange(m_dropsFirst, false))
                dropFirst();
            // The last record is kept back for warnings about what follows it, unless someone waits for it.
            const bool keepsLast =
                !m_finished && !m_options.interactive && !(m_options.prompt && m_lines.wouldWait());
            if (records.size() > (keepsLast ? 1U : 0U)) {
                takeFirst();
                return {&m_record, 1};
            }
            if (m_finished)
                return {};
        }
    }

    void takeFirst()
    {
        std::deque<Record>& records = m_audit.records();
        m_record = std::move(records.front());
        records.pop_front();
        m_comments.attachTo(m_record,
                            records.empty() ? std::numeric_limits<qint64>::max() : records.front().line);
        if (m_record.title.contains(QChar::ReplacementCharacter)
            || (m_record.error && m_record.error->text.contains(QChar::ReplacementCharacter)))
            m_record.warnings.append({Cause::NotUtf8, {m_record.line}});
    }

    /// Drops the board that the strict reader has given already, but not the remarks on what follows it.
    void dropFirst()
    {
        if (std::optional<Diagnostic>& error = m_audit.records().front().error) {
            error->count += error->cause == Cause::Withdrawal ? 1 : 0;
            return;
        }
        takeFirst();
        for (const Diagnostic& remark : warningsOfKind(m_record.warnings, Kind::Remark))
            m_audit.warn(remark);
    }

    void advance()
    {
        if (isCancelled()) {
            finish(Diagnostic{.cause = Cause::CannotRead, .text = systemReason(ECANCELED)});
            return;
        }
        const std::optional<Piece> piece = m_lines.next();
        std::optional<Diagnostic> fatal = piece ? route(*piece) : m_lines.failure();
        if (!piece || fatal)
            finish(std::move(fatal));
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
    StrictReader m_strict;
    LineJoiner m_joiner;
    LineReader m_lineReader;
    BracketReader m_brackets;
    std::optional<XmlReader> m_xml;
    Audit m_audit;
    CommentQueue m_comments;

    Record m_record;
    qint64 m_documentSize = 0;
    bool m_fileIsTooLarge;
    bool m_isGuessing = false;
    bool m_dropsFirst = false;
    bool m_sawText = false;
    bool m_finished = false;
};

} // namespace

std::unique_ptr<RecordSource> readText(QIODevice& device, const Head& head, const ReadOptions& options)
{
    return std::make_unique<TextReader>(device, head, options);
}

} // namespace sudoku::io
