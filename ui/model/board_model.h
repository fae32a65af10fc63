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
    QModelIndex indexOf(Cell cell) const { return index(cell.row(), cell.column()); }
    static Cell cellOf(const QModelIndex& index) { return {index.row(), index.column()}; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    /// What the views were last told about a cell.
    struct Shown {
        std::optional<Digit> digit;
        bool duplicate = false;

        bool operator==(const Shown&) const = default;
    };

    void refresh();

    Document& m_document;
    std::array<Shown, cellCount> m_shown;
};

} // namespace sudoku::ui
