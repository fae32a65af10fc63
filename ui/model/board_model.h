#pragma once

#include "ui/model/document.h"

#include <QAbstractTableModel>

namespace sudoku::ui {

/// The document's board as a 9x9 table. It holds no rules, and signals only the cells that changed.
class BoardModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// All that is known of a cell. Qt::DisplayRole is its digit as text, and Qt::EditRole as a number, 0 for
    /// none.
    struct CellState {
        Sheet::Entry entry;
        bool besideClues = false;   ///< some cell of the board is locked
        std::bitset<3> duplicateIn; ///< by UnitKind
        bool flagged = false;
        std::optional<Digit> proposal;

        bool operator==(const CellState&) const = default;
    };

    explicit BoardModel(Document& document, QObject* parent = nullptr);

    Document& document() const { return m_document; }

    /// What is on show: the document's, or a stand-in.
    const Sheet& sheet() const { return m_standIn ? *m_standIn : m_document.sheet(); }
    const Board& board() const { return sheet().board; }
    /// Shows a board that is not the document's, until the document changes. Typing then changes only it.
    void setStandIn(const std::optional<Sheet>& standIn);
    bool showsStandIn() const { return m_standIn.has_value(); }
    /// Typing: one undo step, unless it changes nothing.
    void edit(const Sheet& edited);

    /// Without marks, nothing that the model tells gives away whether there are duplicates.
    bool marksShown() const { return !m_answerHidden && !m_inLesson; }
    bool isAnswerHidden() const { return m_answerHidden; }
    void setClassroomState(bool answerHidden, bool inLesson);

    /// Marks cells to look at again, each with the digit that `proposal` has for it, until the board changes.
    void setFlags(const CellSet& cells, const Board& proposal = {});

    const CellState& stateOf(Cell cell) const { return m_shown[cell.index()]; }
    QModelIndex indexOf(Cell cell) const { return index(cell.row(), cell.column()); }
    static Cell cellOf(const QModelIndex& index) { return {index.row(), index.column()}; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void boardChanged();
    void marksShownChanged();

private:
    QString describe(Cell cell) const;
    void refresh();

    Document& m_document;
    std::optional<Sheet> m_standIn;
    CellSet m_flagged;
    Board m_proposal;
    bool m_answerHidden = false;
    bool m_inLesson = false;
    std::array<CellState, cellCount> m_shown; ///< what the views were last told
};

} // namespace sudoku::ui
