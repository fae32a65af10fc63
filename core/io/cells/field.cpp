#include "core/io/cells/field.h"

#include <QStringList>

#include <cmath>
#include <utility>

namespace sudoku::io {

namespace {

bool isAsciiDigit(QChar c)
{
    return c >= '0' && c <= '9';
}

QChar counterpart(QChar c)
{
    constexpr std::array<std::pair<QStringView, char16_t>, 6> lookalikes{{
        {u"─━┄┅┈┉╌╍═‐‑‒–—−", u'-'},
        {u"│┃┆┇┊┋╎╏║", u'|'},
        {u"·•∙⋅・。", u'.'},
        {u"“”", u'"'},
        {u"、", u','},
        {u"\uFEFF\u200B\x1A", u' '}, // 0x1A ends a DOS file
    }};
    for (const auto& [forms, ascii] : lookalikes) {
        if (forms.contains(c))
            return ascii;
    }
    if (c >= u'！' && c <= u'～')
        return QChar(c.unicode() - u'！' + '!');
    if (c >= u'─' && c <= u'╿') // the rest of the box-drawing characters
        return u'+';
    return c.isSpace() ? u' ' : c;
}

/// Takes off spaces, quotes, a spreadsheet's ="5" and Markdown's **5**.
QStringView unwrapped(QStringView text)
{
    text = text.trimmed();
    if (text.startsWith(u"=\""))
        text = text.sliced(1);
    while (text.size() >= 2 && text.front() == text.back() && isOneOf(text.front(), u"\"'`*")) {
        if (text.front() == '*' && text.count('*') == text.size())
            break;
        text = text.sliced(1, text.size() - 2).trimmed();
    }
    return text;
}

std::optional<double> wholeNumber(QStringView text)
{
    if (!isAsciiDigit(text.front()) && !(isOneOf(text.front(), u"+-") && isAsciiDigit(text[1])))
        return std::nullopt;
    bool isNumber = false;
    const double value = text.toString().replace(',', '.').toDouble(&isNumber);
    // Between semicolons or tabs, 5,0 is 5.0; but 5,000 may be five thousand.
    if (!isNumber || value != std::floor(value) || text.endsWith(u",000") || text.endsWith(','))
        return std::nullopt;
    return value;
}

bool isWordForEmpty(QStringView text)
{
    static const QStringList words{"null", "none", "nan", "nil", "NA", "N/A", "<NA>", "np.nan"};
    return words.contains(text, Qt::CaseInsensitive);
}

Field character(QChar c, Place place)
{
    if (c >= '1' && c <= '9')
        return {Field::Digit, c.toLatin1(), place};
    if (c == 'x' || c == 'X')
        return {Field::Cross, 'x', place, c};
    if (c == ' ')
        return {Field::Space, ' ', place};
    if (isCellCharacter(c))
        return {Field::Mark, c.toLatin1(), place};
    return {Field::Other, c.toLatin1(), place, c};
}

} // namespace

Field Field::parse(QStringView text, Place place)
{
    const QStringView value = unwrapped(text);
    if (value.isEmpty())
        return {Empty, 0, place};
    place.column += static_cast<int>(value.data() - text.data());
    if (value.size() == 1)
        return character(value.front(), place);
    if (isWordForEmpty(value))
        return {Mark, 'n', place};
    if (const auto number = wholeNumber(value)) {
        if (*number >= 0 && *number <= 9)
            return character(QChar(u'0' + static_cast<int>(*number)), place);
        return {Number, *number == -1 ? '-' : '\0', place, value.toString()};
    }
    const auto last =
        std::find_if(value.rbegin(), value.rend(), [](QChar c) { return c.isLetterOrNumber(); });
    return {Other, last == value.rend() ? '\0' : last->toLatin1(), place, value.toString()};
}

bool Field::isCandidateList() const
{
    return kind == Number
           && std::ranges::all_of(text, [&](QChar c) { return c >= '1' && c <= '9' && text.count(c) == 1; });
}

bool Field::isSpreadsheetError() const
{
    return kind == Other
           && ((text.startsWith('#') && (text == u"#N/A" || text.endsWith('!') || text.endsWith('?')))
               || text.startsWith(u"Err:"));
}

QString normalised(QString text)
{
    const auto isUnusual = [](QChar c) {
        return static_cast<char16_t>(c.unicode() - ' ') > 0x7F - ' ' && c != '\t';
    };
    if (std::ranges::count_if(std::as_const(text), isUnusual) > 0) // else the text stays shared
        std::ranges::transform(text, text.begin(),
                               [&](QChar c) { return isUnusual(c) ? counterpart(c) : c; });
    return text;
}

bool hasUnknownMark(QStringView text)
{
    const auto mark = std::ranges::find_if_not(text, isAsciiDigit);
    if (mark == text.end() || isCellCharacter(*mark) || isOneOf(*mark, u" \t,;|"))
        return false;
    const qsizetype marks = text.count(*mark);
    return marks > 1 && marks < text.size()
           && marks + std::ranges::count_if(text, isAsciiDigit) == text.size();
}

void appendCharacters(Fields& fields, QStringView text, Place place)
{
    for (const QChar c : text) {
        fields.push_back(character(c, place));
        ++place.column;
    }
}

} // namespace sudoku::io
