#pragma once

#include "core/io/record.h"

#include <algorithm>
#include <span>
#include <vector>

namespace sudoku::io {

/// One value of a row. What some kinds mean depends on the rest of the board, so boardOf() decides that.
struct Field {
    enum Kind : std::uint8_t {
        Digit,
        Mark,   ///< . 0 _ * - ? null None NaN
        Empty,  ///< nothing between two separators
        Space,  ///< in a row of exactly nine characters
        Filler, ///< in a row of nothing but dashes, which may be a rule
        Cross,  ///< x or X
        Number, ///< a whole number outside 0 to 9
        Other,
        Taken, ///< in a block of a sheet that has been read
    };

    Kind kind = Empty;
    char symbol = 0; ///< the digit or mark; of other text, its last letter or digit, which may be a label
    Place place;
    QString text; ///< only for the kinds that can be an error
    bool isFormula = false;

    /// `text` must be normalised, and may have spaces and quotes around it. `place` is where it starts.
    static Field parse(QStringView text, Place place);

    bool isEmptyMark() const { return kind == Mark || kind == Empty || kind == Space || kind == Filler; }
    bool isMinusOne() const { return kind == Number && symbol == '-'; }
    /// Several different digits, such as 129.
    bool isCandidateList() const;
    /// Such as #N/A or #REF!
    bool isSpreadsheetError() const;
};

/// The sizes of Sudoku that are named as such when they are refused.
inline constexpr std::array otherSides{4, 6, 12, 16, 25};

using Fields = std::vector<Field>;

inline qsizetype countOf(std::span<const Field> fields, Field::Kind kind)
{
    return std::ranges::count(fields, kind, &Field::kind);
}

/// Replaces full-width forms, other spaces, dashes, dots and box-drawing characters by their ASCII
/// counterparts, one for one, so that columns stay as they are.
QString normalised(QString text);

/// Whether the character is a cell where cells have no separator.
bool isCellCharacter(QChar c);

/// Whether the text is digits and, several times, one character that is neither a cell nor a separator: cells
/// whose mark for empty is not known, such as "53oo7oooo". They get an error; as a title they would be lost.
bool hasUnknownMark(QStringView text);

/// Appends a field for each character of `text`, which starts at `place`.
void appendCharacters(Fields& fields, QStringView text, Place place);

/// Where `part` of `line` starts.
inline Place placeIn(QStringView line, QStringView part, qint64 number)
{
    return {number, static_cast<int>(part.data() - line.data()) + 1};
}

} // namespace sudoku::io
