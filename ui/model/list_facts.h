#pragma once

#include "core/homework/assignment_file.h"
#include "ui/model/row_facts.h"

namespace sudoku::ui {

/// The facts and the names of a list's rows. What follows from a row's own item is kept with the row, and all
/// that compares rows is worked out again in one pass. In a list that is too long to be a document, no rows
/// are compared.
class ListFacts
{
public:
    /// `set` is null while nothing is being marked.
    ListFacts(const Rows& rows, const AssignmentFile* set);

    /// Call this once `added` rows stand where `removed` stood, from `at` on. Returns whether that was an
    /// edit of one board, which has changed no other row.
    bool splice(qsizetype at, qsizetype removed, qsizetype added);
    /// Every row with one of these puzzles gets its grade, now and later. Returns the rows that have got one
    /// now, which a long list does not know.
    QList<qsizetype> setGrades(const QList<std::pair<Board, Grade>>& grades);

    const Rows& rows() const { return *m_rows; }
    const AssignmentFile* set() const { return m_set; }
    bool isLong() const { return m_isLong; }

    qsizetype size() const { return std::ssize(m_facts); }
    const RowFacts& at(qsizetype index) const { return m_facts[index]; }
    /// A long list has its grades only here, and not in at().
    Grade gradeAt(qsizetype index) const;
    const QList<Filter>& filters() const { return m_filters; }
    /// How many rows each of the filters holds for.
    const QList<qsizetype>& counts() const { return m_counts; }
    bool hasDoubts() const { return m_hasDoubts; }

    /// The row's title, or its number if it has none.
    QString titleOf(qsizetype index) const;
    /// While marking, the row's pupil, with what it takes to tell it from others; otherwise its title.
    QString nameOf(qsizetype index) const;
    /// The place of the row's name in the order of all names. The list must not be long.
    int rankOfName(qsizetype index) const;
    /// The first row that has the puzzle of a repeat.
    qsizetype originalOf(qsizetype index) const;

private:
    /// What is kept of a row of a document besides its facts.
    struct Entry {
        QString title;
        std::size_t puzzle = 0; ///< a hash; 0 if there is nothing to solve
        bool canRepeat = false;
        HandIn handIn; ///< this and the next two are for marking
        std::optional<Owner> owner;
        bool hasNamesake = false;
    };

    RowFacts factsOf(qsizetype index) const;
    Entry entryOf(qsizetype index) const;
    void findOwners();
    /// Returns the later rows of each group that has several, by its first. A row that is nobody's loses its
    /// mark.
    QHash<qsizetype, QList<qsizetype>> groupRows();
    /// Returns the rows that are now, or are no longer, repeats or disputed.
    QList<qsizetype> compareRows();
    void count();

    const Rows* m_rows;
    const AssignmentFile* m_set;
    bool m_isLong;
    QList<Filter> m_filters;
    std::vector<RowFacts> m_facts;
    std::vector<Entry> m_entries;
    QHash<std::size_t, Grade> m_grades;
    QList<qsizetype> m_counts;
    bool m_hasDoubts = false;
    mutable std::vector<int> m_nameRanks; ///< found when they are first asked for
};

} // namespace sudoku::ui
