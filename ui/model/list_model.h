#pragma once

#include "ui/model/list_facts.h"

#include <QAbstractTableModel>

namespace sudoku::ui {

/// A list's rows as a table, in their own order.
class ListModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column {
        NameColumn,
        VerdictColumn,
        FilledColumn,
        SolutionsColumn,
        DifficultyColumn,
        PuzzleColumn, ///< this and the next are for marking
        FileColumn
    };
    /// Gives the colour that a cell's text calls for, as a Tone.
    static constexpr int toneRole = Qt::UserRole;
    enum Tone { Plain, Good, Bad, Warning, Quiet };

    /// The grade that was found for the puzzle in a row.
    struct Grading {
        qsizetype index = 0;
        Board puzzle;
        Grade grade = Grade::Unknown;
    };

    explicit ListModel(const Rows& rows, QObject* parent = nullptr);

    const Rows& rows() const { return m_facts.rows(); }
    const ListFacts& facts() const { return m_facts; }
    void setRows(const Rows& rows) { reset(rows, assignment()); }
    /// Call this once `added` rows stand where `removed` stood, from `at` on.
    void splice(qsizetype at, qsizetype removed, qsizetype added);

    /// Null while nothing is being marked.
    const Assignment* assignment() const { return m_facts.assignment(); }
    void setAssignment(const Assignment* assignment) { reset(rows(), assignment); }

    /// The traits that a row can have now, in groups, and in the order in which they are listed.
    QList<QList<Trait>> traits() const;
    /// Passes over a row that no longer has that puzzle.
    void setGrades(const QList<Grading>& gradings);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

signals:
    /// A splice or a reset has ended.
    void recordsChanged();
    void gradesChanged();

private:
    void reset(const Rows& rows, const Assignment* assignment);
    /// Signals each run of neighbours among `rows`, which must be in ascending order.
    void announce(const QList<qsizetype>& rows, int firstColumn, int lastColumn);
    QString text(qsizetype index, int column) const;
    QString verdictText(qsizetype index) const;
    /// The whole text of a name or a verdict, with the warnings, a line each.
    QStringList details(qsizetype index, int column) const;
    Tone tone(qsizetype index, int column) const;

    ListFacts m_facts;
    // The records are spliced before the views can be told. Until then, the rows from m_shiftedFrom on have
    // their records m_shift places further on.
    qsizetype m_shiftedFrom = 0;
    qsizetype m_shift = 0;
};

} // namespace sudoku::ui
