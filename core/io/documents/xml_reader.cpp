#include "core/io/documents/document_reader.h"
#include "core/io/documents/tag_guard.h"
#include "core/io/lines/line_reader.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace sudoku::io {

namespace {

/// An element is a record, and its attributes and its children are its fields. Elements of one name that
/// follow each other are a list of records.
class XmlReader : public DocumentReader
{
public:
    XmlReader(QString field, qint64 firstLine)
        : m_field(std::move(field))
        , m_firstLine(firstLine)
    {
    }

    DocumentPart add(const Piece& piece) override
    {
        QString text = decodeLine(piece.bytes);
        if (piece.line == m_firstLine && piece.startsLine)
            text.remove(0, text.indexOf('<'));
        if (m_xml.tokenType() == QXmlStreamReader::EndDocument && text.trimmed().isEmpty())
            return {};
        if (!m_guard.admits(piece.bytes) || !m_guard.admits(piece.endsLine ? "\n" : "")) {
            m_waiting.clear();
            return {.fatal = Diagnostic{Cause::TooManyAttributes, {piece.line}}};
        }
        m_waiting += piece.endsLine ? text + '\n' : text;
        // The parser rescans an unfinished token on each call, so the amount given to it doubles each time.
        if (m_waiting.size() >= m_unfinished)
            parseWaiting();
        return std::exchange(m_part, {});
    }

    DocumentPart finish() override
    {
        if (!m_waiting.isEmpty())
            parseWaiting();
        for (Element& element : m_elements)
            m_part.findings += element.list.flush();
        if (!m_part.fatal && !m_elements.empty())
            m_part.fatal = {Cause::Unclosed, m_elements.back().self.place};
        return std::exchange(m_part, {});
    }

private:
    struct Element {
        Member self;
        std::vector<Member> members;
        QString listName; ///< the element name of the children in `list`
        RecordList list{QString()};
    };

    void parseWaiting()
    {
        m_unfinished += m_waiting.size();
        m_xml.addData(std::exchange(m_waiting, {}));
        do {
            if (m_xml.readNext() != QXmlStreamReader::Invalid)
                m_unfinished = 0;
            if (m_xml.isStartElement() && m_elements.size() == deepestNesting)
                m_part.fatal = {Cause::NestedTooDeep, place()};
            else if (m_xml.isStartElement())
                startElement();
            else if (m_xml.isEndElement())
                endElement();
            else if (m_xml.isComment())
                m_part.unusedTexts.emplace_back(place(), m_xml.text().left(longestLine).toString());
            else if (m_xml.isCharacters() && !m_elements.empty() && !m_xml.isWhitespace())
                m_elements.back().self.text += m_xml.text();
        } while (!m_xml.atEnd() && !m_part.fatal);

        if (m_xml.hasError() && m_xml.error() != QXmlStreamReader::PrematureEndOfDocumentError)
            m_part.fatal = {Cause::BadXml, place(), 0, m_xml.errorString()};
    }

    void startElement()
    {
        Element& element =
            m_elements.emplace_back(Element{{.name = m_xml.name().toString(), .place = place()}});
        for (const QXmlStreamAttribute& attribute : m_xml.attributes()) {
            const QString value = attribute.value().toString();
            element.members.push_back(
                {attribute.name().toString(), value.left(400), place(), boardsOrUnused(value)});
        }
    }

    void endElement()
    {
        Element element = std::move(m_elements.back());
        m_elements.pop_back();
        m_part.findings += element.list.flush();
        Member& self = element.self;
        self.boards = boardsOrUnused(self.text);
        self.text.truncate(400);

        Element root;
        Element& parent = m_elements.empty() ? root : m_elements.back();
        const auto recordOf = [&](Element& owner, FieldRecord::Kind kind = FieldRecord::Element) {
            return FieldRecord{kind, std::exchange(owner.members, {}), self.place};
        };
        // An element with text is a field of its parent. A name that comes again starts the parent's next
        // record.
        if (!self.text.isEmpty()) {
            if (parent.members.size() > cellCount
                || std::ranges::count(parent.members, self.name, &Member::name) > 0)
                addRecord(parent, {}, recordOf(parent));
            parent.members.push_back(self);
        }
        if (element.listName.isEmpty() && !element.list.isFresh()) { // its own fields made several records
            m_part.findings += element.list.add(recordOf(element));
            m_part.findings += element.list.flush();
        } else if (self.text.isEmpty() || std::ranges::any_of(element.members, &Member::holdsBoards)) {
            addRecord(parent, self.name, recordOf(element));
        }
        if (m_elements.empty()) {
            addRecord(root, {}, recordOf(root, FieldRecord::Columns));
            m_part.findings += root.list.flush();
        }
    }

    void addRecord(Element& parent, const QString& name, FieldRecord record)
    {
        if (parent.list.isFresh() || parent.listName != name) {
            m_part.findings += parent.list.flush();
            parent.list = RecordList(m_field);
            parent.listName = name;
            if (name == "game" && !m_elements.empty() && m_elements.front().self.name == "opensudoku")
                parent.list.expect("data");
        }
        m_part.findings += parent.list.add(std::move(record));
    }

    Findings boardsOrUnused(const QString& text)
    {
        Findings boards = boardsIn(text, place());
        if (boards.empty() && text.size() > shortestBoardLike)
            m_part.unusedTexts.emplace_back(place(), text.left(longestLine));
        return boards;
    }

    Place place() const { return {m_firstLine - 1 + m_xml.lineNumber()}; }

    QString m_field;
    qint64 m_firstLine;
    QXmlStreamReader m_xml;
    TagGuard m_guard;
    std::vector<Element> m_elements;
    DocumentPart m_part;
    QString m_waiting;          ///< text that the parser has not been given yet
    qsizetype m_unfinished = 0; ///< characters given to the parser since its last token
};

} // namespace

std::unique_ptr<DocumentReader> readerOfXml(const QString& field, qint64 firstLine)
{
    return std::make_unique<XmlReader>(field, firstLine);
}

bool opensXml(const Piece& first, const QByteArray& head)
{
    const std::string_view line = first.bytes.substr(first.bytes.find_first_not_of(" \t"));
    // Markdown may start with a comment too, but no tag follows it.
    static const QRegularExpression commentsAndTag(R"(\A\s*(?:<!--(?:(?!-->).)*+-->\s*)++<[A-Za-z])",
                                                   QRegularExpression::DotMatchesEverythingOption);
    return line.starts_with("<?xml") || line.starts_with("<opensudoku")
           || (line.starts_with("<!--") && QString::fromUtf8(head).contains(commentsAndTag));
}

} // namespace sudoku::io
