#include "core/io/audit/leftovers.h"

#include "core/io/cells/field.h"
#include "core/io/comma/comments.h"

#include <algorithm>
#include <utility>

namespace sudoku::io {

namespace {

/// No puzzle with a unique solution has fewer clues.
constexpr int fewestDigits = 17;
/// This is two thirds of a board. A shorter run may be a date, a hash or a horizontal rule.
constexpr int shortestRun = 54;
/// Fewer lines are a caption or a line of statistics.
constexpr int fewestLines = 4;
/// The rows of a grid share their few words, such as "row" and "empty". Prose and a solver's log have more
/// different letters than this.
constexpr qsizetype mostLetters = 12;
/// This is enough, as the recognisers decide about a line within a thousand rows and their gaps.
constexpr std::size_t mostWaiting = 4096;

/// Whether the line says that it holds locks, doubts, notes or a solution, and so is not a board to check.
bool explainsItself(QStringView text)
{
    text = text.trimmed();
    return isStateLine(text) || text.left(16).contains(u"solution", Qt::CaseInsensitive);
}

QString digitsIn(QStringView text)
{
    return text.toString().removeIf([](QChar c) { return c.digitValue() <= 0; });
}

/// Adds the new ones among `letters` to `known`. Stops once there are more than `mostLetters`.
QString withLetters(QString known, QStringView letters)
{
    for (const QChar c : letters) {
        if (known.size() <= mostLetters && c.isLetter() && !known.contains(c.toLower()))
            known += c.toLower();
    }
    return known;
}

/// Whether the text has a long run of cell characters, with nothing but separators among them.
bool holdsBoardLikeRun(QStringView text)
{
    int cells = 0;
    int digits = 0;
    int numberLength = 0;
    bool isNumbers = false;
    for (const QChar c : text) {
        // Measurements such as 12.5, 147, 23 are not cells. A word of nine or more may be a row.
        const bool inNumber = c.isDigit() || c == '.';
        const bool isSeparator = c.isSpace() || isOneOf(c, u",;:|[]{}\"'");
        isNumbers = isNumbers || (isSeparator && numberLength > 1 && numberLength < 8);
        numberLength = inNumber ? numberLength + 1 : 0;
        if (c.isLetter() && c != 'x' && c != 'o') {
            cells = digits = 0;
            isNumbers = false;
        } else if (!isSeparator) {
            ++cells;
            digits += static_cast<int>(c.isDigit() && c != '0');
        }
        if (cells >= shortestRun && digits >= fewestDigits && (!isNumbers || numberLength >= shortestRun))
            return true;
    }
    return false;
}

/// Whether the line may be a board with a word or letter for each empty cell. A hash has too many digits.
bool isDigitsAndOneWord(QStringView text, int digits)
{
    const qsizetype letters = withLetters({}, text).size();
    return letters > 0 && letters <= mostLetters / 2 && digits <= cellCount
           && text.size() >= std::max(cellCount, 2 * digits);
}

} // namespace

bool looksLikeABoard(QStringView text)
{
    // A document's loose digits arrive as one string, with no separators.
    if (std::ranges::all_of(text, [](QChar c) { return c.digitValue() > 0; }))
        return text.size() >= fewestDigits;
    Leftovers lines;
    qint64 number = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (!lines.see(++number, line.toString()).isEmpty())
            return true;
    }
    return !lines.use(number + 1, number + 1).isEmpty();
}

Leftovers::Outline Leftovers::outlineOf(qint64 line, QStringView text)
{
    Outline outline{line};
    qsizetype wordStart = 0;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        if (at < text.size() && text[at].isLetter())
            continue;
        outline.digits += static_cast<int>(at < text.size() && text[at].digitValue() > 0);
        // A letter by itself is a label or a mark.
        if (at - wordStart > 1)
            outline.letters = withLetters(std::move(outline.letters), text.sliced(wordStart, at - wordStart));
        wordStart = at + 1;
    }
    if (outline.digits > 0 && explainsItself(text))
        return {line};
    if (outline.digits >= fewestDigits
        && (holdsBoardLikeRun(text) || isDigitsAndOneWord(text, outline.digits)))
        outline.run = digitsIn(text.left(1000));
    return outline;
}

QList<Place> Leftovers::see(qint64 line, const QString& text)
{
    // Nearly every line with a digit will be used, so a short one is summarised only if it is not.
    constexpr qsizetype longestKept = 500;
    if (text.size() <= longestKept
        && std::ranges::any_of(text, [](QChar c) { return c >= '1' && c <= '9'; })) {
        m_waiting.push_back({.line = line, .text = text});
    } else if (Outline outline = outlineOf(line, text);
               outline.digits > 0 || (!outline.letters.isEmpty() && !isEmpty())) {
        m_waiting.push_back(std::move(outline));
    }

    QList<Place> found;
    if (m_waiting.size() > mostWaiting)
        judgeOldest(found);
    return found;
}

QList<Place> Leftovers::use(qint64 first, qint64 last, const Board& board)
{
    m_neighbours = {m_neighbours[1], board};
    QList<Place> found;
    while (!m_waiting.empty() && m_waiting.front().line < first)
        judgeOldest(found);
    endStretch(found);
    while (!m_waiting.empty() && m_waiting.front().line <= last)
        m_waiting.pop_front();
    return found;
}

void Leftovers::judgeOldest(QList<Place>& found)
{
    Outline& oldest = m_waiting.front();
    const Outline outline = oldest.text.isEmpty() ? std::move(oldest) : outlineOf(oldest.line, oldest.text);
    m_waiting.pop_front();
    QString letters = withLetters(m_stretch.letters, outline.letters);
    if (letters.size() > mostLetters || outline.run) {
        endStretch(found);
        letters = outline.letters;
    }
    const auto isRepeated = [&](const Board& board) {
        return outline.run == digitsIn(QString::fromStdString(board.toLine()));
    };
    if (outline.run && std::ranges::none_of(m_neighbours, isRepeated))
        found.append(Place{outline.line});
    else if (!outline.run && letters.size() <= mostLetters && outline.digits > 0)
        m_stretch = {m_stretch.lines == 0 ? outline.line : m_stretch.firstLine, m_stretch.lines + 1,
                     m_stretch.digits + outline.digits, letters};
}

void Leftovers::endStretch(QList<Place>& found)
{
    const Stretch stretch = std::exchange(m_stretch, {});
    if (stretch.lines >= fewestLines && stretch.digits >= fewestDigits)
        found.append(Place{stretch.firstLine});
}

} // namespace sudoku::io
