#pragma once

#include "ui/model/row_facts.h"
#include "ui/model/rows.h"

#include <map>

namespace sudoku::ui {

/// Keeps the facts and the names of a list's rows up to date, at a cost for each key that hardly grows with
/// the list. In a list that is too long to be a document, no row is compared with another.
class ListFacts
{
public:
    /// `assignment` is null while nothing is being marked.
    ListFacts(const Rows& rows, const Assignment* assignment);

    /// Call this once `added` rows stand where `removed` stood, from `at` on. Returns the other rows whose
    /// facts or names have changed, in ascending order.
    QList<qsizetype> splice(qsizetype at, qsizetype removed, qsizetype added);
    void setGrade(qsizetype index, Grade grade);

    const Rows& rows() const { return *m_rows; }
    const Assignment* assignment() const { return m_assignment; }
    bool isLong() const { return m_isLong; }

    qsizetype size() const { return std::ssize(m_facts); }
    const RowFacts& at(qsizetype index) const { return m_facts[index]; }
    qsizetype count(const Trait& trait) const;
    /// The row's title, or its number if it has none.
    QString titleOf(qsizetype index) const;
    /// While marking, the name of the row's pupil; otherwise its title.
    QString nameOf(qsizetype index) const { return m_isLong ? titleOf(index) : m_names[index]; }
    /// The first row that has the puzzle of a repeat.
    qsizetype originalOf(qsizetype index) const { return m_keys.indexOf(m_keys[index]); }

private:
    RowFacts factsOf(qsizetype index) const;
    void set(qsizetype index, const RowFacts& facts);
    // These two bring the names and the keys up to date, and add the rows whose names change to `changed`.
    void splicePuzzles(qsizetype at, qsizetype removed, qsizetype added, QList<qsizetype>& changed);
    void splicePupils(qsizetype at, qsizetype removed, qsizetype added, QList<qsizetype>& changed);
    /// Compares the rows that share a key, and adds those whose facts change to `changed`.
    void compare(const QList<qsizetype>& group, QList<qsizetype>& changed);

    const Rows* m_rows;
    const Assignment* m_assignment;
    bool m_isLong;
    std::vector<RowFacts> m_facts;
    std::map<RowFacts, qsizetype> m_counts; ///< how many rows have each set of facts
    QStringList m_names;
    QList<std::size_t> m_keys; ///< a hash of each row's puzzle, or while marking of its pupil
    QList<HandInPath> m_paths; ///< only while marking
};

} // namespace sudoku::ui
