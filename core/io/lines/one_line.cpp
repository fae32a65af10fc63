#include "core/io/lines/line.h"

#include <QRegularExpression>

namespace sudoku::io {

namespace {

using Tokens = std::span<const QStringView>;

/// Requires seven in eight, so that a hash or a UUID beside a board is not taken for a broken board.
bool isNearlyAllCells(QStringView word)
{
    return std::ranges::count_if(word, isCellCharacter) * 8 >= word.size() * 7;
}

bool isBoardLike(QStringView word)
{
    const auto isDigit = [](QChar c) { return c >= '1' && c <= '9'; };
    return word.size() >= shortestBoardLike && isNearlyAllCells(word)
           && (word.size() > 70 || std::ranges::any_of(word, isDigit));
}

/// In a link, 81 digits may be part of a longer name, as in sudoku-5300….html, or end a sentence.
QStringView withinLink(QStringView word)
{
    static const QRegularExpression digits(R"((?<!\d)\d{81}(?!\d))");
    const auto match = digits.match(word.toString());
    return match.hasMatch() && std::ranges::any_of(word, [](QChar c) { return c.isLetter() || c == '0'; })
               ? word.sliced(match.capturedStart(), cellCount)
               : word;
}

Span spanOf(QStringView line, Tokens groups, qint64 number)
{
    Fields cells;
    cells.reserve(cellCount);
    for (const QStringView group : groups)
        appendCharacters(cells, group, placeIn(line, group, number));
    Span span{groups.front().begin() - line.begin(), groups.back().end() - line.begin(), boardOf(cells)};
    const bool even = groups.size() == 1 || std::ranges::count(groups, 9, &QStringView::size) == 9;
    if (!even && cells.size() == cellCount)
        span.finding = Finding::failed({Cause::UnevenGroups, cells.front().place});
    return span;
}

/// How many of `words`, from the first, are the rows of one board.
std::size_t groupCount(Tokens words)
{
    const auto isGroup = [](QStringView word) {
        return word.size() >= 8 && word.size() <= 10 && isNearlyAllCells(word);
    };
    const auto ascends = [](QStringView word) {
        return word.front() > '0' && std::ranges::adjacent_find(word, std::greater_equal()) == word.end();
    };
    const Tokens groups(words.begin(), std::ranges::find_if_not(words, isGroup));
    if (groups.size() < 7 || std::ranges::all_of(groups, ascends)) // ascending groups are candidates
        return 0;
    if (std::ranges::count(groups, 9, &QStringView::size) * 2 <= std::ssize(groups)
        || std::ranges::all_of(groups,
                               [](QStringView word) { return word.sliced(1).startsWith(u".000000"); }))
        return 0;
    return groups.size() == 18 ? 9 : groups.size();
}

std::vector<Span> findUnseparated(QStringView line, qint64 number)
{
    const bool link = line.contains(u"://") || line.contains(u"www.");
    const QList<QStringView> all = splitWhere(line, [&](qsizetype at) {
        return (!isCellCharacter(line[at]) && !line[at].isLetter()) || (link && line[at] == '?');
    });
    std::vector<Span> spans;
    for (Tokens words(all.constData(), all.size()); !words.empty();) {
        const std::size_t groups = groupCount(words.first(std::min<std::size_t>(words.size(), 19)));
        const QStringView word = words[0].size() > cellCount && link ? withinLink(words[0]) : words[0];
        if (groups > 0)
            spans.push_back(spanOf(line, words.first(groups), number));
        else if (isBoardLike(word))
            spans.push_back(spanOf(line, {&word, 1}, number));
        words = words.subspan(std::max<std::size_t>(groups, 1));
    }
    return spans;
}

/// Returns the 81 cells among `fields`, less any id or rating at either end; or an empty span.
std::span<const Field> cellsAmong(std::span<const Field> fields)
{
    const auto isBeside = [](const Field& field) {
        return field.kind == Field::Other || (field.kind == Field::Number && field.symbol != '-');
    };
    while (fields.size() > cellCount && isBeside(fields.front()))
        fields = fields.subspan(1);
    while (fields.size() > cellCount
           && (isBeside(fields.back())
               || (fields.back().kind == Field::Empty && countOf(fields, Field::Empty) == 1)))
        fields = fields.first(fields.size() - 1);

    if (fields.size() == std::size_t{2} * cellCount) {
        const Record puzzle = boardOf(fields.first(cellCount)).record;
        const Record solution = boardOf(fields.last(cellCount)).record;
        if (!solution.error && completes(solution.board, puzzle.board))
            return fields.first(cellCount);
    }
    const bool isBoard =
        fields.size() == cellCount && std::ranges::count_if(fields, isBeside) < cellCount / 2;
    return isBoard ? fields : std::span<const Field>();
}

std::optional<Span> separatedIn(QStringView line, QStringView part, qint64 number)
{
    QString text = part.toString();
    std::ranges::replace_if(text, [](QChar c) { return c == '[' || c == ']'; }, u' ');
    Row row = splitRow(text, number);
    const qsizetype offset = part.begin() - line.begin();
    for (Field& field : row.fields)
        field.place.column += static_cast<int>(offset);

    if (row.framed && row.fields.size() == cellCount + 2)
        row.fields = Fields(row.fields.begin() + 1, row.fields.end() - 1);

    const std::span<const Field> cells = cellsAmong(row.fields);
    if (cells.empty())
        return std::nullopt;
    const Field* after = cells.data() + cells.size();
    const bool toEnd = after == row.fields.data() + row.fields.size() || after->kind == Field::Digit;
    const qsizetype begin = cells.data() == row.fields.data() ? offset : cells.front().place.column - 1;
    return Span{begin, toEnd ? offset + part.size() : after->place.column - 2, boardOf(cells)};
}

std::vector<Span> findSeparated(QStringView line, qint64 number)
{
    constexpr qsizetype shortest = cellCount - 1; // an empty board is its separators alone
    if (line.size() < shortest)
        return {};
    const std::optional<Span> whole = separatedIn(line, line, number);
    if (whole && !whole->finding.record.error)
        return {*whole};
    // The values may have one separator, and the fields beside them another.
    for (const QChar outer : QStringView(u"\t;,:| ")) {
        std::vector<Span> spans;
        for (const QStringView part : splitAt(line, outer)) {
            if (part.size() < shortest || part.size() == line.size())
                continue;
            if (auto span = separatedIn(line, part, number))
                spans.push_back(*span);
            else if (spans.empty() && std::ssize(splitRow(part, number).fields) >= shortestBoardLike)
                break; // a broken board: its solution must not be read in its place
        }
        if (!spans.empty())
            return spans;
    }
    return whole ? std::vector{*whole} : std::vector<Span>();
}

/// Finds boards of separated values before a one-word board, such as a puzzle before its solution.
std::vector<Span> separatedBefore(QStringView text, qint64 number)
{
    while (text.endsWith(' ') || text.endsWith('"'))
        text.chop(1);
    if (!text.isEmpty() && isOneOf(text.back(), u",;\t|"))
        text.chop(1);
    std::vector<Span> spans = findSeparated(text, number);
    if (!spans.empty() || text.size() < cellCount)
        return spans;
    // A few values too many or too few make a broken board. Its solution must not be read in its place.
    const Fields fields = splitRow(text, number).fields;
    const qsizetype cells =
        std::ssize(fields) - countOf(fields, Field::Other) - countOf(fields, Field::Number);
    if (std::abs(cells - cellCount) <= 9 && countOf(fields, Field::Digit) > 0)
        spans.push_back({0, text.size(), Finding::failed({Cause::ValueCount, {number}, std::ssize(fields)})});
    return spans;
}

void addRounded(std::vector<Span>& spans, QStringView line, qint64 number)
{
    if (!isOneOf('+', line))
        return;
    static const QRegularExpression rounded(R"((?<![\w.])\d(?:[.,]\d+)?[eE]\+(?:[5-7]\d|80)(?!\d))");
    for (const auto& match : rounded.globalMatch(line.toString())) {
        const Place place{number, static_cast<int>(match.capturedStart()) + 1};
        const auto overlaps = [&](const Span& span) {
            return span.begin < match.capturedEnd() && match.capturedStart() < span.end;
        };
        if (std::ranges::none_of(spans, overlaps))
            spans.push_back({match.capturedStart(), match.capturedEnd(),
                             Finding::failed({Cause::Rounded, place, 0, match.captured()})});
        if (spans.size() > cellCount)
            break;
    }
    std::ranges::sort(spans, {}, &Span::begin);
}

/// HoDoKu writes + before each digit that was placed, and lists eliminations after the board.
std::optional<Span> hodokuBoard(QStringView line, qint64 number)
{
    static const QRegularExpression board(R"((?:^|:)((?:\+?[1-9]|[.0]){81})(?::|\s*$))");
    const bool mayBeOne =
        line.size() >= cellCount && line.size() < 2000 && (line.startsWith(':') || isOneOf('+', line));
    const auto match = mayBeOne ? board.match(line.toString()) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return std::nullopt;
    Fields cells;
    appendCharacters(cells, match.captured(1).remove('+'),
                     {number, static_cast<int>(match.capturedStart(1)) + 1});
    const bool isLibraryLine = line.startsWith(':');
    return Span{isLibraryLine ? 0 : match.capturedStart(1),
                isLibraryLine ? line.size() : match.capturedEnd(1), boardOf(cells)};
}

} // namespace

std::vector<Span> findBoards(QStringView line, qint64 number)
{
    if (line.size() < shortestBoardLike && !isOneOf('+', line))
        return {};
    if (std::optional<Span> span = hodokuBoard(line, number))
        return {*std::move(span)};
    std::vector<Span> spans = findUnseparated(line, number);
    const std::vector<Span> separated = spans.empty()
                                            ? findSeparated(line, number)
                                            : separatedBefore(line.first(spans.front().begin), number);
    spans.insert(spans.begin(), separated.begin(), separated.end());
    if (const QStringView word = line.trimmed();
        spans.empty() && word.size() == cellCount && hasUnknownMark(word))
        spans.push_back(spanOf(line, {&word, 1}, number));
    addRounded(spans, line, number);
    return spans;
}

} // namespace sudoku::io
