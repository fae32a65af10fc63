#include "core/io/read_words.h"

#include "core/io/board_words.h"

namespace sudoku::io {

QString ReadWords::cause(const ReadError& error)
{
    const QString text = printable(error.text);
    const int count = static_cast<int>(error.count);
    switch (error.cause) {
    case Cause::CannotRead:
        return tr("cannot be read: %1").arg(text);
    case Cause::EmptyFile:
        return tr("the file is empty");
    case Cause::NoBoard:
        return tr("no board found");
    case Cause::RowLength:
        return (count == 1 ? tr("line %1 has 1 value, a row needs 9")
                           : tr("line %1 has %n values, a row needs 9", nullptr, count))
            .arg(error.place.line);
    case Cause::RowCount:
        return count == 1 ? tr("1 row, a board needs 9") : tr("%n rows, a board needs 9", nullptr, count);
    case Cause::NotACell:
        return tr("\"%1\" is neither a digit nor an empty cell").arg(text);
    case Cause::OutOfRange:
        return tr("%1 is outside the range 1 to 9").arg(text);
    }
    return {};
}

QString ReadWords::placeAndCause(const ReadError& error)
{
    if (error.place.line == 0)
        return BoardWords::capitalised(cause(error));
    return tr("Line %1, column %2: %3").arg(error.place.line).arg(error.place.column).arg(cause(error));
}

QString printable(QString text)
{
    for (QChar& c : text) {
        const char16_t code = c.unicode();
        const bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        if (c == '\t')
            c = ' ';
        else if (c.category() == QChar::Other_Control || reorders)
            c = QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace sudoku::io
