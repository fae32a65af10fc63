#pragma once

#include "core/io/cells/cell_table.h"
#include "core/io/cells/finding.h"
#include "core/io/input/line_splitter.h"

namespace sudoku::io {

/// The result of reading one piece of a JSON, XML or source-code document.
struct DocumentPart {
    Findings findings;
    /// Rows that stood in no outer list, and may make a grid with the lines around them.
    std::vector<Row> rows;
    /// Strings, comments and values that gave no board, for the audit to look at.
    std::vector<std::pair<Place, QString>> unusedTexts;
    /// An error after which nothing more can be read.
    std::optional<Diagnostic> fatal;
};

/// Reads a document piece by piece. Each function returns what has become known.
class DocumentReader
{
public:
    virtual ~DocumentReader() = default;

    /// Whether the next piece belongs to the document, whatever it holds.
    virtual bool isOpen() const { return true; }
    virtual DocumentPart add(const Piece& piece) = 0;
    /// Gives up the findings that it holds back. Call it before a line that goes to another reader.
    virtual DocumentPart flush() { return {}; }
    virtual DocumentPart finish() = 0;
};

/// Finds the boards in nested lists: JSON, Python, C and Java. It gets the input from a line that opens a
/// list to the line that closes it.
std::unique_ptr<DocumentReader> readerOfLists(const QString& field);
bool opensList(const Piece& piece);

/// Finds the boards in an XML document, such as OpenSudoku's, that starts at `firstLine`.
std::unique_ptr<DocumentReader> readerOfXml(const QString& field, qint64 firstLine);
/// Whether a text is XML. `first` is its first line that is not blank, and `head` is its start.
bool opensXml(const Piece& first, const QByteArray& head);

} // namespace sudoku::io
