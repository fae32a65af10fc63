#include "core/io/documents/bracket_tokenizer.h"

#include <utility>

namespace sudoku::io {

namespace {

std::optional<Token::Kind> punctuation(char c)
{
    switch (c) {
    case '[':
    case '{':
    case '(':
        return Token::Open;
    case ']':
    case '}':
    case ')':
        return Token::Close;
    case ',':
    case ';':
        return Token::Comma;
    case ':':
        return Token::Colon;
    default:
        return std::nullopt;
    }
}

QString unescaped(const QString& text)
{
    if (!text.contains('\\'))
        return text;
    QString result;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] != '\\' || at + 1 == text.size()) {
            result += text[at];
            continue;
        }
        const QChar code = text[++at];
        bool isUnicode = false;
        const char16_t unit = code == 'u' ? QStringView(text).mid(at + 1, 4).toUShort(&isUnicode, 16) : 0;
        if (isUnicode) {
            result += QChar(unit);
            at += 4;
        } else if (code != 'r') {
            result += code == 'n' ? QChar('\n') : (code == 't' ? QChar('\t') : code);
        }
    }
    return result;
}

} // namespace

BracketTokenizer::BracketTokenizer(std::function<void(Token)> handle)
    : m_handle(std::move(handle))
{
}

void BracketTokenizer::add(const Piece& piece)
{
    if (piece.startsLine)
        m_place = {piece.line, 0};
    for (const char c : piece.bytes) {
        if ((static_cast<unsigned char>(c) & 0xC0) != 0x80)
            ++m_place.column;
        const State before = m_state;
        if (m_state == State::Code)
            inCode(c);
        else if (m_state == State::String || m_state == State::Escape)
            inString(c);
        else
            inComment(c);
        m_previous = m_state == before ? c : '\0';
    }
    if (piece.endsLine)
        endLine();
}

void BracketTokenizer::endLine()
{
    m_previous = 0;
    if (m_state == State::BlockComment) {
        keep('\n');
        return;
    }
    // No string runs past its line, so that an apostrophe in prose cannot swallow the boards after it.
    const bool inString = m_state == State::String || m_state == State::Escape;
    endToken(inString ? Token::String : (m_state == State::Code ? Token::Word : Token::Comment));
    m_state = State::Code;
}

void BracketTokenizer::inComment(char c)
{
    keep(c);
    if (m_state == State::BlockComment && m_previous == '*' && c == '/') {
        endToken(Token::Comment);
        m_state = State::Code;
    }
}

void BracketTokenizer::keep(char c)
{
    if (m_text.empty() && m_state != State::String && m_state != State::Escape)
        m_start = m_place;
    if (m_text.size() < static_cast<std::size_t>(longestLine))
        m_text += c;
}

void BracketTokenizer::inCode(char c)
{
    if (m_previous == '/' && (c == '/' || c == '*')) {
        m_text.pop_back();
        endToken(Token::Word);
        m_state = c == '/' ? State::LineComment : State::BlockComment;
    } else if (const auto kind = punctuation(c)) {
        endToken(Token::Word);
        m_handle({*kind, m_place, c == '(' || c == ';' ? QString(QChar::fromLatin1(c)) : QString()});
    } else if (c == '"' || c == '\'') {
        endToken(Token::Word);
        m_state = State::String;
        m_quote = c;
        m_start = {m_place.line, m_place.column + 1};
    } else if (c == ' ' || c == '\t' || c == '=' || c == '|' || c == '#') {
        endToken(Token::Word);
        m_state = c == '#' ? State::LineComment : State::Code;
    } else {
        keep(c);
    }
}

void BracketTokenizer::inString(char c)
{
    if (m_state == State::String && c == m_quote) {
        endToken(Token::String);
        m_state = State::Code;
        return;
    }
    // A long string is passed on in parts, cut at a \n. Of one overlong line, only the start is kept.
    if (m_state == State::Escape && c == 'n' && m_text.size() > static_cast<std::size_t>(longestLine) / 2) {
        m_text.pop_back();
        endToken(Token::String);
    } else {
        keep(c);
    }
    m_state = m_state == State::String && c == '\\' ? State::Escape : State::String;
}

void BracketTokenizer::endToken(Token::Kind kind)
{
    if (kind == Token::String)
        m_handle({kind, m_start, unescaped(decodeLine(m_text))});
    else if (!m_text.empty())
        m_handle({kind, m_start, decodeLine(m_text)});
    m_text.clear();
}

} // namespace sudoku::io
