#pragma once

#include "core/io/records/field_picker.h"
#include "core/io/text/line_splitter.h"

#include <QXmlStreamReader>

namespace sudoku::io {

/// Finds the boards in an XML document, such as OpenSudoku's. An element is a record, and its attributes and
/// the text of its children are its fields.
class XmlReader
{
public:
    XmlReader(Output& output, FieldPicker& picker);

    static bool opensDocument(std::string_view firstLine);

    /// Both return an error after which nothing more can be read.
    std::optional<ReadError> add(const Piece& piece);
    std::optional<ReadError> finish();

private:
    struct Element {
        Member self;
        std::vector<Member> members;
    };

    std::optional<ReadError> parseWaiting();
    void startElement();
    void endElement();
    Place place() const;

    Output& m_output;
    FieldPicker& m_picker;
    QXmlStreamReader m_xml;
    std::vector<Element> m_elements;
    QString m_waiting;          ///< text that the parser has not been given yet
    qsizetype m_unfinished = 0; ///< how much it has been given since its last token
    bool m_started = false;
    qint64 m_linesBefore = 0;
};

} // namespace sudoku::io
