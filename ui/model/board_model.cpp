#include "ui/model/board_model.h"

#include <utility>

namespace sudoku::ui {

BoardModel::BoardModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent)
    , m_document(document)
{
    connect(&document, &Document::changed, this, [this] { setStandIn(std::nullopt); });
    refresh();
}

void BoardModel::setStandIn(const std::optional<Board>& board)
{
    m_standIn = board;
    refresh();
    emit boardChanged();
}

void BoardModel::edit(const Board& board)
{
    if (board == this->board())
        return;
    m_document.edit(board, tr("typing"));
    if (m_standIn) // the edit has made it the same as the document
        setStandIn(std::nullopt);
}

void BoardModel::setMarksShown(bool shown)
{
    if (std::exchange(m_marksShown, shown) == shown)
        return;
    refresh();
    emit marksShownChanged();
}

int BoardModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 9;
}

int BoardModel::columnCount(const QModelIndex& parent) const
{
    return rowCount(parent);
}

QVariant BoardModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Shown& shown = m_shown[cellOf(index).index()];
    switch (role) {
    case Qt::DisplayRole:
        return shown.digit ? QString::number(shown.digit->value()) : QString();
    case Qt::EditRole:
        return shown.digit ? shown.digit->value() : 0;
    case DuplicateRole:
        return shown.duplicate;
    default:
        return {};
    }
}

bool BoardModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    bool isNumber = false;
    const int number = value.toInt(&isNumber);
    if (!index.isValid() || role != Qt::EditRole || !isNumber || number < 0 || number > 9)
        return false;
    Board edited = board();
    edited.set(cellOf(index), number == 0 ? std::nullopt : std::optional(Digit(number)));
    edit(edited);
    return true;
}

void BoardModel::refresh()
{
    const CellSet duplicates = m_marksShown && !m_standIn ? cellsOf(m_document.conflicts()) : CellSet();
    const auto before = m_shown;
    for (const Cell cell : allCells)
        m_shown[cell.index()] = {board().at(cell), duplicates.contains(cell)};
    for (const Cell cell : allCells) {
        if (m_shown[cell.index()] != before[cell.index()])
            emit dataChanged(indexOf(cell), indexOf(cell));
    }
}

} // namespace sudoku::ui
