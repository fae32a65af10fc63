#pragma once

#include "core/io/documents/document_part.h"
#include "core/io/documents/tag_guard.h"
#include "core/io/input/line_splitter.h"
#include "core/io/lines/record_list.h"

#include <QXmlStreamReader>

namespace sudoku::io {

/// Finds the boards in an XML document, such as OpenSudoku's. An element is a record, and its attributes and
/// its children are its fields. Elements of one name that follow each other are a list of records.
class XmlReader
{
public:
    explicit XmlReader(QString field);

    /// Whether the text is an XML document. `head` is the start of the whole text.
    static bool opensDocument(std::string_view firstLine, std::string_view head);

    DocumentPart add(const Piece& piece);
    DocumentPart finish();

private:
    struct Element {
        Member self;
        std::vector<Member> members;
        QString listName; ///< the element name of the children in `list`
        RecordList list{QString()};
    };

    void parseWaiting();
    void startElement();
    void endElement();
    void addRecord(Element& parent, const QString& name, FieldRecord record);
    Findings boardsOrUnused(const QString& text);
    Place place() const;

    QString m_field;
    QXmlStreamReader m_xml;
    TagGuard m_guard;
    std::vector<Element> m_elements;
    DocumentPart m_part;
    QString m_waiting;          ///< text that the parser has not been given yet
    qsizetype m_unfinished = 0; ///< characters given to the parser since its last token
    bool m_started = false;
    bool m_failed = false;
    qint64 m_linesBefore = 0;
};

} // namespace sudoku::io
