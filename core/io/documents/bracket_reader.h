#pragma once

#include "core/io/documents/bracket_tokenizer.h"
#include "core/io/documents/document_part.h"
#include "core/io/lines/record_list.h"

#include <memory>

namespace sudoku::io {

class BracketList;
struct ListValue;

/// Finds the boards in nested lists: JSON, Python, C and Java. It gets the input from a line that opens a
/// list to the line that closes it. Each list, as it closes, becomes a value of the one around it.
class BracketReader
{
public:
    explicit BracketReader(QString field);
    ~BracketReader();
    Q_DISABLE_COPY_MOVE(BracketReader)

    static bool opensList(const Piece& piece);
    bool isOpen() const { return !m_lists.empty() || m_midLine; }

    DocumentPart add(const Piece& piece);
    /// Returns the findings that it holds back. Call it before a line that goes to another reader.
    DocumentPart flush();
    DocumentPart finish();

private:
    void take(Token token);
    void takeScalar(const Token& token);
    void open(const Token& token);
    void deliver(ListValue value);
    void emitEarly();

    QString m_field;
    BracketTokenizer m_tokenizer;
    std::vector<std::unique_ptr<BracketList>> m_lists; ///< the open lists, innermost last
    std::optional<Token> m_held; ///< a value, unless a colon comes next and makes it a key
    RecordList m_objects;        ///< objects outside any list, as in JSON Lines
    Findings m_onThisLine;       ///< this line's other boards outside any list
    int m_listsOnThisLine = 0;
    DocumentPart m_part;
    bool m_midLine = false;
    bool m_emittedEarly = false;
};

} // namespace sudoku::io
