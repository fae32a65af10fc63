#include "core/io/text/guessing_reader.h"

#include "core/io/audit/audit.h"
#include "core/io/comma/comments.h"
#include "core/io/documents/document_reader.h"
#include "core/io/lines/line_reader.h"
#include "core/io/system_reason.h"

#include <QIODevice>
#include <QRegularExpression>

namespace sudoku::io {

namespace {

/// Keeps the titles, locks, doubts and notes of our own format that stand in a text of another, such as a
/// saved file that went through a spreadsheet, until the records that they belong to are known.
class CommentQueue
{
public:
    /// Does nothing for any other kind of line.
    void add(qint64 number, const QString& text)
    {
        // Up to a thousand rows wait to be judged together, and their boards cannot have more comments than
        // this.
        constexpr std::size_t mostComments = 10'000;
        constexpr qsizetype longestComment = 1000;
        // A spreadsheet may have put the line in quotes.
        QString line = text.left(longestComment).trimmed();
        if (line.startsWith('"'))
            line.remove('"');
        if (m_comments.size() < mostComments && (isTitleLine(text) || isStateLine(line)))
            m_comments.emplace_back(number, line);
    }

    /// Call this for each record in order. `nextLine` is where the next starts. Returns whether all comments
    /// fit.
    bool attachTo(Record& record, qint64 nextLine)
    {
        const bool hasCandidates =
            std::ranges::count(record.warnings, Cause::Candidates, &Diagnostic::cause) > 0;
        bool hasTitleLine = std::exchange(m_titleAwaitsRecord, false);
        bool allFit = true;
        for (; !m_comments.empty() && m_comments.front().first < nextLine; m_comments.pop_front()) {
            const auto& [line, text] = m_comments.front();
            if (isTitleLine(text))
                (line < record.line ? hasTitleLine : m_titleAwaitsRecord) = true;
            else if ((line > record.line || m_isFirst) && !(hasCandidates && text.startsWith(u"# notes")))
                allFit = addStateLine(record, text) && allFit;
        }
        m_isFirst = false;
        record.hasTitleLine = hasTitleLine && !record.title.isEmpty();
        return allFit;
    }

private:
    std::deque<std::pair<qint64, QString>> m_comments; ///< each with the number of its line
    bool m_isFirst = true;
    bool m_titleAwaitsRecord = false;
};

/// Passes lines on to a LineReader. It joins those of a quoted field of a table, and drops block comments.
class LineJoiner
{
public:
    bool isIdle() const { return m_held.isEmpty() && !m_inComment; }

    Findings add(const QString& text, qint64 number, LineReader& reader)
    {
        static const QRegularExpression openField(R"re((?:^|[,;\t])"(?:[^"]|"")*+$)re");
        // This allows for a boxed grid and a long note. A quote that stays open longer was a stray one.
        constexpr qsizetype mostLinesInAField = 50;
        if (m_held.isEmpty()) {
            const QStringView trimmed = QStringView(text).trimmed();
            if (m_inComment || trimmed.startsWith(u"/*")) {
                m_inComment = !trimmed.contains(u"*/");
                if (m_inComment || trimmed.endsWith(u"*/"))
                    return {};
            }
            // Without a header, a quote that starts the line is taken for a quotation in a title.
            if (text.count('"') % 2 == 0 || !text.contains(openField) || isTitleLine(text)
                || (!reader.mayBeInTable() && text.startsWith('"')))
                return reader.add(classify(text, number));
            m_firstHeld = number;
        }
        // The rows of a grid in a field get the same separator as its cells.
        m_joined = m_held.isEmpty()
                       ? text
                       : m_joined + (m_held.last().section('"', -1).count(',') == 8 ? ',' : ' ') + text;
        m_held << text;
        if (m_joined.count('"') % 2 == 1)
            return m_held.size() < mostLinesInAField && m_joined.size() < longestLine ? Findings()
                                                                                      : release(reader);
        Line line = classify(m_joined, m_firstHeld);
        if (line.kind != Line::Boards && m_held.size() >= 9) // two stray quotes, with a grid between them
            return release(reader);
        m_held.clear();
        line.lastNumber = number;
        return reader.add(std::move(line));
    }

    /// Passes on the lines that it holds, each by itself.
    Findings release(LineReader& reader)
    {
        Findings findings;
        for (qint64 number = m_firstHeld; const QString& text : std::exchange(m_held, {}))
            findings += reader.add(classify(text, number++));
        return findings;
    }

private:
    QStringList m_held; ///< the lines since a quote was opened
    QString m_joined;   ///< the same as one line
    qint64 m_firstHeld = 0;
    bool m_inComment = false;
};

/// Takes each line to the recogniser that it belongs to, and all findings to the audit.
class GuessingReader : public RecordSource
{
public:
    GuessingReader(LineSplitter& lines, const ReadOptions& options, const Handover& handover)
        : m_options(options)
        , m_lines(lines)
        , m_lineReader(options.field, options.interactive, handover.stack)
        , m_document(readerOfLists(options.field))
        , m_fileIsTooLarge(!lines.device().isSequential() && lines.device().size() > largestDocument)
        , m_dropsFirst(handover.isFirstGiven)
    {
        if (!handover.header.isEmpty())
            route({handover.header.toStdString(), m_lines.line() - 1});
    }

    std::span<const Record> next() override
    {
        for (std::deque<Record>& records = m_audit.records();; advance()) {
            if (!records.empty() && std::exchange(m_dropsFirst, false))
                dropFirst();
            // The last record is kept back for warnings about what follows it, unless someone waits for it.
            const bool keepsLast =
                !m_finished && !m_options.interactive && !(m_options.prompt && m_lines.wouldWait());
            if (records.size() > (keepsLast ? 1U : 0U))
                return {&takeFirst(), 1};
            if (m_finished)
                return {};
        }
    }

    QList<Diagnostic> lateWarnings() const override { return m_audit.unattached(); }

private:
    const Record& takeFirst()
    {
        std::deque<Record>& records = m_audit.records();
        m_record = std::move(records.front());
        records.pop_front();
        const qint64 nextLine = records.empty() ? std::numeric_limits<qint64>::max() : records.front().line;
        if (!m_comments.attachTo(m_record, nextLine) && m_options.forEditor && !m_record.error)
            m_record.warnings.append({Cause::Misfits});
        if (m_record.title.contains(QChar::ReplacementCharacter)
            || (m_record.error && m_record.error->text.contains(QChar::ReplacementCharacter)))
            m_record.warnings.append({Cause::NotUtf8, {m_record.line}});
        return m_record;
    }

    /// Drops the board that the strict reader has given already, but not the remarks on what follows it.
    void dropFirst()
    {
        if (std::optional<Diagnostic>& error = m_audit.records().front().error) {
            error->count += error->cause == Cause::Withdrawal ? 1 : 0;
            return;
        }
        for (const Diagnostic& remark : warningsOfKind(takeFirst().warnings, Kind::Remark))
            m_audit.warn(remark);
    }

    void advance()
    {
        if (m_options.cancelled && m_options.cancelled())
            finish(Diagnostic{.cause = Cause::CannotRead, .text = systemReason(ECANCELED)});
        else if (const std::optional<Piece> piece = m_lines.next(); !piece)
            finish(m_lines.failure());
        else if (const std::optional<Diagnostic> fatal = route(*piece))
            finish(fatal);
    }

    /// Returns an error after which nothing more can be read.
    std::optional<Diagnostic> route(const Piece& piece)
    {
        const bool blank = piece.bytes.find_first_not_of(" \t") == std::string_view::npos;
        if (!blank && m_causeIfNoRecord == Cause::EmptyFile)
            startText(piece);
        const bool continues = m_document->isOpen();
        if (continues
            || (piece.startsLine && !m_lineReader.isSkipping() && m_joiner.isIdle() && opensList(piece))) {
            // A long document in a file that is over the limit need not be read to the limit to be refused.
            m_documentSize =
                (continues ? m_documentSize : 0) + std::ssize(piece.bytes) + static_cast<int>(piece.endsLine);
            if (m_documentSize > (m_fileIsTooLarge ? longestLine - 1 : largestDocument + 1))
                return Diagnostic{Cause::DocumentTooLarge, {piece.line}};
            return take(m_document->add(piece));
        }
        if (!blank)
            take(m_document->flush());
        if (piece.startsLine && piece.endsLine) {
            const QString text = decodeLine(piece.bytes);
            if (!m_lineReader.isSkipping() && !isTitleLine(text))
                m_audit.see(piece.line, text);
            m_comments.add(piece.line, text);
            m_audit.addAll(m_joiner.add(text, piece.line, m_lineReader));
        } else if (piece.startsLine) {
            take({{Finding::failed({Cause::LineTooLong, {piece.line}})}});
        }
        return std::nullopt;
    }

    /// Looks at the first line that is not blank.
    void startText(const Piece& piece)
    {
        const QByteArray& head = m_lines.head();
        const bool isXml = opensXml(piece, head);
        if (isXml)
            m_document = readerOfXml(m_options.field, piece.line);
        const bool isWorkbook = head.contains("<office:document")
                                || head.contains("urn:schemas-microsoft-com:office:spreadsheet");
        m_causeIfNoRecord = isXml && isWorkbook ? Cause::FlatWorkbook : Cause::NoBoard;
    }

    std::optional<Diagnostic> take(DocumentPart part)
    {
        m_audit.addAll(m_lineReader.addOthers(std::move(part.findings), std::move(part.rows)));
        for (const auto& [place, text] : part.unusedTexts)
            m_audit.seeUnused(place, text);
        return part.fatal;
    }

    void finish(const std::optional<Diagnostic>& fatal)
    {
        m_finished = true;
        m_audit.addAll(m_joiner.release(m_lineReader));
        const std::optional<Diagnostic> unclosed = take(m_document->finish());
        m_audit.addAll(m_lineReader.finish());
        if (fatal || unclosed)
            m_audit.add(Finding::failed(fatal ? *fatal : *unclosed));
        m_audit.finish({m_causeIfNoRecord, {1}});
    }

    ReadOptions m_options;
    LineSplitter& m_lines;
    LineJoiner m_joiner;
    LineReader m_lineReader;
    std::unique_ptr<DocumentReader> m_document;
    Audit m_audit;
    CommentQueue m_comments;

    Record m_record;
    qint64 m_documentSize = 0;
    Cause m_causeIfNoRecord = Cause::EmptyFile;
    bool m_fileIsTooLarge;
    bool m_dropsFirst;
    bool m_finished = false;
};

} // namespace

std::unique_ptr<RecordSource> readByGuessing(LineSplitter& lines, const ReadOptions& options,
                                             const Handover& handover)
{
    return std::make_unique<GuessingReader>(lines, options, handover);
}

} // namespace sudoku::io
