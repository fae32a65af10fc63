#include "core/io/documents/xml_reader.h"

#include "core/io/lines/line_reader.h"

#include <QRegularExpression>

namespace sudoku::io {

XmlReader::XmlReader(QString field)
    : m_field(std::move(field))
{
}

bool XmlReader::opensDocument(std::string_view firstLine, std::string_view head)
{
    firstLine.remove_prefix(std::min(firstLine.size(), firstLine.find_first_not_of(" \t")));
    if (!firstLine.starts_with("<!--"))
        return firstLine.starts_with("<?xml") || firstLine.starts_with("<opensudoku");
    // Markdown may start with a comment too, but no tag follows it.
    static const QRegularExpression commentsAndTag(R"(\A\s*(?:<!--(?:(?!-->).)*+-->\s*)++<[A-Za-z])",
                                                   QRegularExpression::DotMatchesEverythingOption);
    return decodeLine(head).contains(commentsAndTag);
}

DocumentPart XmlReader::add(const Piece& piece)
{
    QString text = decodeLine(piece.bytes);
    if (!std::exchange(m_started, true)) {
        m_linesBefore = piece.line - 1;
        text.remove(0, text.indexOf('<'));
    }
    if (m_xml.tokenType() == QXmlStreamReader::EndDocument && text.trimmed().isEmpty())
        return {};
    m_failed = !m_guard.admits(piece.bytes) || !m_guard.admits(piece.endsLine ? "\n" : "");
    if (m_failed)
        return {.fatal = Diagnostic{Cause::TooManyAttributes, {piece.line}}};
    m_waiting += piece.endsLine ? text + '\n' : text;
    // The parser rescans an unfinished token on each call, so the amount given to it doubles each time.
    if (m_waiting.size() >= m_unfinished)
        parseWaiting();
    return std::exchange(m_part, {});
}

DocumentPart XmlReader::finish()
{
    if (!m_waiting.isEmpty() && !m_failed)
        parseWaiting();
    for (Element& element : m_elements)
        m_part.findings += element.list.flush();
    if (!m_part.fatal && !m_elements.empty())
        m_part.fatal = {Cause::Unclosed, m_elements.back().self.place};
    return std::exchange(m_part, {});
}

void XmlReader::parseWaiting()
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
    m_failed = m_part.fatal.has_value();
}

void XmlReader::startElement()
{
    Element& element = m_elements.emplace_back(Element{{.name = m_xml.name().toString(), .place = place()}});
    for (const QXmlStreamAttribute& attribute : m_xml.attributes()) {
        const QString value = attribute.value().toString();
        element.members.push_back(
            {attribute.name().toString(), value.left(400), place(), boardsOrUnused(value)});
    }
}

void XmlReader::endElement()
{
    Element element = std::move(m_elements.back());
    m_elements.pop_back();
    m_part.findings += element.list.flush();
    Member& self = element.self;
    self.boards = boardsOrUnused(self.text);
    self.text.truncate(400);

    Element root;
    Element& parent = m_elements.empty() ? root : m_elements.back();
    FieldRecord record{
        .kind = FieldRecord::Element, .members = std::move(element.members), .place = self.place};
    // An element with text is a field of its parent. A name that comes again starts the parent's next record.
    if (!self.text.isEmpty()) {
        if (parent.members.size() > cellCount
            || std::ranges::count(parent.members, self.name, &Member::name) > 0)
            addRecord(parent, {},
                      {.kind = FieldRecord::Element,
                       .members = std::exchange(parent.members, {}),
                       .place = self.place});
        parent.members.push_back(self);
    }
    if (element.listName.isEmpty() && !element.list.isFresh()) { // its own fields made several records
        m_part.findings += element.list.add(std::move(record));
        m_part.findings += element.list.flush();
    } else if (self.text.isEmpty() || std::ranges::any_of(record.members, &Member::holdsBoards)) {
        addRecord(parent, self.name, std::move(record));
    }
    if (m_elements.empty()) {
        addRecord(root, {},
                  {.kind = FieldRecord::Columns, .members = std::move(root.members), .place = self.place});
        m_part.findings += root.list.flush();
    }
}

void XmlReader::addRecord(Element& parent, const QString& name, FieldRecord record)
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

Findings XmlReader::boardsOrUnused(const QString& text)
{
    Findings boards = boardsIn(text, place());
    if (boards.empty() && text.size() > shortestBoardLike)
        m_part.unusedTexts.emplace_back(place(), text.left(longestLine));
    return boards;
}

Place XmlReader::place() const
{
    return {m_linesBefore + m_xml.lineNumber()};
}

} // namespace sudoku::io
