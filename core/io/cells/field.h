#pragma once

#include "core/io/record.h"

#include <algorithm>
#include <span>
#include <vector>

namespace sudoku::io {

/// One value of a row. The meaning of some kinds depends on the whole board, so boardOf() decides it.
struct Field {
    enum Kind : std::uint8_t {
        Digit,
        Mark,   ///< . 0 _ * - ? null None NaN
        Empty,  ///< nothing between two separators
        Space,  ///< a space in a row of exactly nine characters
        Filler, ///< a mark in a row of nothing but dashes, which may be a rule
        Cross,  ///< x or X
        Number, ///< a whole number outside 0 to 9
        Other,
        Taken, ///< a cell of a sheet's block that has already been read
    };

    Kind kind = Empty;
    char symbol = 0; ///< the digit or mark; for other text, its last letter or digit, as a label
    Place place;
    QString text; ///< only for the kinds that can be an error
    bool isFormula = false;

    /// `text` must be normalised, and may have spaces and quotes around it. `place` is where it starts.
    static Field parse(QStringView text, Place place);

    bool isEmptyMark() const { return kind == Mark || kind == Empty || kind == Space || kind == Filler; }
    bool isWord() const { return kind == Other && text.size() > 1; }
    bool isMinusOne() const { return kind == Number && symbol == '-'; }
    /// Whether the field is several different digits, such as 129.
    bool isCandidateList() const;
    /// Whether the field is an error value such as #N/A or #REF!
    bool isSpreadsheetError() const;
};

/// The side lengths of other Sudoku sizes, which get an error of their own.
inline constexpr std::array otherSides{4, 6, 12, 16, 25};

using Fields = std::vector<Field>;

inline qsizetype countOf(std::span<const Field> fields, Field::Kind kind)
{
    return std::ranges::count(fields, kind, &Field::kind);
}

/// Replaces full-width forms, other spaces, dashes, dots and box-drawing characters by their ASCII
/// counterparts, one for one, so that columns stay as they are.
QString normalised(QString text);

/// Whether `set` contains `c`. For a short set, this is faster than a call of QStringView::contains().
inline bool isOneOf(QChar c, QStringView set)
{
    return std::ranges::find(set, c) != set.end();
}

inline bool consistsOf(QStringView text, QStringView characters)
{
    return std::ranges::all_of(text, [&](QChar c) { return isOneOf(c, characters); });
}

/// Whether the character is a cell where cells have no separator.
inline bool isCellCharacter(QChar c)
{
    return (c >= '0' && c <= '9') || c == '.' || c == '_' || c == '*' || c == '-' || c == '?' || c == 'x'
           || c == 'X';
}

/// Whether the text is digits and one repeated character that is neither a cell nor a separator, as in
/// "53oo7oooo". Such cells have an unknown mark for empty. They must get an error, not pass for a title.
bool hasUnknownMark(QStringView text);

/// Appends a field for each character of `text`, which starts at `place`.
void appendCharacters(Fields& fields, QStringView text, Place place);

/// Returns the place at which `part`, a view into `line`, starts.
inline Place placeIn(QStringView line, QStringView part, qint64 number)
{
    return {number, static_cast<int>(part.data() - line.data()) + 1};
}

} // namespace sudoku::io
