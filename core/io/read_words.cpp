#include "core/io/read_words.h"

#include "core/io/board_words.h"

namespace sudoku::io {

QString ReadWords::cause(const ReadError& error)
{
    return wordsFor(error, {.translates = true});
}

QString ReadWords::causeInEnglish(const ReadError& error)
{
    return wordsFor(error, {.translates = false});
}

QString ReadWords::Translate::operator()(const char* text, const char* comment, int count) const
{
    return translates ? QCoreApplication::translate("sudoku::io::ReadWords", text, comment, count)
                      : QString(text).replace("%n", QString::number(count));
}

QString ReadWords::wordsFor(const ReadError& error, Translate tr)
{
    const bool fromFile = error.cause != Cause::CannotRead && error.cause != Cause::BadXml;
    const QString text =
        printable(fromFile && error.text.size() > 40 ? error.text.left(40) + u'…' : error.text);
    const int count = static_cast<int>(error.count);
    switch (error.cause) {
    case Cause::CannotRead:
        return tr("cannot be read: %1").arg(text);
    case Cause::NotAFile:
        return tr("a pipe or a device, not a file");
    case Cause::EmptyFile:
        return tr("the file is empty");
    case Cause::NoBoard:
        return tr("no board found");
    case Cause::Workbook:
        return tr("an Excel workbook: save it as CSV, or copy the nine rows and paste them");
    case Cause::Archive:
        return tr(
            "a compressed archive or an office document: unpack it, or copy the nine rows and paste them");
    case Cause::Image:
        return tr("an image: a board can be read only from text");
    case Cause::Pdf:
        return tr("a PDF document: a board can be read only from text");
    case Cause::Binary:
        return tr("binary data, not text");
    case Cause::BadXml:
        return tr("the XML is not well formed: %1").arg(text);
    case Cause::LineTooLong:
        return tr("the line is longer than the limit of %1 MiB").arg(longestLine >> 20);
    case Cause::DocumentTooLarge:
        return tr("the document is larger than the limit of %1 MiB").arg(largestDocument >> 20);
    case Cause::NestedTooDeep:
        return tr("the nesting is deeper than the limit of %1").arg(deepestNesting);
    case Cause::RowLength:
        return (count == 1 ? tr("line %1 has 1 value, a row needs 9")
                           : tr("line %1 has %n values, a row needs 9", nullptr, count))
            .arg(error.place.line);
    case Cause::RowCount:
        return count == 1 ? tr("1 row, a board needs 9") : tr("%n rows, a board needs 9", nullptr, count);
    case Cause::RowsLeftOver:
        return (count == 1 ? tr("1 row is left over") : tr("%n rows are left over", nullptr, count)) + ": "
               + tr("a row is missing or extra somewhere, so earlier boards may be out of step");
    case Cause::StrayGap:
        return tr("an empty line or a rule inside a band of three rows");
    case Cause::OtherSize:
        return tr("a %1x%1 board, and only 9x9 is supported").arg(count);
    case Cause::ValueCount:
        return tr("%n values, a board needs 81", nullptr, count);
    case Cause::LostZeros:
        return tr("%n digits: leading zeros may have been lost", nullptr, count);
    case Cause::UnevenGroups:
        return tr("81 values in groups, but not nine groups of nine");
    case Cause::Rounded:
        return tr("%1: a spreadsheet rounded this board to a number").arg(text);
    case Cause::TwoRowReadings:
        return tr("two readings: the board may start at line %1 or at line %2; remove the empty rows that are not part of it")
            .arg(error.count)
            .arg(error.other);
    case Cause::TwoFieldReadings:
        return tr("two readings: the board may start at field %1 or at field %2 of each row; remove the columns that are not part of it")
            .arg(error.count)
            .arg(error.other);
    case Cause::Unclosed:
        return tr("what opens here is never closed: the text may have been cut off");
    case Cause::NoSuchField:
        return tr("the record has no field \"%1\"").arg(text);
    case Cause::NoBoardInField:
        return tr("no board in field \"%1\"").arg(text);
    case Cause::MoveLog:
        return tr("the move log is not replayed: this is the board before those moves");
    case Cause::Misfits:
        return tr("some locks or notes no longer fit the grid, and were left out");
    case Cause::UnreadField:
        return tr("field \"%1\" holds another board, which is not read").arg(text);
    case Cause::NotACell:
        return tr("\"%1\" is neither a digit nor an empty cell").arg(text);
    case Cause::OutOfRange:
        return tr("%1 is outside the range 1 to 9").arg(text);
    }
    return {};
}

QString ReadWords::placeAndCause(const ReadError& error)
{
    if (error.place.line == 0 || (error.cause <= Cause::Binary && error.place.line == 1)) // the whole input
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
