#include "core/io/documents/bracket_reader.h"

#include "core/io/documents/bracket_list.h"
#include "core/io/lines/line_reader.h"

#include <QRegularExpression>

namespace sudoku::io {

namespace {

/// Past this many boards a list is a collection, whatever else is in it, and its boards need not be held.
constexpr std::size_t mostHeld = 64;

/// Whether a bracket at the end of a line after `prefix` is code, and not the end of a title.
bool isCode(const QString& prefix)
{
    static const QRegularExpression code(
        R"(^\s*$|[=:(),\]]|\b(?:class|struct|namespace|interface|object|enum|impl|mod|return|else|do|try|static|vec)\b)");
    return prefix.contains(code);
}

/// If `boards` is exactly a puzzle and its solution, returns the puzzle. Otherwise returns them all.
Findings withoutSolution(Findings boards)
{
    if (boards.size() != 2 || !boards[0].isBoard() || !boards[1].isBoard()
        || boards[0].record.board == boards[1].record.board)
        return boards;
    for (const int solution : {1, 0}) {
        if (completes(boards[solution].record.board, boards[1 - solution].record.board))
            return {boards[1 - solution]};
    }
    return boards;
}

} // namespace

BracketReader::BracketReader(QString field)
    : m_field(std::move(field))
    , m_tokenizer([this](Token token) { take(std::move(token)); })
    , m_objects(m_field)
{
}

BracketReader::~BracketReader() = default;

bool BracketReader::opensList(const Piece& piece)
{
    const std::string_view head = piece.bytes.substr(0, 4096);
    if (std::ranges::all_of(std::array{'[', '{', '('},
                            [&](char c) { return head.find(c) == std::string_view::npos; }))
        return false;
    // Matches a bracket, outside quotes and comments, that ends the line or is followed by another bracket, a
    // string, a key or values.
    static const QRegularExpression opening(
        R"(^((?:[^"#/]|"[^"]*"|/(?!/))*?)(?:[\[{]\s*(?:($)|#|/[/*]|[\[{("']|\w+\s*:)|)"
        R"([\[{(]\s*(?:(?:[-+\d.e]+|null|None|NaN|nan|['"].?['"]|[_*?xX])[\s,]+){3}))");
    const auto match = opening.match(normalised(decodeLine(head)));
    if (!match.hasMatch() || (match.capturedStart(2) >= 0 && !isCode(match.captured(1))))
        return false;
    const Line before = classify(match.captured(1), piece.line);
    const bool followsRow =
        before.kind == Line::GridRow && before.row.fields.size() >= 5 && !before.text.trimmed().isEmpty();
    return before.kind != Line::Boards && !followsRow;
}

DocumentPart BracketReader::add(const Piece& piece)
{
    m_midLine = !piece.endsLine;
    m_tokenizer.add(piece);
    if (!isOpen() && m_held)
        takeScalar(*std::exchange(m_held, std::nullopt));
    // Two lists on a line are the columns of a table, and the second may be the solution.
    if (!isOpen() || m_onThisLine.size() > mostHeld) {
        Findings boards = std::exchange(m_onThisLine, {});
        m_part.findings +=
            std::exchange(m_listsOnThisLine, 0) == 2 ? withoutSolution(std::move(boards)) : std::move(boards);
    }
    return std::exchange(m_part, {});
}

DocumentPart BracketReader::flush()
{
    return {m_objects.flush()};
}

DocumentPart BracketReader::finish()
{
    DocumentPart part = flush();
    part.findings += std::exchange(m_onThisLine, {});
    if (m_lists.empty())
        return part;
    // A text that was cut off may have lost part of its last board, so only what was closed is read.
    for (const auto& list : m_lists) {
        part.findings += list->takeClosed();
        if (namesASolution(list->openKey()))
            break;
    }
    part.fatal = {Cause::Unclosed, m_lists.back()->place()};
    return part;
}

void BracketReader::take(Token token)
{
    if (m_part.fatal)
        return;
    if (token.kind == Token::Comment) {
        m_part.unusedTexts.emplace_back(token.place, std::move(token.text));
        return;
    }
    const std::optional<Token> held = std::exchange(m_held, std::nullopt);
    BracketList* list = m_lists.empty() ? nullptr : m_lists.back().get();
    if (held && token.kind == Token::Colon && list) {
        list->addKey(held->text, held->place);
        return;
    }
    if (held)
        takeScalar(*held);

    if (token.kind == Token::Word || token.kind == Token::String) {
        m_held = std::move(token);
    } else if (token.kind == Token::Open) {
        open(token);
    } else if (token.kind == Token::Close && list) {
        ListValue value = list->close(m_lists.size() > 1 && m_lists[m_lists.size() - 2]->openKey().isEmpty());
        m_lists.pop_back();
        deliver(std::move(value));
    } else if (token.kind == Token::Comma && list) {
        list->addComma(token.place, token.text == ";");
    }
}

void BracketReader::takeScalar(const Token& token)
{
    ListValue value{.kind = ListValue::Scalar, .place = token.place, .text = token.text};
    // Outside quotes, 5.000000 is a number; a row or a board has at least nine characters and no exponent.
    if (token.kind == Token::String || (token.text.size() >= 9 && !token.text.contains('e')))
        value.boards = boardsIn(token.text, token.place, m_lists.empty() ? nullptr : &value.row);
    if (value.boards.empty() && token.text.size() > shortestBoardLike)
        m_part.unusedTexts.emplace_back(token.place, token.text);
    deliver(std::move(value));
}

void BracketReader::open(const Token& token)
{
    if (m_lists.size() == deepestNesting) {
        m_part.fatal = {Cause::NestedTooDeep, token.place};
        return;
    }
    // Inside the field that the user asked for, nested records choose their own board field.
    const bool isWithinField = std::ranges::any_of(m_lists, [&](const auto& list) {
        return list->openKey().compare(m_field, Qt::CaseInsensitive) == 0;
    });
    m_lists.push_back(
        std::make_unique<BracketList>(token.place, token.text == "(", isWithinField ? QString() : m_field));
}

void BracketReader::deliver(ListValue value)
{
    for (const auto& [place, digits] : std::exchange(value.looseDigits, {}))
        m_part.unusedTexts.emplace_back(place, digits);
    if (!m_lists.empty()) {
        m_lists.back()->add(std::move(value));
        if (m_lists.back()->heldCount() > mostHeld)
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

void BracketReader::emitEarly()
{
    const auto isUnder = [&](auto test) {
        return std::ranges::any_of(m_lists, [&](const auto& list) { return test(list->openKey()); });
    };
    const bool isAsked = !m_field.isEmpty() && isUnder([&](const QString& key) {
        return key.compare(m_field, Qt::CaseInsensitive) == 0;
    });
    const bool isOtherField = !m_field.isEmpty() && m_field.toUInt() == 0 && !isAsked
                              && !m_lists.back()->holdsRecords()
                              && isUnder([](const QString& key) { return !key.isEmpty(); });
    if (isOtherField || (!isAsked && isUnder(namesASolution))) {
        // Solutions that come first are held, in case there turn out to be no puzzles.
        if (isOtherField || m_emittedEarly)
            std::ignore = m_lists.back()->takeClosed();
        return;
    }
    m_emittedEarly = true;
    m_part.findings += m_objects.flush();
    m_part.findings += std::exchange(m_onThisLine, {});
    for (const auto& list : m_lists) {
        m_part.findings += list->takeClosed();
        list->markEmittedEarly();
    }
}

} // namespace sudoku::io
