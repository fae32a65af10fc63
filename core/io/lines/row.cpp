#include "core/io/lines/row.h"

#include <QRegularExpression>

#include <functional>

namespace sudoku::io {

namespace {

/// Splits the line at spaces, box lines, brackets and stray separators.
QList<QStringView> tokensOf(QStringView line)
{
    return splitWhere(line, [&](qsizetype at) {
        const bool exponent = at > 0 && line[at] == '+' && line[at - 1].toLower() == 'e';
        return !line[at].isDigit() && !exponent && isOneOf(line[at], u" \t|,;:!+=[]");
    });
}

/// Whether the tokens are runs of cells, as in "53..7...." and "A |53.|.7.|...|", and not one cell each.
bool areGroups(const QList<QStringView>& tokens)
{
    const auto ofSize = [&](qsizetype size) { return std::ranges::count(tokens, size, &QStringView::size); };
    if (tokens.size() == 1) {
        return (std::ranges::count_if(tokens[0], isCellCharacter) * 2 > tokens[0].size() && ofSize(1) == 0)
               || (ofSize(9) == 1 && hasUnknownMark(tokens[0]));
    }
    qsizetype nonCellCharacters = 0;
    for (const QStringView token : tokens)
        nonCellCharacters += token.size() - std::ranges::count_if(token, isCellCharacter);
    if (tokens.size() == 2)
        return ofSize(1) == 1 && tokens[1].size() >= 8 && nonCellCharacters <= 2;
    return nonCellCharacters <= 2
           && ((tokens.size() <= 5 && ofSize(3) >= 2 && ofSize(3) * 2 > tokens.size()) || ofSize(3) == 27);
}

/// Stars that stand exactly where the box lines belong are box lines, not empty cells.
void dropStarredLines(Fields& fields)
{
    if (fields.size() != 11 && fields.size() != 13)
        return;
    Fields cells;
    for (std::size_t position = fields.size() == 11 ? 1 : 0; const Field& field : fields) {
        if (position++ % 4 != 0)
            cells.push_back(field);
        else if (field.symbol != '*')
            return;
    }
    fields = std::move(cells);
}

Row splitLoosely(QStringView line, qint64 number)
{
    QList<QStringView> tokens = tokensOf(line);
    Row row{.line = number, .separated = !areGroups(tokens)};
    // 5.0 or 5.000000e+00 alone on a line is a number, but 5.0000000 could be nine cells.
    if (tokens.size() == 1 && ((tokens[0].size() == 3 && tokens[0].endsWith('0')) || tokens[0].contains('+'))
        && tokens[0].indexOf('.') == 1)
        row.separated = true;
    row.fields.reserve(9);
    for (const QStringView token : tokens) {
        if (row.separated)
            row.fields.push_back(Field::parse(token, placeIn(line, token, number)));
        else
            appendCharacters(row.fields, token, placeIn(line, token, number));
    }
    dropStarredLines(row.fields);
    return row;
}

Row splitBy(QStringView line, qint64 number, QChar separator)
{
    QList<QStringView> parts = splitAt(line, separator);
    Row row{.line = number};
    if (separator == '|') {
        row.framed = parts.first().trimmed().isEmpty() && parts.last().trimmed().isEmpty();
        // Among fields that are padded with spaces, a doubled bar is one heavy line.
        if (line.contains(u" || "))
            parts.erase(
                std::remove_if(parts.begin() + 1, parts.end() - 1, std::mem_fn(&QStringView::isEmpty)),
                parts.end() - 1);
    }
    row.fields.reserve(parts.size());
    for (const QStringView part : parts) {
        if (!isOneOf('|', part)) {
            row.fields.push_back(Field::parse(part, placeIn(line, part, number)));
            continue;
        }
        for (const QStringView token : tokensOf(part)) // box lines within a separated row
            row.fields.push_back(Field::parse(token, placeIn(line, token, number)));
    }
    return row;
}

/// A row that a spreadsheet kept in one cell has quotes round all of it.
QString withoutOuterQuotes(QStringView line)
{
    static const QRegularExpression quoted(R"re(^(\s*)"([^"]{5,})"[\s|,;:!+=\[\]]*$)re");
    return line.count('"') == 2 ? line.toString().replace(quoted, R"(\1 \2)") : line.toString();
}

/// Splits a row in which an empty cell is a space, so that only its width tells where the cells are.
std::optional<Row> splitByPosition(QStringView line, qint64 number)
{
    // Each c stands for a digit or a space.
    static constexpr std::array<QStringView, 5> forms{u"ccccccccc", u"|ccc|ccc|ccc|", u"|c c c|c c c|c c c|",
                                                      u"| c c c | c c c | c c c |",
                                                      u"| c  c  c | c  c  c | c  c  c |"};
    const QStringView text = isOneOf('|', line) ? line.trimmed() : line;
    const auto fits = [](QChar c, QChar wanted) {
        return wanted == 'c' ? isOneOf(c, u" 123456789") : c == wanted;
    };
    const auto form = std::ranges::find(forms, text.size(), &QStringView::size);
    if (form == forms.end() || !std::ranges::equal(text, *form, fits) || isOneOf('\t', line))
        return std::nullopt;
    Row row{.line = number, .separated = false};
    for (qsizetype at = form->indexOf('c'); at >= 0; at = form->indexOf('c', at + 1))
        appendCharacters(row.fields, text.sliced(at, 1), placeIn(line, text.sliced(at), number));
    return row;
}

/// Splits rows of nine characters that stand side by side, and puts an empty field between them.
std::optional<Row> splitNeighbours(QStringView line, qint64 number)
{
    const QList<QStringView> tokens = line.size() >= 19 ? tokensOf(line) : QList<QStringView>();
    const auto isRow = [](QStringView token) {
        return token.size() == 9 && std::ranges::all_of(token, isCellCharacter);
    };
    if (tokens.size() < 2 || tokens.size() > 3 || !std::ranges::all_of(tokens, isRow) || isOneOf(',', line))
        return std::nullopt;
    Row row{.line = number, .separated = false};
    for (const QStringView token : tokens) {
        if (!row.fields.empty())
            row.fields.emplace_back();
        appendCharacters(row.fields, token, placeIn(line, token, number));
    }
    return row;
}

Row splitCells(QStringView line, qint64 number)
{
    if (std::optional<Row> row = splitByPosition(line, number))
        return *std::move(row);
    if (std::optional<Row> row = splitNeighbours(line, number))
        return *std::move(row);

    const QString text = withoutOuterQuotes(line);
    const auto scoreOf = [](const Row& row) { return row.width() - 2 * countOf(row.fields, Field::Other); };
    std::optional<Row> best;
    for (const QChar separator : QStringView(u";\t,|")) {
        // Up to six bars, or up to three other separators, are only box lines or the gaps between boxes.
        const qsizetype count = text.count(separator) - (separator == '|' && text.contains(u" || ") ? 4 : 0);
        if (count < (separator == '|' ? 7 : 4))
            continue;
        if (Row row = splitBy(text, number, separator); !best || scoreOf(row) > scoreOf(*best))
            best = std::move(row);
    }
    if (best && countOf(best->fields, Field::Other) == 0)
        return *std::move(best);

    // Tabs that only indent, or doubled bars round boxes, look like separators but leave cells together.
    Row loose = splitLoosely(text, number);
    // The rows of a small board have few separators, and its empty cells must still be counted.
    if (!best && loose.fields.size() < 5 && text.count(',') >= 2)
        return splitBy(text, number, ',');
    if (!best
        || (loose.fields.size() == 9 && countOf(loose.fields, Field::Other) == 0 && !isOneOf(',', text)
            && !isOneOf(';', text) && countOf(best->fields, Field::Other) >= 3))
        return loose;
    return *std::move(best);
}

} // namespace

Row splitRow(QStringView line, qint64 number)
{
    // This is the commonest row, as in Project Euler's file, and needs no search for a separator.
    if (line.size() == 9 && std::ranges::all_of(line, isCellCharacter)) {
        Row row{.line = number, .separated = false};
        row.fields.reserve(9);
        appendCharacters(row.fields, line, {number});
        return row;
    }
    // A label such as "1." or "Row 1:" becomes a field of its own, and the finder sees whether the labels
    // count up.
    static const QRegularExpression labelled(R"(^\s*(?:[Rr](?:ow)? ?)?([0-9A-Ia-i])(?:[.)]\s+|:\s*))");
    const QStringView start = line.left(10);
    if (isOneOf(':', start) || (isOneOf(' ', start) && start.contains(u". ")) || isOneOf(')', start)) {
        if (const auto match = labelled.match(start.toString()); match.hasMatch()) {
            Row row = splitCells(
                QString(match.capturedEnd(), ' ') + line.sliced(match.capturedEnd()).toString(), number);
            if (row.fields.size() == 9) {
                row.fields.insert(row.fields.begin(), Field::parse(match.capturedView(1), {number}));
                return row;
            }
        }
    }
    return splitCells(line, number);
}

QList<QStringView> splitAt(QStringView text, QChar separator)
{
    QList<QStringView> parts;
    parts.reserve(9);
    qsizetype start = 0;
    bool atStart = true;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        if (at == text.size() || text[at] == separator) {
            if (separator != ' ' || at > start)
                parts << text.sliced(start, at - start);
            start = at + 1;
            atStart = true;
        } else if (text[at] == '"' && (atStart || text[at - 1] == '"')) {
            at = std::max(at, text.indexOf('"', at + 1));
            atStart = false;
        } else if (text[at] != ' ') {
            atStart = false;
        }
    }
    return parts;
}

std::optional<char> fillerOf(const Row& row)
{
    const auto first =
        std::ranges::find_if(row.fields, [](const Field& field) { return field.kind != Field::Empty; });
    if (first == row.fields.end())
        return row.fields.size() >= 5 ? std::optional<char>(0) : std::nullopt;
    const char filler = first->symbol;
    const auto isFiller = [&](const Field& field) { return field.symbol == filler && field.isEmptyMark(); };
    const bool isFilled = isOneOf(QChar::fromLatin1(filler), u"-*_ ")
                          && row.width() - countOf(row.fields, Field::Empty) == 9
                          && std::ranges::count_if(row.fields, isFiller) == 9;
    return isFilled ? std::optional(filler) : std::nullopt;
}

} // namespace sudoku::io
