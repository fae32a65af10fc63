#include "ui/list/list_export.h"

#include "core/words/board_words.h"
#include "core/words/mark_words.h"
#include "core/words/read_words.h"

namespace sudoku::ui {

namespace {

/// A spreadsheet would run text that starts like a formula, quoted or not; an apostrophe keeps it text.
QByteArray csvText(const QString& text)
{
    if (text.isEmpty())
        return {};
    QString safe = printable(text);
    if (const QString start = safe.trimmed().left(1);
        !start.isEmpty() && QStringView(u"=+-@").contains(start))
        safe.prepend('\'');
    return '"' + safe.replace('"', "\"\"").toUtf8() + '"';
}

QByteArrayList verdictFields(const io::Record& record)
{
    if (record.error)
        return {"error", "", "", csvText(ReadWords::placeAndCause(*record.error))};
    const Verdict verdict = verdictOf(record.board);
    const std::size_t duplicates = verdict == Verdict::Conflict ? findConflicts(record.board).size() : 0;
    return {BoardWords::keyword(verdict), QByteArray::number(duplicates),
            QByteArray::number(record.board.filledCount()), ""};
}

QByteArrayList markFields(const io::Record& record, const Assignment& assignment)
{
    if (record.error)
        return {"error", ""};
    const Marking marking = markingOf(record.board, assignment.puzzle);
    QStringList feedback = MarkWords::feedback(marking, record.board, assignment.puzzle);
    if (const int doubts = static_cast<int>(record.doubts.size()) + assignment.doubtCount; doubts > 0)
        feedback.prepend(BoardWords::capitalised(BoardWords::doubtNote(doubts)) + '.');
    return {MarkWords::keyword(marking.mark), csvText(feedback.join(' '))};
}

} // namespace

QByteArray toCsv(const ListModel& list, const QString& documentName)
{
    const Assignment* assignment = list.assignment();
    // The byte order mark is what tells Excel that names are UTF-8.
    QByteArray csv = "\xEF\xBB\xBF"
                     "file,board,line,title,verdict,duplicates,filled,error,warnings";
    csv += assignment ? ",mark,feedback\r\n" : "\r\n";
    for (int row = 0; row < list.rowCount(); ++row) {
        const Item item = list.rows().item(list.indexAt(row));
        const io::Record record = item.record();
        const bool isFromFile = item.origin && !item.origin->file.isEmpty();
        const QString file = isFromFile ? item.origin->file : documentName;
        const qsizetype number = isFromFile ? item.origin->number : list.indexAt(row) + 1;
        QByteArrayList fields{csvText(record.part.isEmpty() ? file : file + '/' + record.part),
                              QByteArray::number(number), QByteArray::number(record.line),
                              csvText(record.title)};
        fields << verdictFields(record) << csvText(ReadWords::sentences(record.warnings).join("; "));
        if (assignment)
            fields << markFields(record, *assignment);
        csv += fields.join(',') + "\r\n";
    }
    return csv;
}

} // namespace sudoku::ui
