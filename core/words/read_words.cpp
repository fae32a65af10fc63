#include "core/words/read_words.h"

#include "core/io/input_files.h"
#include "core/words/board_words.h"

namespace sudoku {

QString ReadWords::wordsFor(const io::Diagnostic& error, bool translates)
{
    // This stands in for the class's tr(), under that name so that lupdate finds the texts.
    const auto tr = [translates](const char* text, const char* comment = nullptr, int count = -1) {
        return translates ? QCoreApplication::translate("sudoku::ReadWords", text, comment, count)
                          : QString(text).replace("%n", QString::number(count));
    };
    const QString text = printable(error.text.size() > 40 ? error.text.left(40) + u'…' : error.text);
    const QString reason = printable(error.text.left(200));
    const int count = static_cast<int>(error.count);
    switch (error.cause) {
    case io::Cause::CannotRead:
        return tr("cannot be read: %1").arg(reason);
    case io::Cause::Recorded:
        return printable(error.text);
    case io::Cause::NotAFile:
        return tr("a pipe or a device, not a file");
    case io::Cause::LinkedFolder:
        return tr("a link to a folder, which is not followed: open it by itself");
    case io::Cause::NoFiles:
        return tr("it holds no files");
    case io::Cause::EmptyFolder:
        return tr("an empty folder");
    case io::Cause::MarkingFile:
        return tr("a marking file: open it by itself in the window, sudoku-validator");
    case io::Cause::EmptyFile:
        return tr("the file is empty");
    case io::Cause::NoBoard:
        return tr("no board found");
    case io::Cause::OldWorkbook:
        return tr(
            "an old or binary Excel workbook (.xls or .xlsb): save it as .xlsx, or copy the nine rows and paste them");
    case io::Cause::HangulDocument:
        return tr("a Hangul document (.hwp or .hwpx): copy the grid and paste it");
    case io::Cause::FlatWorkbook:
        return tr("an office document in flat XML, such as .fods: save it as .ods or .xlsx");
    case io::Cause::WordDocument:
        return tr("a Word or Writer document: copy the grid and paste it");
    case io::Cause::OtherOfficeDocument:
        return tr(
            "an office document of a kind that is not read: save it as .xlsx, or copy the grid and paste it");
    case io::Cause::UnknownCompression:
        return tr("it is compressed by a method that is not read, such as Deflate64: unpack the zip first");
    case io::Cause::OtherArchive:
        return tr("a compressed archive that is not a zip: unpack it first");
    case io::Cause::Encrypted:
        return tr("it is encrypted: save or unpack it without its password");
    case io::Cause::DamagedArchive:
        return reason.isEmpty() ? tr("a damaged or incomplete zip archive or workbook")
                                : tr("a damaged zip archive or workbook: %1").arg(reason);
    case io::Cause::NotBuiltIn:
        return tr("this format needs %1, and the program was built without it").arg(reason);
    case io::Cause::Binary:
        return tr("binary data, not text; if it is UTF-16 with no byte order mark, save it as UTF-8");
    case io::Cause::BadXml:
        return tr("the XML is not well formed: %1").arg(reason);
    case io::Cause::UnknownPictureFormat:
        return tr("a picture in the %1 format, which cannot be decoded here: save it as JPEG or PNG")
            .arg(error.text);
    case io::Cause::DamagedPicture:
        return tr("a damaged or incomplete picture or PDF document");
    case io::Cause::NoGrid:
        return tr("no 9x9 grid was found in the picture");
    case io::Cause::Crossword:
        return tr("a grid of letters or black squares, not a Sudoku");
    case io::Cause::Jigsaw:
        return tr("the grid’s regions are not 3x3 boxes, and only the standard rules are supported");
    case io::Cause::CutOffGrid:
        return tr("a grid is cut off by the edge of the picture, and was not read");
    case io::Cause::PictureTooLarge:
        return tr("it is larger than the limit of %1 MiB: save it at a smaller size").arg(error.count >> 20);
    case io::Cause::TooManyPixels:
        return tr("it is larger than the limit of %1 megapixels: save it at a smaller size")
            .arg(error.count / 1'000'000);
    case io::Cause::TooManyPages:
        return tr("it has more pages than the limit of %1: split it").arg(io::mostPages);
    case io::Cause::OtherGridCutOff:
        return tr("another grid is cut off by the edge of the picture, and was not read");
    case io::Cause::OtherGridUnread:
        return tr("the picture has another grid, which could not be read as a Sudoku");
    case io::Cause::GridMayBeShifted:
        return tr("the grid’s frame is not clear, so the board may be a row or a column off");
    case io::Cause::PencilMarks:
        return count == 1 ? tr("pencil marks were left out in 1 cell")
                          : tr("pencil marks were left out in %n cells", nullptr, count);
    case io::Cause::Doubtful:
        return tr("doubtful cells: %1").arg(error.text);
    case io::Cause::AllDoubtful:
        return tr("the whole board was saved as doubtful, and has not been confirmed");
    case io::Cause::Withdrawn:
        return tr(
            "a row is missing or extra somewhere in this stack of boards, so this one may be out of step");
    case io::Cause::NotUtf8:
        return tr("some text here is not UTF-8, so its letters are wrong: save the file as UTF-8");
    case io::Cause::NameNotUtf8:
        return tr(
            "the name is not UTF-8, so its letters may be wrong: unpack the zip where it was made, or pack it with UTF-8 names");
    case io::Cause::LineTooLong:
        return tr("the line is longer than the limit of %1 MiB").arg(io::longestLine >> 20);
    case io::Cause::DocumentTooLarge:
        return tr("the document is larger than the limit of %1 MiB").arg(io::largestDocument >> 20);
    case io::Cause::NestedTooDeep:
        return tr("the nesting is deeper than the limit of %1").arg(io::deepestNesting);
    case io::Cause::TooManyAttributes:
        return tr("an element has more attributes than the limit of %1").arg(io::mostAttributes);
    case io::Cause::TooManyMembers:
        return tr("the archive has more files than the limit of %1").arg(io::mostMembers);
    case io::Cause::MemberTooLarge:
        return tr("unpacked, it is larger than the limit of %1 MiB").arg(io::largestMember >> 20);
    case io::Cause::ArchiveTooLarge:
        return tr("unpacked, the archive is larger than the limit of %1 GiB").arg(io::mostUnpacked >> 30);
    case io::Cause::PipedArchiveTooLarge:
        return tr("the archive is larger than the limit of %1 MiB for a pipe: give it as a file")
            .arg(io::largestPipedArchive >> 20);
    case io::Cause::ArchiveTooDeep:
        return tr("archives are nested deeper than the limit of %1").arg(io::deepestArchive);
    case io::Cause::SheetTooLarge:
        return tr("the sheet is larger than the limit of %1 cells").arg(io::mostSheetCells);
    case io::Cause::PageTooLarge:
        return tr("the page is past the limit of %1 MiB, or has too many tags: copy the table and paste it")
            .arg(io::largestPage >> 20);
    case io::Cause::RowLength:
        return (count == 1 ? tr("line %1 has 1 value, a row needs 9")
                           : tr("line %1 has %n values, a row needs 9", nullptr, count))
            .arg(error.place.line);
    case io::Cause::RowCount:
        return count == 1 ? tr("1 row, a board needs 9") : tr("%n rows, a board needs 9", nullptr, count);
    case io::Cause::Withdrawal:
        return tr("a row is missing or extra somewhere, so the answers for the %n boards before this place, from line %1 on, are withdrawn",
                  nullptr, count)
            .arg(error.other);
    case io::Cause::BlockSize:
        return tr("the digits span %1 by %2 cells, and a board needs 9 by 9")
            .arg(error.count)
            .arg(error.other);
    case io::Cause::OutOfStep:
        return tr(
            "this board breaks the regular spacing of the others, so a row or a column of it may have been lost");
    case io::Cause::EdgesUnknown:
        return tr(
            "an outer row or column of the board is empty, so its edges are not known: draw a border round it");
    case io::Cause::OtherSize:
        return tr("a %1x%1 board, and only 9x9 is supported").arg(count);
    case io::Cause::ValueCount:
        return tr("%n values, a board needs 81", nullptr, count);
    case io::Cause::LostZeros:
        return tr("%n digits: leading zeros may have been lost", nullptr, count);
    case io::Cause::UnevenGroups:
        return tr("81 values in groups, but not nine groups of nine");
    case io::Cause::Rounded:
        return tr("%1: a spreadsheet rounded this board to a number").arg(text);
    case io::Cause::TwoRowReadings:
        return tr("two readings: the board may start at line %1 or at line %2; remove the empty rows that are not part of it")
            .arg(error.count)
            .arg(error.other);
    case io::Cause::TwoFieldReadings:
        return tr("two readings: the board may start at field %1 or at field %2 of each row; remove the columns that are not part of it")
            .arg(error.count)
            .arg(error.other);
    case io::Cause::Unclosed:
        return tr("what opens here is never closed: the text may have been cut off");
    case io::Cause::NoSuchField:
        return tr("the record has no field \"%1\"").arg(text);
    case io::Cause::NoBoardInField:
        return tr("no board in field \"%1\"").arg(text);
    case io::Cause::NotABoard:
        return tr("\"%1\" stands in a list of boards, and is none").arg(text);
    case io::Cause::NotACell:
        return tr("\"%1\" is neither a digit nor an empty cell").arg(text);
    case io::Cause::OutOfRange:
        return tr("%1 is outside the range 1 to 9").arg(text);
    case io::Cause::MoveLog:
        return tr("the move log is not replayed: this is the board before those moves");
    case io::Cause::Misfits:
        return tr("some locks or notes no longer fit the grid, and were left out");
    case io::Cause::UnreadField:
        return tr("field \"%1\" holds another board, which is not read").arg(text);
    case io::Cause::LeftOver:
        return tr("something here looks like a board, and was not read");
    case io::Cause::LoneRow:
        return tr("this looks like a row, and belongs to no board");
    case io::Cause::FormulaBlock:
        return tr("a block of formulas is not read, since the workbook has a typed board");
    case io::Cause::HeaderAsRow:
        return tr(
            "this may be a header, and was taken as the first row; if it is one, there are only 8 rows");
    case io::Cause::EmptyField:
        return tr("an empty field was taken as an empty cell, though a value may have been lost");
    case io::Cause::Candidates:
        return tr("numbers of several digits were taken as the candidates of empty cells");
    case io::Cause::OrderAssumed:
        return tr("the order of the 81 values is not evident, and was taken to be row by row");
    case io::Cause::HiddenBoard:
        return tr("a hidden board is here, and was not read");
    case io::Cause::SmallCell:
        return tr("this digit stands in a smaller cell than the others, and may be a note");
    case io::Cause::StyleNotFollowed:
        return tr("a colour or a style rule may hide or show a digit here");
    case io::Cause::PictureInCell:
        return tr("this cell holds a picture, which was not read: a digit may be missing");
    case io::Cause::FieldsMayBeLost:
        return tr("the page has fields to type in, and the browser may not have copied what was typed");
    case io::Cause::UndrawnEntries:
        return tr(
            "something that was typed on this page could not be drawn, so digits may be missing: print it to a new PDF");
    case io::Cause::EdgesAssumed:
        return tr("an outer row or column is empty, so the board's edges were taken from what is around it");
    }
    return {};
}

QString ReadWords::placeAndCause(const io::Diagnostic& error)
{
    const bool isOfWholeInput =
        error.place.line == 0 || (error.kind() == io::Kind::InputError && error.place.line == 1);
    if (isOfWholeInput)
        return BoardWords::capitalised(cause(error));
    if (error.inSheet)
        return tr("%1, row %2, column %3: %4")
            .arg(printable(error.part.section('/', -1)), QString::number(error.place.line),
                 QString::number(error.place.column), cause(error));
    // "Column" would be taken for the board's.
    if (error.place.column == 1)
        return tr("Line %1: %2").arg(QString::number(error.place.line), cause(error));
    return tr("Line %1, character %2: %3").arg(error.place.line).arg(error.place.column).arg(cause(error));
}

QStringList ReadWords::sentences(const QList<io::Diagnostic>& warnings)
{
    QStringList all;
    for (const io::Diagnostic& warning : warnings)
        all << placeAndCause(warning);
    return all;
}

QString printable(QString text)
{
    text = io::withoutRawBytes(std::move(text));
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

} // namespace sudoku
