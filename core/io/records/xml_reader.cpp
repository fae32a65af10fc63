#include "core/io/records/xml_reader.h"

#include "core/io/text/assembler.h"

namespace sudoku::io {

XmlReader::XmlReader(Output& output, FieldPicker& picker)
    : m_output(output)
    , m_picker(picker)
{
}

bool XmlReader::opensDocument(std::string_view firstLine)
{
    firstLine.remove_prefix(std::min(firstLine.size(), firstLine.find_first_not_of(" \t")));
    return firstLine.starts_with("<?xml") || firstLine.starts_with("<opensudoku");
}

std::optional<ReadError> XmlReader::add(const Piece& piece)
{
    QString text = decodeLine(piece.bytes);
    if (!std::exchange(m_started, true)) {
        m_linesBefore = piece.line - 1;
        text.remove(0, text.indexOf('<'));
    }
    if (m_xml.tokenType() == QXmlStreamReader::EndDocument && text.trimmed().isEmpty())
        return std::nullopt;
    m_waiting += piece.endsLine ? text + '\n' : text;
    // The parser starts an unfinished token afresh each time, so it is given twice as much each time.
    return m_waiting.size() >= m_unfinished ? parseWaiting() : std::nullopt;
}

std::optional<ReadError> XmlReader::parseWaiting()
{
    m_unfinished += m_waiting.size();
    m_xml.addData(std::exchange(m_waiting, {}));
    do {
        if (m_xml.readNext() != QXmlStreamReader::Invalid)
            m_unfinished = 0;
        if (m_xml.isStartElement() && m_elements.size() == deepestNesting)
            return ReadError{Cause::NestedTooDeep, place()};
        if (m_xml.isStartElement())
            startElement();
        else if (m_xml.isEndElement())
            endElement();
        else if (m_xml.isCharacters() && !m_elements.empty() && !m_xml.isWhitespace())
            m_elements.back().self.text += m_xml.text();
    } while (!m_xml.atEnd());

    if (m_xml.hasError() && m_xml.error() != QXmlStreamReader::PrematureEndOfDocumentError)
        return ReadError{Cause::BadXml, place(), 0, m_xml.errorString()};
    return std::nullopt;
}

std::optional<ReadError> XmlReader::finish()
{
    if (auto error = m_waiting.isEmpty() ? std::nullopt : parseWaiting())
        return error;
    if (m_elements.empty())
        return std::nullopt;
    return ReadError{Cause::Unclosed, m_elements.back().self.place};
}

void XmlReader::startElement()
{
    if (m_elements.empty() && m_xml.name() == u"opensudoku")
        m_picker.expect("data", 1);
    Element& element = m_elements.emplace_back(Element{{.name = m_xml.name().toString(), .place = place()}});
    for (const QXmlStreamAttribute& attribute : m_xml.attributes()) {
        const QString value = attribute.value().toString();
        element.members.push_back({attribute.name().toString(), value, place(), boardsIn(value, place())});
    }
}

void XmlReader::endElement()
{
    Element element = std::move(m_elements.back());
    m_elements.pop_back();
    Member& self = element.self;
    self.boards = boardsIn(self.text, self.place);
    m_picker.pick(std::move(element.members), m_elements.size(), m_output);
    if (m_elements.empty()) {
        m_picker.pick({std::move(self)}, 0, m_output);
    } else if (!self.text.isEmpty()) {
        // A name that comes again starts the next record.
        std::vector<Member>& siblings = m_elements.back().members;
        if (siblings.size() > cellCount || std::ranges::count(siblings, self.name, &Member::name) > 0)
            m_picker.pick(std::exchange(siblings, {}), m_elements.size() - 1, m_output);
        siblings.push_back(std::move(self));
    }
}

Place XmlReader::place() const
{
    return {m_linesBefore + m_xml.lineNumber()};
}

} // namespace sudoku::io
