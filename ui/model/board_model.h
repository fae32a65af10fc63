#pragma once

#include "ui/model/document.h"

#include <QAbstractTableModel>

namespace sudoku::ui {

/// The document's board as a 9x9 table. It holds no rules, and signals only the cells that changed.
class BoardModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// Qt::EditRole is the digit as a number, 0 for an empty cell; Qt::DisplayRole is the digit as text.
    enum Role {
        DuplicateRole = Qt::UserRole, ///< bool: the cell takes part in a conflict
    };

    explicit BoardModel(Document& document, QObject* parent = nullptr);

    Document& document() const { return m_document; }

    /// The board on show: the document's, or a stand-in.
    const Board& board() const { return m_standIn ? *m_standIn : m_document.board(); }
    /// Shows a board that is not the document's, until the document changes. Editing it makes it the
    /// document's.
    void setStandIn(const std::optional<Board>& board);
    bool showsStandIn() const { return m_standIn.has_value(); }
    /// Typing: one undo step, unless it changes nothing.
    void edit(const Board& board);

    /// Without marks, nothing that the model tells gives away whether there are duplicates.
    void setMarksShown(bool shown);
    bool marksShown() const { return m_marksShown; }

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
    /// What the views were last told about a cell.
    struct Shown {
        std::optional<Digit> digit;
        bool duplicate = false;

        bool operator==(const Shown&) const = default;
    };

    void refresh();

    Document& m_document;
    std::optional<Board> m_standIn;
    bool m_marksShown = true;
    std::array<Shown, cellCount> m_shown;
};

} // namespace sudoku::ui
