#include "core/io/records/bracket_reader.h"

#include <QRegularExpression>

namespace sudoku::io {

namespace {

/// Enough to name a 25x25 board, and to hold any real record. The rest is only counted.
constexpr std::size_t mostKept = 1000;

} // namespace

struct BracketReader::List {
    Place place;
    bool parenthesised = false;
    qint64 recordsBefore = 0;

    // As a list of values
    Fields values;
    qint64 valueCount = 0;
    bool afterValue = false;
    // As a list of rows
    Output grids;
    Run run{grids};
    std::optional<Row> firstRow;
    qint64 rowCount = 0;
    bool allRowsNamed = true;
    // As an object
    std::vector<Member> members;
    bool inMember = false;

    void addValue(const Field& value)
    {
        if (values.size() < mostKept)
            values.push_back(value);
        ++valueCount;
    }
};

BracketReader::BracketReader(Assembler& assembler, Output& output, FieldPicker& picker)
    : m_assembler(assembler)
    , m_output(output)
    , m_picker(picker)
    , m_tokenizer([this](Token token) { take(std::move(token)); })
{
}

BracketReader::~BracketReader() = default;

bool BracketReader::opensList(const Piece& piece)
{
    const std::string_view head = piece.bytes.substr(0, 4096);
    if (std::ranges::none_of(head, [](char c) { return c == '[' || c == '{' || c == '('; }))
        return false;
    // Outside quotes and comments: a bracket that ends the line, or that another, a string, a key or values
    // follow.
    static const QRegularExpression opening(
        R"(^((?:[^"#/]|"[^"]*"|/(?!/))*?)(?:[\[{]\s*(?:$|#|/[/*]|[\[{("']|\w+\s*:)|)"
        R"([\[{(]\s*(?:(?:[-+\d.e]+|null|None|NaN|nan|['"].?['"]|[_*?xX])[\s,]+){3}))");
    const QString text = normalised(decodeLine(head));
    const auto match = opening.match(text);
    if (!match.hasMatch())
        return false;
    const Line before = classify(match.captured(1), piece.line);
    const bool followsRow =
        before.kind == Line::GridRow && before.row.fields.size() >= 5 && !before.text.trimmed().isEmpty();
    return before.kind != Line::Boards && !followsRow;
}

std::optional<ReadError> BracketReader::add(const Piece& piece)
{
    m_midLine = !piece.endsLine;
    m_tokenizer.add(piece);
    if (!isOpen() && m_held)
        takeValue(*std::exchange(m_held, std::nullopt));
    return m_fatal;
}

std::optional<ReadError> BracketReader::finish() const
{
    if (m_lists.empty())
        return std::nullopt;
    // A text that was cut off may have lost part of its last board, so what is still open is not read.
    return ReadError{Cause::Unclosed, m_lists.back()->place};
}

void BracketReader::take(Token token)
{
    if (m_fatal)
        return;
    const std::optional<Token> held = std::exchange(m_held, std::nullopt);
    List* list = m_lists.empty() ? nullptr : m_lists.back().get();
    if (held && token.kind == Token::Colon && list) {
        list->inMember = list->members.size() < mostKept;
        if (list->inMember)
            list->members.push_back({.name = held->text, .place = held->place});
        return;
    }
    if (held)
        takeValue(*held);

    if (token.kind == Token::Word || token.kind == Token::String) {
        m_held = std::move(token);
    } else if (token.kind == Token::Open && m_lists.size() == deepestNesting) {
        m_fatal = {Cause::NestedTooDeep, token.place};
    } else if (token.kind == Token::Open) {
        List& opened = *m_lists.emplace_back(std::make_unique<List>());
        opened.place = token.place;
        opened.parenthesised = token.text == "(";
        opened.recordsBefore = m_output.total();
    } else if (token.kind == Token::Close && list) {
        close();
    } else if (token.kind == Token::Comma && list) {
        if (!std::exchange(list->afterValue, false))
            list->addValue({.place = token.place});
        list->inMember = false;
    }
}

void BracketReader::takeValue(const Token& token)
{
    if (!m_lists.empty()) {
        List& list = *m_lists.back();
        list.afterValue = true;
        if (list.inMember)
            list.members.back().text = token.text;
        else
            list.addValue(Field::parse(normalised(token.text), token.place));
    }
    // Outside quotes, 5.000000 is a number; a row or a board has at least nine characters and no exponent.
    if (token.text.size() < 5
        || (token.kind == Token::Word && (token.text.size() < 9 || token.text.contains('e'))))
        return;
    std::optional<Row> row;
    deliverBoards(boardsIn(token.text, token.place, &row));
    if (row && !m_lists.empty())
        deliverRow(*std::move(row), false);
}

void BracketReader::close()
{
    const std::unique_ptr<List> list = std::move(m_lists.back());
    m_lists.pop_back();

    if (!list->members.empty()) {
        if (std::ranges::any_of(list->members, [](const Member& member) { return !member.boards.empty(); }))
            m_assembler.settle();
        m_picker.pick(std::move(list->members), m_lists.size(), m_output);
    }
    if (list->rowCount > 0)
        closeRows(*list);
    else if (m_output.total() == list->recordsBefore)
        closeValues(*list);

    if (m_lists.empty())
        return;
    List& parent = *m_lists.back();
    parent.afterValue = true;
    // A member that held a collection is no field of a record.
    if (parent.inMember && m_output.total() > list->recordsBefore && parent.members.back().boards.empty())
        parent.members.back().name.clear();
}

void BracketReader::closeValues(const List& list)
{
    Row row{.line = list.place.line, .fields = list.values};
    if (list.valueCount < (list.parenthesised ? 8 : 4) || !isRow(row))
        return;
    if (list.valueCount < shortestBoardLike)
        deliverRow(std::move(row), false);
    else if (list.valueCount == std::ssize(row.fields))
        deliverBoards({boardOf(row.fields)});
    else
        deliverBoards({Record::failed({Cause::ValueCount, list.place, list.valueCount})});
}

void BracketReader::closeRows(List& list)
{
    // A few named lists of numbers are data about the boards, such as "sizes": [1, 2, 3, 4, 5]. A lone row
    // may be one of nine that are each wrapped in something.
    if (list.rowCount == 1 && !(list.allRowsNamed && m_lists.empty())
        && m_output.total() == list.recordsBefore) {
        deliverRow(*std::move(list.firstRow), list.allRowsNamed);
    } else if (list.rowCount >= 5 || !list.allRowsNamed) {
        list.run.end();
        deliverBoards(list.grids.takeAll());
    }
}

void BracketReader::deliverRow(Row row, bool named)
{
    row.kind = Row::Cells;
    if (m_lists.empty()) {
        m_assembler.addRow(std::move(row));
        return;
    }
    List& list = *m_lists.back();
    list.allRowsNamed = list.allRowsNamed && (named || list.inMember);
    if (list.rowCount++ == 0)
        list.firstRow = row;
    list.run.add(std::move(row));
    if (!list.grids.empty())
        emitBoards(list.grids.takeAll());
}

void BracketReader::deliverBoards(std::list<Record> boards)
{
    if (!m_lists.empty() && m_lists.back()->inMember) {
        std::list<Record>& held = m_lists.back()->members.back().boards;
        held.splice(held.end(), boards);
    } else if (!boards.empty()) {
        // Rows among boards are broken boards, whose errors must come in their place.
        if (!m_lists.empty() && !m_lists.back()->allRowsNamed) {
            m_lists.back()->run.end();
            boards.splice(boards.begin(), m_lists.back()->grids.takeAll());
        }
        emitBoards(std::move(boards));
    }
}

void BracketReader::emitBoards(std::list<Record> boards)
{
    QStringList keys;
    for (const auto& list : m_lists) {
        if (list->inMember)
            keys << list->members.back().name;
    }
    if (!keys.isEmpty() && m_picker.wantsOtherThan(keys))
        return;
    m_assembler.settle();
    for (Record& record : boards)
        m_output.add(std::move(record));
}

} // namespace sudoku::io
