#include "ui/list/board_table.h"

#include "core/words/board_words.h"
#include "core/words/mark_words.h"
#include "ui/widgets/theme.h"

#include <QDrag>
#include <QDropEvent>
#include <QHeaderView>
#include <QMenu>
#include <QMimeData>
#include <QStyledItemDelegate>

namespace sudoku::ui {

namespace {

class RowDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        // Paths differ at their ends, so it is the middle that gives way. Beside its pupil, a file's start is
        // known.
        if (index.column() == ListModel::NameColumn)
            option->textElideMode = Qt::ElideMiddle;
        else if (index.column() == ListModel::FileColumn)
            option->textElideMode = Qt::ElideLeft;
        const Theme& theme = Theme::current();
        const std::array inks{theme.ink, theme.good, theme.bad, theme.warning, theme.quietInk};
        option->palette.setColor(QPalette::Text, inks[index.data(ListModel::toneRole).toInt()]);
    }
};

} // namespace

BoardTable::BoardTable(ListModel& rows)
    : m_rows(rows)
{
    setObjectName("boards");
    setAccessibleName(tr("Boards"));
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(InternalMove);
    setDragDropOverwriteMode(false);
    setTabKeyNavigation(false);
    setItemDelegate(new RowDelegate(this));
    setShowGrid(false);
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(em(font()) * 2);
    QTableView::setModel(&rows);
    QTableView::setSelectionModel(&rows.selection());

    QHeaderView* header = horizontalHeader();
    header->setHighlightSections(false);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setSortIndicatorClearable(true); // a third click brings back the list's own order
    header->moveSection(ListModel::PuzzleColumn, 1);
    connect(&rows, &ListModel::startedAfresh, this, &BoardTable::onStartedAfresh);
    connect(&rows, &ListModel::modelReset, this, &BoardTable::onStartedAfresh);
    connect(&rows, &ListModel::modelReset, this, &BoardTable::fitColumns);
    onStartedAfresh();
    fitColumns();
}

void BoardTable::onStartedAfresh()
{
    const bool sorts = !m_rows.facts().isLong();
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSectionsClickable(sorts);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionResizeMode(ListModel::NameColumn, QHeaderView::Stretch);
    if (sorts != isSortingEnabled())
        setSortingEnabled(sorts);
    scrollToTop();
}

void BoardTable::setVerdictsShown(bool shown)
{
    if (std::exchange(m_showsVerdicts, shown) != shown)
        fitColumns();
}

int BoardTable::widthOf(int column) const
{
    QStringList texts;
    if (column == ListModel::VerdictColumn && m_rows.facts().set())
        texts = {"? " + MarkWords::name(Mark::Altered), "? " + MarkWords::name(Mark::Other),
                 "? " + MarkWords::name(Mark::Unfinished)};
    else if (column == ListModel::VerdictColumn)
        texts = {"⚠ " + BoardWords::verdict(Verdict::Incomplete, 0),
                 BoardWords::verdict(Verdict::Conflict, 12)};
    else if (column == ListModel::FileColumn)
        return 10 * em(font());
    for (const Grade grade : {Grade::NoSolution, Grade::Several, Grade::Easy, Grade::Medium, Grade::Hard}) {
        if (column == ListModel::SolutionsColumn)
            texts << RowWords::solutions(grade);
        else if (column == ListModel::DifficultyColumn)
            texts << RowWords::difficulty(grade);
    }
    // The header's own hint would keep room for the sort indicator in every column.
    int width = horizontalHeader()->fontMetrics().horizontalAdvance(
                    m_rows.headerData(column, Qt::Horizontal).toString())
                + em(font()) / 2;
    for (const QString& text : std::as_const(texts))
        width = std::max(width, fontMetrics().horizontalAdvance(text));
    return width + em(font());
}

void BoardTable::fitColumns()
{
    const ListFacts& facts = m_rows.facts();
    const AssignmentFile* assignment = facts.set();
    struct Wish {
        int column;
        bool isWanted;
        int emsForNames; ///< the column gives way if it would leave the names less than this
    };
    const std::array<Wish, 6> wishes{{
        {ListModel::VerdictColumn, m_showsVerdicts, 0},
        {ListModel::PuzzleColumn, assignment && assignment->puzzles.size() > 1, 0},
        {ListModel::SolutionsColumn, showsGrades(), 0},
        {ListModel::DifficultyColumn, showsGrades(), 7},
        {ListModel::FilledColumn, !assignment, 14},
        {ListModel::FileColumn, assignment && !facts.isLong(), 12},
    }};
    int room = viewport()->width();
    for (const auto& [column, isWanted, emsForNames] : wishes) {
        const int width = isWanted ? widthOf(column) : 0;
        const bool shows = isWanted && (emsForNames == 0 || room - width >= emsForNames * em(font()));
        setColumnHidden(column, !shows);
        if (shows)
            setColumnWidth(column, width);
        room -= shows ? width : 0;
    }
}

void BoardTable::announceCurrent()
{
    if (currentIndex().isValid())
        emit recordChosen(m_rows.indexAt(currentIndex().row()));
}

void BoardTable::keyPressEvent(QKeyEvent* event)
{
    const std::optional<TypingKey> key = TypingKey::of(*event);
    if (key && key->kind != TypingKey::Backspace) {
        emit typingStarted(*key);
    } else {
        const QPersistentModelIndex before = currentIndex();
        QTableView::keyPressEvent(event);
        if (currentIndex() != before)
            announceCurrent();
    }
}

void BoardTable::mouseReleaseEvent(QMouseEvent* event)
{
    // The board is shown only now, so that a question about unsaved work does not open in the middle of a
    // click.
    QTableView::mouseReleaseEvent(event);
    announceCurrent();
}

void BoardTable::contextMenuEvent(QContextMenuEvent* event)
{
    announceCurrent();
    QMenu::exec(actions(), event->globalPos(), nullptr, this);
}

void BoardTable::startDrag(Qt::DropActions actions)
{
    // The selection says what is moved. The base class would pack every cell, and its picture of the rows
    // would cover the line that shows where they go.
    auto* kind = new QMimeData;
    kind->setData(m_rows.mimeTypes().constFirst(), {});
    auto* drag = new QDrag(this);
    drag->setMimeData(kind);
    drag->exec(actions, Qt::MoveAction);
}

void BoardTable::dropEvent(QDropEvent* event)
{
    const QPoint point = event->position().toPoint();
    const QModelIndex target = indexAt(point);
    const int row = target.isValid()
                        ? target.row() + static_cast<int>(point.y() > visualRect(target).center().y())
                        : m_rows.rowCount();
    QDragLeaveEvent end;
    dragLeaveEvent(&end);
    emit selectionDropped(row);
}

void BoardTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

} // namespace sudoku::ui
