#include "ui/list/list_export.h"

#include "core/homework/csv.h"
#include "core/homework/gradebook.h"
#include "core/io/record_source.h"
#include "core/words/board_words.h"
#include "core/words/mark_words.h"
#include "core/words/read_words.h"

namespace sudoku::ui {

namespace {

QByteArrayList verdictFields(const io::Record& record)
{
    if (record.error)
        return {"error", "", "", csvText(ReadWords::placeAndCause(*record.error))};
    const Verdict verdict = verdictOf(record.board);
    const std::size_t duplicates = verdict == Verdict::Conflict ? findConflicts(record.board).size() : 0;
    return {BoardWords::keyword(record.state()), QByteArray::number(duplicates),
            QByteArray::number(record.board.filledCount()), ""};
}

QByteArrayList markFields(const io::Record& record, const Assignment& assignment)
{
    if (record.error)
        return {"error", ""};
    const Marking marking = markingOf(record.state(), assignment);
    const QStringList feedback = MarkWords::feedback(marking, record.board, assignment);
    return {MarkWords::keyword(marking.mark), csvText(feedback.join(' '))};
}

QByteArrayList puzzleFields(const Item& item, Grade grade)
{
    if (item.isUnreadable())
        return {"", "", ""};
    if (item.state.hasDoubt() && (item.state.isUnsure() || item.state.hasLocks()))
        return {csvText(QString::fromStdString(item.state.board.toLine())), "unsure", ""};
    const auto at = static_cast<std::size_t>(grade == Grade::Unknown ? gradeOf(item.state.puzzle()) : grade);
    return {csvText(QString::fromStdString(item.state.board.toLine())),
            std::array{"", "none", "multiple", "unique", "unique", "unique", "unique"}[at],
            std::array{"", "", "", "", "easy", "medium", "hard"}[at]};
}

} // namespace

std::optional<QByteArray> toCsv(const ShownRows& rows, const QString& documentName, const Progress& progress)
{
    const ListFacts& facts = rows.list().facts();
    const Assignment* assignment = facts.assignment();
    QByteArray csv = io::byteOrderMark
                     + csvLine({"file,board,line,title,verdict,duplicates,filled,error,warnings"
                                    + QByteArray(assignment ? ",mark,feedback" : ""),
                                "cells,solutions,difficulty"});
    // The order is noted first, since grades that arrive meanwhile may change it.
    QList<qsizetype> indexes;
    for (int row = 0; row < rows.rowCount(); ++row)
        indexes << rows.indexAt(row);
    for (qsizetype done = 0; const qsizetype index : std::as_const(indexes)) {
        if (!progress(done++, indexes.size()))
            return std::nullopt;
        const Item item = facts.rows().item(index);
        const io::Record record = item.record();
        const bool isFromFile = item.origin && !item.origin->file.isEmpty();
        const QString file = isFromFile ? item.origin->file : documentName;
        QByteArrayList fields{csvText(HandInPath::inFolder(file, record).path),
                              QByteArray::number(isFromFile ? item.origin->number : index + 1),
                              QByteArray::number(record.line), csvText(record.title)};
        fields << verdictFields(record) << csvText(ReadWords::sentences(record.warnings).join("; "));
        if (assignment)
            fields << markFields(record, *assignment);
        csv += csvLine(fields << puzzleFields(item, facts.at(index).grade));
    }
    return csv;
}

QByteArray toGradebook(const Rows& rows, const Assignment& assignment)
{
    QList<HandIn> handIns;
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const Item item = rows.item(index);
        handIns.append({item.handInPath(index, rows.size()), item.record()});
    }
    return Gradebook::of(handIns, assignment).csv;
}

} // namespace sudoku::ui
