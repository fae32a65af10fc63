#pragma once

#include "core/io/records/bracket_tokenizer.h"
#include "core/io/text/assembler.h"

#include <memory>

namespace sudoku::io {

/// Finds the boards in nested lists. A list of cell values is a row, or if long a whole board; a list of rows
/// is a run; an object is a record. It has the input from a line that opens a list to the line that closes
/// it.
class BracketReader
{
public:
    BracketReader(Assembler& assembler, Output& output, FieldPicker& picker);
    ~BracketReader();
    Q_DISABLE_COPY_MOVE(BracketReader)

    static bool opensList(const Piece& piece);
    bool isOpen() const { return !m_lists.empty() || m_midLine; }

    /// Both return an error after which nothing more can be read.
    std::optional<ReadError> add(const Piece& piece);
    std::optional<ReadError> finish() const;

private:
    struct List;

    void take(Token token);
    void takeValue(const Token& token);
    void close();
    void closeValues(const List& list);
    void closeRows(List& list);
    void deliverRow(Row row, bool named);
    void deliverBoards(std::list<Record> boards);
    void emitBoards(std::list<Record> boards);

    Assembler& m_assembler;
    Output& m_output;
    FieldPicker& m_picker;
    BracketTokenizer m_tokenizer;
    std::vector<std::unique_ptr<List>> m_lists; ///< those that are open, the innermost last
    std::optional<Token> m_held;                ///< a value, unless a colon comes next and makes it a key
    bool m_midLine = false;
    std::optional<ReadError> m_fatal;
};

} // namespace sudoku::io
