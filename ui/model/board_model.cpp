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
    m_flagged = {};
    refresh();
    emit boardChanged();
}

void BoardModel::edit(const Sheet& edited)
{
    if (edited == sheet())
        return;
    m_document.edit(edited, tr("typing"));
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

void BoardModel::setFlags(const CellSet& cells, const Board& proposal)
{
    m_flagged = cells;
    m_proposal = proposal;
    refresh();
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
    const Sheet::Entry& shown = stateOf(cellOf(index)).entry;
    switch (role) {
    case Qt::DisplayRole:
        return shown.digit ? QString::number(shown.digit->value()) : QString();
    case Qt::EditRole:
        return shown.digit ? shown.digit->value() : 0;
    default:
        return {};
    }
}

bool BoardModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    bool isNumber = false;
    const int number = value.toInt(&isNumber);
    if (!index.isValid() || role != Qt::EditRole || !isNumber || number < 0 || number > 9
        || stateOf(cellOf(index)).entry.locked)
        return false;
    Sheet edited = sheet();
    edited.set(cellOf(index), number == 0 ? std::nullopt : std::optional(Digit(number)));
    edit(edited);
    return true;
}

void BoardModel::refresh()
{
    const CellSet duplicates = m_marksShown && !m_standIn ? cellsOf(m_document.conflicts()) : CellSet();
    const auto before = m_shown;
    const bool hasLocks = sheet().hasLocks();
    for (const Cell cell : allCells) {
        const bool flagged = m_marksShown && m_flagged.contains(cell);
        m_shown[cell.index()] = {sheet().at(cell), hasLocks, duplicates.contains(cell), flagged,
                                 flagged ? m_proposal.at(cell) : std::nullopt};
    }
    for (const Cell cell : allCells) {
        if (m_shown[cell.index()] != before[cell.index()])
            emit dataChanged(indexOf(cell), indexOf(cell));
    }
}

} // namespace sudoku::ui
