#include "ui/model/board_model.h"

#include "core/words/board_words.h"
#include "core/words/mark_words.h"

namespace sudoku::ui {

BoardModel::BoardModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent)
{
    setDocument(document);
}

void BoardModel::setDocument(Document& document)
{
    if (m_document)
        m_document->disconnect(this);
    m_document = &document;
    connect(m_document, &Document::changed, this, &BoardModel::onDocumentChanged);
    onDocumentChanged();
}

void BoardModel::setMarksShown(bool shown)
{
    m_marksShown = shown;
    refresh();
}

void BoardModel::setAssignment(const Assignment* assignment)
{
    m_assignment = assignment;
    refresh();
}

void BoardModel::setFlags(const CellSet& cells)
{
    if (cells == m_flagged)
        return;
    m_flagged = cells;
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
    const CellContent& shown = stateOf(cellOf(index)).content;
    switch (role) {
    case Qt::DisplayRole:
        return shown.digit ? QString::number(shown.digit->value()) : QString();
    case Qt::AccessibleTextRole:
        return describe(cellOf(index));
    default:
        return {};
    }
}

QString BoardModel::describe(Cell cell) const
{
    const CellState& state = stateOf(cell);
    QStringList parts{BoardWords::cell(cell),
                      state.content.digit ? QString::number(state.content.digit->value()) : tr("empty")};
    if (state.content.locked)
        parts << tr("locked");
    if (state.isSetClue)
        parts << tr("clue");
    if (state.content.doubt)
        parts << tr("doubtful");
    if (state.isCorrected)
        parts << tr("corrected");

    if (!state.content.notes.empty())
        parts << tr("notes %1").arg(BoardWords::list(BoardWords::digits(state.content.notes)));

    QStringList units;
    for (const Unit unit : unitsOf(cell)) {
        if (state.duplicateIn[static_cast<std::size_t>(unit.kind)])
            units << BoardWords::unit(unit);
    }
    if (!units.isEmpty())
        parts << tr("duplicate in %1").arg(BoardWords::list(units));
    if (m_marking && MarkWords::faultyCells(*m_marking).contains(cell))
        parts << MarkWords::fault(cell, m_document->board(), (*m_assignment)[m_marking->puzzle]);
    else if (state.flagged)
        parts << tr("marked");
    return parts.join(", ");
}

void BoardModel::onDocumentChanged()
{
    m_flagged = {};
    refresh();
    emit boardChanged();
}

void BoardModel::refresh()
{
    const BoardState& state = m_document->state();
    std::array<std::bitset<3>, cellCount> duplicates;
    for (const Conflict& conflict : m_document->conflicts()) {
        for (const Cell cell : conflict.cells)
            duplicates[cell.index()][static_cast<std::size_t>(conflict.unit.kind)] = m_marksShown;
    }
    const auto before = m_shown;
    const bool hasLocks = state.hasLocks();
    for (const Cell cell : allCells) {
        const bool flagged = m_marksShown && m_flagged.contains(cell);
        m_shown[cell.index()] = {state.at(cell), false, hasLocks, duplicates[cell.index()], flagged};
    }
    addMarking();
    for (const Cell cell : allCells) {
        if (m_shown[cell.index()] != before[cell.index()])
            emit dataChanged(indexOf(cell), indexOf(cell));
    }
}

void BoardModel::addMarking()
{
    m_marking.reset();
    if (m_assignment && m_marksShown && !m_document->isUnreadable())
        m_marking = markingOf(m_document->state(), *m_assignment);
    // A board that was typed in whole has no cells that stand out.
    const Item& item = m_document->currentItem();
    const CellSet corrected =
        m_marking && item.origin && item.origin->state.board != Board() ? item.corrections() : CellSet();
    for (const Cell cell : allCells)
        m_shown[cell.index()].isCorrected = corrected.contains(cell);
    if (!m_marking || m_marking->mark == Mark::Other)
        return;
    for (const Cell cell : allCells) {
        CellState& state = m_shown[cell.index()];
        const std::optional<Digit> clue = (*m_assignment)[m_marking->puzzle].clues.at(cell);
        state.besideClues = true;
        state.isSetClue = clue && clue == state.content.digit;
        state.flagged = m_marking->altered.contains(cell) || m_marking->wrong.contains(cell);
        state.proposal = state.flagged ? clue : std::nullopt;
    }
}

} // namespace sudoku::ui
