#include "ui/model/document.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace sudoku::ui {

/// The one undo command. Every edit, from a digit to a reload, swaps a run of boards for another.
class Document::Splice : public QUndoCommand
{
public:
    Splice(Document& document, qsizetype at, qsizetype count, Items items, qsizetype current,
           const QString& what, bool isReload = false)
        : QUndoCommand(what)
        , m_document(document)
        , m_at(at)
        , m_count(count)
        , m_other(std::move(items))
        , m_currentBefore(document.current())
        , m_currentAfter(current)
        , m_isReload(isReload)
    {
    }

    void undo() override { swap(m_currentBefore); }
    void redo() override { swap(m_currentAfter); }

private:
    void swap(qsizetype current)
    {
        const bool isOneItem = m_count == 1 && m_other.size() == 1;
        const bool showsAnother = std::exchange(m_document.m_current, current) != current || !isOneItem;
        m_other = m_document.exchange(m_at, std::exchange(m_count, m_other.size()), m_other);
        m_document.announceBoard();
        if (showsAnother && (m_done || !m_isReload))
            emit m_document.currentBoardChanged();
        if (!std::exchange(m_done, true) || !isOneItem)
            return;
        // A digit may hide notes in other cells, but the edit was made in its own.
        const BoardState& before = m_other[0]->state;
        std::vector<Cell> cells;
        std::ranges::copy_if(allCells, std::back_inserter(cells),
                             [&](Cell cell) { return before.at(cell) != m_document.state().at(cell); });
        const auto typed = std::ranges::find_if(
            cells, [&](Cell cell) { return before.board.at(cell) != m_document.board().at(cell); });
        if (typed != cells.end() || cells.size() == 1)
            emit m_document.cellRestored(typed != cells.end() ? *typed : cells[0]);
    }

    Document& m_document;
    qsizetype m_at;
    qsizetype m_count; ///< of the run that is in the document
    Items m_other;
    qsizetype m_currentBefore;
    qsizetype m_currentAfter;
    bool m_isReload;
    bool m_done = false;
};

Document::Document(QObject* parent)
    : QObject(parent)
    , m_items(listOf({}))
    , m_saved(m_items)
{
}

Rows::Summary Document::summaryOf(qsizetype index) const
{
    const Item& item = *m_items[index];
    return {verdictOf(item.state.board), !item.isUnreadable(), item.hasWarning(), item.state.hasDoubt(),
            item.state.hasDoubt() && item.state.isUnsure()};
}

void Document::setCurrent(qsizetype index)
{
    if (std::exchange(m_current, index) == index)
        return;
    announceBoard();
    emit currentBoardChanged();
}

QString Document::name() const
{
    return m_source.name.isEmpty() ? tr("Untitled") : m_source.name;
}

void Document::forgetSaved()
{
    m_saved = listOf({});
    m_editedCount = editedWithin(0, m_items.size());
    emit stateChanged();
}

void Document::setLastCopy(bool isLastCopy)
{
    if (std::exchange(m_isLastCopy, isLastCopy) != isLastCopy)
        emit stateChanged();
}

void Document::replace(const Item& item, const QString& what)
{
    if (item.state != state() || item.title != currentItem().title || item.picture != picture())
        splice(m_current, 1, listOf(item), m_current, what);
}

void Document::splice(qsizetype at, qsizetype count, const Items& items, qsizetype current,
                      const QString& what)
{
    m_undoStack.push(new Splice(*this, at, count, items, current, what));
}

void Document::restore(const Work& work)
{
    m_undoStack.clear();
    m_saved = work.saved;
    m_current = work.current;
    m_source = work.source;
    m_isLastCopy = work.isLastCopy;
    exchange(0, m_items.size(), work.items);
    announceBoard();
    emit opened();
}

void Document::reload(const Items& items, const Items& saved, const Source& source, qsizetype current)
{
    m_saved = saved;
    m_undoStack.push(new Splice(*this, 0, m_items.size(), items, current, tr("reload"), true));
    setSource(source);
    emit reloaded();
}

void Document::setSource(const Source& source)
{
    m_source = source;
    m_isLastCopy = false;
    emit stateChanged();
}

QByteArray Document::toCommaFile() const
{
    QList<qsizetype> all(size());
    std::iota(all.begin(), all.end(), 0);
    return commaTextOf(all);
}

std::optional<io::SaveError> Document::save(const QString& path, const QByteArray& bytes)
{
    if (auto error = io::saveSafely(path, bytes))
        return error;
    m_saved = m_items;
    m_editedCount = 0;
    setSource(Source::ofOwnFile(path, bytes));
    emit written();
    return std::nullopt;
}

Items Document::exchange(qsizetype at, qsizetype count, const Items& items)
{
    Items old = m_items.mid(at, count);
    const qsizetype added = items.size();
    if (count == added && count < m_items.size()) {
        m_editedCount -= editedWithin(at, at + count);
        std::ranges::copy(items, m_items.begin() + at);
        m_editedCount += editedWithin(at, at + count);
    } else {
        m_items = m_items.first(at) + items + m_items.sliced(at + count);
        m_editedCount = editedWithin(0, m_items.size());
    }
    emit spliced(at, count, added);
    return old;
}

qsizetype Document::editedWithin(qsizetype begin, qsizetype end) const
{
    qsizetype count = 0;
    for (qsizetype index = begin; index < std::min(end, m_saved.size()); ++index)
        count +=
            static_cast<int>(m_items[index] != m_saved[index] && !m_items[index]->savesAs(*m_saved[index]));
    return count;
}

void Document::announceBoard()
{
    m_conflicts = findConflicts(board());
    m_duplicateGroups = groupsOf(m_conflicts, state().clues);
    m_solutionCount = solve(board()).count; // microseconds as a rule, so the verdict never has to wait for it
    emit changed();
    emit stateChanged();
}

} // namespace sudoku::ui
