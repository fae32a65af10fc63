#include "core/io/documents/bracket_list.h"
#include "core/io/documents/document_reader.h"
#include "core/io/lines/line_reader.h"

#include <QRegularExpression>

#include <functional>

namespace sudoku::io {

namespace {

/// Past this many boards a list is a collection, whatever else is in it, and its boards need not be held.
constexpr std::size_t mostHeld = 64;

struct Token {
    enum Kind : std::uint8_t { Punctuation, Word, String, Comment };

    Kind kind = Word;
    Place place; ///< for a string, the first character within the quotes
    QString text;
    char mark = 0; ///< for punctuation: a bracket, a comma, a semicolon or a colon
};

/// Cuts JSON, Python, C and Java into the few tokens that their lists share.
/// It streams, and keeps order and places; QJsonDocument does none of the three.
class Tokenizer
{
public:
    explicit Tokenizer(std::function<void(Token)> handle)
        : m_handle(std::move(handle))
    {
    }

    void add(const Piece& piece)
    {
        if (piece.startsLine)
            m_place = {piece.line, 0};
        for (const char c : piece.bytes) {
            m_place.column += continuesCharacter(c) ? 0 : 1;
            const char previous = std::exchange(m_previous, c);
            if (m_kind == Token::Word)
                inCode(c, previous);
            else if (m_kind == Token::String)
                inString(c, previous == '\\');
            else
                keep(c);
            if (m_opener == '*' && previous == '*' && c == '/')
                start(Token::Word);
        }
        // No string runs past its line, so that an apostrophe in prose cannot swallow the boards after it.
        if (piece.endsLine && m_opener == '*')
            keep('\n');
        else if (piece.endsLine)
            start(Token::Word);
        m_previous = piece.endsLine ? '\0' : m_previous;
    }

private:
    void inCode(char c, char previous)
    {
        if (previous == '/' && (c == '/' || c == '*')) {
            m_text.pop_back();
            start(Token::Comment, c);
        } else if (isOneOf(QLatin1Char(c), u",:[]{}();")) {
            start(Token::Word);
            m_handle({Token::Punctuation, m_place, {}, c});
        } else if (c == '"' || c == '\'') {
            start(Token::String, c);
            m_start = {m_place.line, m_place.column + 1};
        } else if (isOneOf(QLatin1Char(c), u" \t=|#")) {
            start(c == '#' ? Token::Comment : Token::Word);
        } else {
            keep(c);
        }
    }

    void inString(char c, bool isEscaped)
    {
        if (c == m_opener && !isEscaped) {
            start(Token::Word);
        } else if (c == 'n' && isEscaped && std::ssize(m_text) > longestLine / 2) {
            // A long string is passed on in parts, cut at a \n.
            m_text.pop_back();
            start(Token::String, m_opener);
        } else {
            keep(c);
            m_previous = isEscaped ? '\0' : c;
        }
    }

    /// Of an overlong token, only the start is kept.
    void keep(char c)
    {
        if (m_text.empty() && m_kind != Token::String)
            m_start = m_place;
        if (std::ssize(m_text) < longestLine)
            m_text += c;
    }

    /// Passes on the token that is under way, and starts another.
    void start(Token::Kind kind, char opener = 0)
    {
        if (m_kind == Token::String)
            m_handle({m_kind, m_start, unescaped(decodeLine(m_text), uR"(\nrt/"')")});
        else if (!m_text.empty())
            m_handle({m_kind, m_start, decodeLine(m_text)});
        m_text.clear();
        m_kind = kind;
        m_opener = opener;
        m_previous = 0;
    }

    std::function<void(Token)> m_handle;
    Token::Kind m_kind = Token::Word;
    char m_opener = 0;   ///< a string's quote, or the star of a block comment
    char m_previous = 0; ///< the last character of the token, unless that was escaped
    std::string m_text;
    Place m_start;
    Place m_place;
};

/// Each list, as it closes, becomes a value of the one around it.
class BracketReader : public DocumentReader
{
public:
    explicit BracketReader(QString field)
        : m_field(std::move(field))
    {
    }

    bool isOpen() const override { return !m_lists.empty() || m_midLine; }

    DocumentPart add(const Piece& piece) override
    {
        m_midLine = !piece.endsLine;
        m_tokenizer.add(piece);
        if (!isOpen() && m_held)
            takeScalar(*std::exchange(m_held, std::nullopt));
        // Two lists on a line are the columns of a table, and the second may be the solution.
        if (!isOpen() || m_onThisLine.size() > mostHeld) {
            Findings boards = std::exchange(m_onThisLine, {});
            const bool isPair = std::exchange(m_listsOnThisLine, 0) == 2 && boards.size() == 2
                                && std::ranges::all_of(boards, &Finding::isBoard);
            m_part.findings += isPair ? boardsOfRecord(pairOf(std::move(boards), {}), {}) : std::move(boards);
        }
        return std::exchange(m_part, {});
    }

    DocumentPart flush() override { return {m_objects.flush()}; }

    DocumentPart finish() override
    {
        DocumentPart part = flush();
        part.findings += std::exchange(m_onThisLine, {});
        if (m_lists.empty())
            return part;
        // A text that was cut off may have lost part of its last board, so only what was closed is read.
        for (BracketList& list : m_lists) {
            part.findings += list.takeClosed();
            if (namesASolution(list.openKey()))
                break;
        }
        part.fatal = {Cause::Unclosed, m_lists.back().place()};
        return part;
    }

private:
    void take(Token token)
    {
        if (m_part.fatal)
            return;
        if (token.kind == Token::Comment) {
            m_part.unusedTexts.emplace_back(token.place, std::move(token.text));
            return;
        }
        const std::optional<Token> held = std::exchange(m_held, std::nullopt);
        if (held && token.mark == ':' && !m_lists.empty())
            m_lists.back().addKey(held->text, held->place);
        else if (held)
            takeScalar(*held);

        if (token.kind != Token::Punctuation) {
            m_held = std::move(token);
        } else if (isOneOf(QLatin1Char(token.mark), u"[{(")) {
            // Inside the field that the user asked for, nested records choose their own board field.
            if (m_lists.size() < deepestNesting)
                m_lists.emplace_back(token.place, token.mark == '(', isInField() ? QString() : m_field);
            else
                m_part.fatal = {Cause::NestedTooDeep, token.place};
        } else if (!m_lists.empty() && (token.mark == ',' || token.mark == ';')) {
            m_lists.back().addComma(token.place, token.mark == ';');
        } else if (!m_lists.empty() && token.mark != ':') {
            closeList();
        }
    }

    void closeList()
    {
        const bool isElement = m_lists.size() > 1 && m_lists.end()[-2].openKey().isEmpty();
        ListValue value = m_lists.back().close(isElement);
        m_lists.pop_back();
        // The digits of an element or an object are judged with those of the list around it.
        if (!isElement && !value.object && !value.digits.isEmpty())
            m_part.unusedTexts.emplace_back(value.place, std::exchange(value.digits, {}));
        deliver(std::move(value));
    }

    void takeScalar(const Token& token)
    {
        ListValue value{.kind = ListValue::Scalar, .place = token.place, .text = token.text};
        // Outside quotes, 5.000000 is a number. A row has nine characters or more, and no exponent.
        if (token.kind == Token::String || (token.text.size() >= 9 && !token.text.contains('e')))
            value.boards = boardsIn(token.text, token.place, m_lists.empty() ? nullptr : &value.row);
        if (value.boards.empty() && token.text.size() > shortestBoardLike)
            m_part.unusedTexts.emplace_back(token.place, token.text);
        deliver(std::move(value));
    }

    /// Whether `test` holds for the key of some open list.
    bool isUnder(auto test) const { return std::ranges::any_of(m_lists, test, &BracketList::openKey); }

    bool isInField() const
    {
        return !m_field.isEmpty()
               && isUnder([&](const QString& key) { return key.compare(m_field, Qt::CaseInsensitive) == 0; });
    }

    void deliver(ListValue value)
    {
        if (!m_lists.empty()) {
            m_lists.back().add(std::move(value));
            if (m_lists.back().heldCount() > mostHeld)
                emitEarly();
        } else if (value.object) {
            m_part.findings += std::exchange(m_onThisLine, {});
            m_part.findings += m_objects.add(*std::move(value.object));
        } else if (value.row) {
            m_part.rows.push_back(*std::move(value.row));
        } else if (!value.boards.empty()) {
            m_part.findings += m_objects.flush();
            ++m_listsOnThisLine;
            m_onThisLine += std::move(value.boards);
        }
    }

    /// Passes on the boards of a collection that is too long to hold.
    void emitEarly()
    {
        const bool isOtherField = !m_field.isEmpty() && m_field.toUInt() == 0 && !isInField()
                                  && !m_lists.back().holdsRecords()
                                  && isUnder(std::not_fn(&QString::isEmpty));
        if (isOtherField || (!isInField() && isUnder(namesASolution))) {
            // Solutions that come first are held, in case there turn out to be no puzzles.
            if (isOtherField || m_emittedEarly)
                std::ignore = m_lists.back().takeClosed();
            return;
        }
        m_emittedEarly = true;
        m_part.findings += m_objects.flush();
        m_part.findings += std::exchange(m_onThisLine, {});
        for (BracketList& list : m_lists) {
            m_part.findings += list.takeClosed();
            list.markEmittedEarly();
        }
    }

    QString m_field;
    Tokenizer m_tokenizer{[this](Token token) { take(std::move(token)); }};
    std::vector<BracketList> m_lists; ///< the open lists, innermost last
    std::optional<Token> m_held;      ///< a value, unless a colon comes next and makes it a key
    RecordList m_objects{m_field};    ///< objects outside any list, as in JSON Lines
    Findings m_onThisLine;            ///< this line's other boards outside any list
    int m_listsOnThisLine = 0;
    DocumentPart m_part;
    bool m_midLine = false;
    bool m_emittedEarly = false;
};

} // namespace

std::unique_ptr<DocumentReader> readerOfLists(const QString& field)
{
    return std::make_unique<BracketReader>(field);
}

bool opensList(const Piece& piece)
{
    const std::string_view head = piece.bytes.substr(0, 4096);
    if (head.find_first_of("[{(") == std::string_view::npos)
        return false;
    // Matches a bracket, outside quotes and comments, that ends the line or is followed by another bracket, a
    // string, a key or values.
    static const QRegularExpression opening(
        R"(^((?:[^"#/]|"[^"]*"|/(?!/))*?)(?:[\[{]\s*(?:($)|#|/[/*]|[\[{("']|\w+\s*:)|)"
        R"([\[{(]\s*(?:(?:[-+\d.e]+|null|None|NaN|nan|['"].?['"]|[_*?xX])[\s,]+){3}))");
    // A bracket that ends the line is code only after one of these. Otherwise it is the end of a title.
    static const QRegularExpression code(
        R"(^\s*$|[=:(),\]]|\b(?:class|struct|namespace|interface|object|enum|impl|mod|return|else|do|try|static|vec)\b)");
    const auto match = opening.match(normalised(decodeLine(head)));
    if (!match.hasMatch() || (match.capturedStart(2) >= 0 && !match.captured(1).contains(code)))
        return false;
    const Line before = classify(match.captured(1), piece.line);
    const bool followsRow =
        before.kind == Line::GridRow && before.row.fields.size() >= 5 && !before.text.trimmed().isEmpty();
    return before.kind != Line::Boards && !followsRow;
}

} // namespace sudoku::io
