#include "core/homework/gradebook.h"

#include "core/homework/csv.h"
#include "core/words/mark_words.h"
#include "core/words/read_words.h"

namespace sudoku {

namespace {

/// All that one pupil handed in.
struct Work {
    Pupil pupil;
    std::vector<BoardState> boards;
    std::vector<const io::Record*> records; ///< one for each board
    QList<const HandIn*> unreadable;
};

QList<Work> byPupil(const QList<HandIn>& handIns)
{
    QList<HandInPath> paths;
    for (const HandIn& handIn : handIns)
        paths << handIn.path;
    const QList<Pupil> pupils = pupilsOf(paths);

    QList<Work> all;
    QHash<Pupil, qsizetype> places;
    for (qsizetype index = 0; index < handIns.size(); ++index) {
        if (!places.contains(pupils[index])) {
            places.insert(pupils[index], all.size());
            all.append({pupils[index]});
        }
        Work& work = all[places[pupils[index]]];
        if (const io::Record& record = handIns[index].record; record.error) {
            work.unreadable << &handIns[index];
        } else {
            work.boards.push_back(record.state());
            work.records.push_back(&record);
        }
    }
    return all;
}

/// Says which puzzle a text is about, if there are several.
QString about(std::size_t puzzle, const Assignment& assignment, const QString& text)
{
    return assignment.size() == 1 ? text : Gradebook::tr("Puzzle %1: %2").arg(puzzle + 1).arg(text);
}

QStringList reasonsToCheck(const Work& work, const PupilAnswers& answers, const Assignment& assignment)
{
    QStringList reasons;
    for (const HandIn* handIn : work.unreadable)
        reasons << Gradebook::tr("unreadable: %1 (%2)")
                       .arg(handIn->path.path.section('/', -1), ReadWords::cause(*handIn->record.error));
    for (std::size_t board = 0; board < work.boards.size(); ++board) {
        const Marking& marking = answers.markings[board];
        const io::Record& record = *work.records[board];
        QStringList found;
        for (const io::Diagnostic& warning : record.warnings)
            found << Gradebook::tr("warning: %1").arg(ReadWords::cause(warning));
        if (answers.isDisputed(board))
            found << Gradebook::tr("answers that differ");
        if (marking.mark == Mark::Other)
            reasons << Gradebook::tr("another puzzle") << found;
        else if (!found.isEmpty())
            reasons << about(marking.puzzle, assignment, found.join(", "));
    }
    reasons.removeDuplicates();
    return reasons;
}

} // namespace

Gradebook Gradebook::of(const QList<HandIn>& handIns, const Assignment& assignment)
{
    QByteArrayList header{"pupil", "id", "right", "of"};
    for (std::size_t puzzle = 0; puzzle < assignment.size(); ++puzzle)
        header << "puzzle " + QByteArray::number(puzzle + 1);
    Gradebook book{csvLine(header << "check" << "feedback")};

    for (const Work& work : byPupil(handIns)) {
        const PupilAnswers answers(work.boards, assignment);
        QByteArrayList marks;
        QStringList feedback;
        for (std::size_t puzzle = 0; puzzle < assignment.size(); ++puzzle) {
            const std::optional<std::size_t> counted = answers.puzzles[puzzle].counted;
            if (!counted) {
                marks << "missing";
                continue;
            }
            const Marking& marking = answers.markings[*counted];
            marks << (marking.mark == Mark::Blank ? "blank" : MarkWords::keyword(marking.mark));
            feedback << about(
                puzzle, assignment,
                MarkWords::feedback(marking, work.boards[*counted].board, assignment).join(' '));
        }
        const qsizetype right = marks.count(MarkWords::keyword(Mark::Right));
        book.isAllRight = book.isAllRight && right == marks.size();
        book.hasUnsure = book.hasUnsure || marks.contains(MarkWords::keyword(Mark::Unsure));
        book.csv += csvLine(QByteArrayList{csvText(work.pupil.name), csvText(work.pupil.id),
                                           QByteArray::number(right), QByteArray::number(marks.size())}
                            << marks << csvText(reasonsToCheck(work, answers, assignment).join("; "))
                            << csvText(feedback.join(' ')));
    }
    book.csv = withMarkIfNeeded(book.csv);
    return book;
}

} // namespace sudoku
