#pragma once

#include "core/io/input/line_splitter.h"

#include <functional>
#include <string>

namespace sudoku::io {

struct Token {
    enum Kind : std::uint8_t { Open, Close, Comma, Colon, Word, String, Comment };

    Kind kind = Word;
    Place place; ///< for a string, the first character within the quotes
    QString text;
};

/// Cuts JSON, Python, C and Java into the few tokens that their lists share.
/// It streams, and keeps order and places; QJsonDocument does none of the three.
class BracketTokenizer
{
public:
    explicit BracketTokenizer(std::function<void(Token)> handle);

    void add(const Piece& piece);

private:
    enum class State : std::uint8_t { Code, String, Escape, LineComment, BlockComment };

    void endLine();
    void inCode(char c);
    void inString(char c);
    void inComment(char c);
    void keep(char c);
    void endToken(Token::Kind kind);

    std::function<void(Token)> m_handle;
    State m_state = State::Code;
    char m_quote = 0;
    char m_previous = 0;
    std::string m_text;
    Place m_start;
    Place m_place;
};

} // namespace sudoku::io
