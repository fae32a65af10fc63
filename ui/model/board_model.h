#pragma once

#include "core/solver/marking.h"
#include "ui/model/document.h"

#include <QAbstractTableModel>

namespace sudoku::ui {

/// A document's current board as a 9x9 table. It holds no rules, and signals only the cells that changed.
/// Edits go to the document.
class BoardModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// All that is known of a cell. Qt::DisplayRole is its digit as text.
    struct CellState {
        CellContent content;
        bool isSetClue = false;     ///< while marking: it holds the clue that was set
        bool besideClues = false;   ///< some cell of the board is locked
        std::bitset<3> duplicateIn; ///< by UnitKind
        bool flagged = false;
        bool isCorrected = false;      ///< while marking: the teacher has changed it
        std::optional<Digit> proposal; ///< while marking: the clue that belongs in an altered cell

        bool operator==(const CellState&) const = default;
    };

    explicit BoardModel(Document& document, QObject* parent = nullptr);

    Document& document() const { return *m_document; }
    void setDocument(Document& document);
    /// Without marks, nothing that the model tells gives away whether there are duplicates.
    void setMarksShown(bool shown);

    /// While there is one, the set clues look like clues, and altered and wrong cells are flagged.
    void setAssignment(const Assignment* assignment);
    /// Of the board, while there is an assignment and marks are shown.
    const std::optional<Marking>& marking() const { return m_marking; }

    /// Marks cells to look at again, until the board changes.
    void setFlags(const CellSet& cells);

    const CellState& stateOf(Cell cell) const { return m_shown[cell.index()]; }
    QModelIndex indexOf(Cell cell) const { return index(cell.row(), cell.column()); }
    static Cell cellOf(const QModelIndex& index) { return {index.row(), index.column()}; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void boardChanged();

private:
    QString describe(Cell cell) const;
    void onDocumentChanged();
    void refresh();
    void addMarking();

    Document* m_document = nullptr;
    const Assignment* m_assignment = nullptr;
    std::optional<Marking> m_marking;
    CellSet m_flagged;
    bool m_marksShown = true;
    std::array<CellState, cellCount> m_shown; ///< what the views were last told
};

} // namespace sudoku::ui
