#pragma once

#include "core/io/record.h"

#include <string_view>

namespace sudoku::io {

/// Counts the attributes of each tag as the bytes of XML go by. Parsers compare every attribute with
/// every other, so a tag with very many must be refused before a parser sees it.
class TagGuard
{
public:
    /// Returns false once a tag has had too many attributes.
    [[nodiscard]] bool admits(std::string_view bytes)
    {
        const auto isSpace = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
        for (const char c : bytes) {
            if (m_state == State::Text) {
                m_state = c == '<' ? State::Opened : State::Text;
            } else if (m_state == State::Opened) {
                // A comment or a declaration does not open a tag.
                m_state = c == '!' || c == '?' || isSpace(c) ? State::Text : State::Tag;
                m_attributes = 0;
            } else if (m_state == State::Quoted) {
                m_state = c == m_quote ? State::Tag : State::Quoted;
            } else if (c == '>') {
                m_state = State::Text;
            } else if ((c == '"' || c == '\'') && (m_previous == '=' || isSpace(m_previous))) {
                m_state = State::Quoted;
                m_quote = c;
            } else if (!isSpace(c) && c != '=' && (isSpace(m_previous) || m_previous == m_quote)
                       && ++m_attributes > mostAttributes) {
                return false;
            }
            m_previous = c;
        }
        return true;
    }

private:
    enum class State { Text, Opened, Tag, Quoted };

    State m_state = State::Text;
    char m_quote = 0;
    char m_previous = 0;
    int m_attributes = 0;
};

} // namespace sudoku::io
