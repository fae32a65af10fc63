#pragma once

#include <string_view>

namespace sudoku::io {

/// Counts the attributes of each tag as the bytes of XML go by. Parsers compare every attribute with
/// every other, so a tag with very many must be refused before a parser sees it.
class TagGuard
{
public:
    /// Returns false once a tag has had too many attributes.
    [[nodiscard]] bool admits(std::string_view bytes);

private:
    enum class State { Text, Opened, Tag, Quoted };

    State m_state = State::Text;
    char m_quote = 0;
    char m_previous = 0;
    int m_attributes = 0;
};

} // namespace sudoku::io
