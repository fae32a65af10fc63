#pragma once

#include "ui/model/outcome.h"
#include "ui/model/rows.h"

#include <QAbstractTableModel>

namespace sudoku::ui {

/// Rows as a table, filtered by outcome. It filters by itself: a proxy model would double the memory.
class ListModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { NameColumn, VerdictColumn, FilledColumn, SolutionsColumn, DifficultyColumn };
    /// Gives the colour that a cell's text calls for, as a Tone.
    static constexpr int toneRole = Qt::UserRole;
    enum Tone { Plain, Good, Bad, Warning, Quiet };

    explicit ListModel(const Rows& rows, QObject* parent = nullptr);

    const Rows& rows() const { return *m_rows; }
    /// Also clears the filter.
    void setRows(const Rows& rows);
    /// Call this once `added` rows stand where `removed` stood, from `at` on.
    void splice(qsizetype at, qsizetype removed, qsizetype added);

    /// Null while nothing is being marked.
    const Assignment* assignment() const { return m_assignment; }
    /// Also clears the filter.
    void setAssignment(const Assignment* assignment);

    /// The outcomes that a record can have now, in the order in which they are listed.
    QList<Outcome> outcomes() const;
    qsizetype count(Outcome outcome) const { return m_counts[static_cast<std::size_t>(outcome)]; }
    qsizetype warningCount() const { return m_warningCount; }
    std::optional<Outcome> filter() const { return m_filter; }
    void setFilter(std::optional<Outcome> filter);

    qsizetype indexAt(int row) const { return m_shown[row]; }
    /// The row that shows the record; if the filter hides it, the row after where it would be.
    int rowFrom(qsizetype index) const;

    Grade grade(qsizetype index) const { return m_facts[index].grade; }
    /// Does nothing if the record is no longer `puzzle`.
    void setGrade(qsizetype index, const Board& puzzle, Grade grade);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// Some record has changed, whether or not the filter shows it.
    void recordsChanged();

private:
    struct Facts {
        Outcome outcome = Outcome::Unreadable;
        Grade grade = Grade::Unknown;
        bool hasWarning = false;
    };

    void reset(const Rows& rows, const Assignment* assignment);
    /// Works out the facts of the added records. Returns those of them that the filter shows.
    std::vector<int> recomputeRows(qsizetype at, qsizetype removed, qsizetype added);
    bool shows(qsizetype index) const { return !m_filter || m_filter == m_facts[index].outcome; }
    QString text(qsizetype index, int column) const;
    QString verdictText(qsizetype index) const;
    Tone tone(qsizetype index, int column) const;

    const Rows* m_rows;
    const Assignment* m_assignment = nullptr;
    std::vector<Facts> m_facts; ///< of each record
    std::array<qsizetype, outcomeCount> m_counts{};
    qsizetype m_warningCount = 0; ///< of the records that have a warning
    std::optional<Outcome> m_filter;
    std::vector<int> m_shown; ///< the index of each row's record, ascending
};

} // namespace sudoku::ui
