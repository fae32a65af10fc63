#include "core/homework/gradebook.h"

#include "core/words/mark_words.h"
#include "core/words/read_words.h"

namespace sudoku {

namespace {

/// An answer, with what the pupil's row calls its file.
struct Entry {
    const Answer* answer = nullptr;
    QString file;
    Marking marking;
};

/// All that one pupil handed in.
struct Work {
    Pupil pupil;
    std::vector<std::vector<Entry>> byPuzzle;
    std::vector<Entry> unreadable;
};

std::vector<Work> byPupil(const QList<Answer>& answers, const AssignmentFile& set)
{
    QList<HandIn> handIns;
    for (const Answer& answer : answers)
        handIns << answer.handIn;
    std::vector<Work> all;
    QHash<Pupil, std::size_t> places;
    for (qsizetype index = 0; const std::optional<Owner>& owner : ownersOf(handIns, set.path)) {
        const Answer& answer = answers[index++];
        if (!owner)
            continue;
        if (!places.contains(owner->pupil)) {
            places.insert(owner->pupil, all.size());
            all.push_back({owner->pupil, std::vector<std::vector<Entry>>(set.puzzles.size())});
        }
        Work& work = all[places[owner->pupil]];
        const QString file =
            answer.handIn.part.isEmpty() ? owner->file : owner->file + '/' + answer.handIn.part;
        if (answer.record.error) {
            work.unreadable.push_back({&answer, file});
        } else {
            const Marking marking = markingOf(answer.record.state(), set.puzzles);
            work.byPuzzle[marking.puzzle].push_back({&answer, file, marking});
        }
    }
    return all;
}

/// Says why the teacher should look at a pupil's answers to one puzzle, and what the teacher has done to
/// them.
QStringList reasonsToCheck(const std::vector<Entry>& entries, bool differ)
{
    constexpr int mostNamedCells = 18;
    QStringList reasons;
    QStringList files;
    for (const auto& [answer, file, marking] : entries) {
        const QString where = entries.size() > 1 ? " (" + file + ')' : QString();
        if (differ && isAttempt(marking.mark))
            files << file;
        if (marking.mark == Mark::Other)
            reasons << Gradebook::tr("another puzzle") + where;
        if (!answer->record.doubts.isEmpty())
            reasons << ReadWords::cause(io::warningOf(answer->record.doubts)) + where;
        for (const io::Diagnostic& warning : answer->record.warnings) {
            if (warning.kind() != io::Kind::CellDoubt)
                reasons << Gradebook::tr("warning: %1").arg(ReadWords::cause(warning)) + where;
        }
        if (answer->corrected.size() > mostNamedCells)
            reasons << Gradebook::tr("typed in by the teacher") + where;
        else if (!answer->corrected.empty())
            reasons << Gradebook::tr("corrected by the teacher: %1").arg(io::namesOf(answer->corrected))
                           + where;
    }
    files.removeDuplicates();
    // So many answers suggest that a whole class was taken for one pupil.
    if (!differ && entries.size() > 2)
        reasons << Gradebook::tr("answers to this puzzle: %1").arg(entries.size());
    if (differ)
        reasons.prepend(Gradebook::tr("answers that differ: %1").arg(files.join(", ")));
    reasons.removeDuplicates();
    return reasons;
}

/// Adds the pupil's row, and returns how many puzzles are right.
qint64 addRow(Gradebook& book, const Work& work, const Assignment& puzzles)
{
    Table::Row marks;
    QStringList check;
    QStringList feedback;
    qint64 right = 0;
    const bool hasBoards = std::ranges::any_of(work.byPuzzle, [](const auto& some) { return !some.empty(); });
    for (const Entry& entry : work.unreadable) {
        if (!entry.answer->handIn.isEmptyFolder)
            check << Gradebook::tr("unreadable: %1 (%2)")
                         .arg(entry.file, ReadWords::cause(*entry.answer->record.error));
        else if (!hasBoards)
            check << ReadWords::cause(*entry.answer->record.error);
    }
    for (const std::vector<Entry>& entries : work.byPuzzle) {
        if (entries.empty()) {
            marks << "missing";
            continue;
        }
        std::vector<MarkedBoard> boards;
        boards.reserve(entries.size());
        for (const Entry& entry : entries)
            boards.push_back({entry.answer->record.board, entry.marking.mark});
        const auto [counted, differ] = countedAmong(boards);
        const Mark mark = differ ? Mark::Unsure : boards[counted].mark;
        marks << MarkWords::keyword(mark);
        right += mark == Mark::Right ? 1 : 0;
        book.hasUnsure = book.hasUnsure || mark == Mark::Unsure;

        const QString about = puzzles.size() == 1 ? "%1" : Gradebook::tr("Puzzle %1: %2").arg(marks.size());
        if (const QStringList reasons = reasonsToCheck(entries, differ); !reasons.isEmpty())
            check << about.arg(reasons.join(", "));
        if (mark != Mark::Unsure)
            feedback << about.arg(
                MarkWords::feedback(entries[counted].marking, boards[counted].board, puzzles).join(' '));
    }
    book.table.rows << Table::Row{work.pupil.name, work.pupil.id, right, qint64{marks.size()}} + marks
                           + Table::Row{check.join("; "), feedback.join(' ')};
    return right;
}

} // namespace

Gradebook Gradebook::of(const QList<Answer>& answers, const AssignmentFile& set)
{
    Gradebook book{{{"pupil", "id", "right", "of"}}};
    for (std::size_t puzzle = 0; puzzle < set.puzzles.size(); ++puzzle)
        book.table.header << "puzzle " + QString::number(puzzle + 1);
    book.table.header << "check" << "feedback";
    qint64 right = 0;
    for (const Work& work : byPupil(answers, set))
        right += addRow(book, work, set.puzzles);
    book.isAllRight = right > 0 && right == book.table.rows.size() * std::ssize(set.puzzles);
    return book;
}

} // namespace sudoku
