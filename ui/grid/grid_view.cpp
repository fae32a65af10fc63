#include "ui/grid/grid_view.h"

#include "core/words/board_words.h"
#include "ui/grid/board_painter.h"
#include "ui/grid/grid_parts.h"
#include "ui/widgets/announce.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QTimer>

#include <algorithm>

namespace sudoku::ui {

namespace {

int cellSideFor(int room)
{
    int side = std::max(1, room / 9);
    while (side > 1 && 9 * side + qRound(side * BoardPainter::numberMargin) > room)
        --side;
    return side;
}

} // namespace

GridView::GridView(Session& session)
    : m_session(session)
    , m_model(session.model())
{
    setHorizontalHeader(createNumberHeader(Qt::Horizontal, this));
    setVerticalHeader(createNumberHeader(Qt::Vertical, this));
    setItemDelegate(createCellDelegate(m_model, this));
    QTableView::setModel(&m_model);
    setAccessibleName(tr("Board"));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(ExtendedSelection);
    setTabKeyNavigation(false);
    setAutoScroll(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent); // the cells cover it: see fittedSide()
    // The corner between the headers is a native button, which would paint itself.
    if (auto* corner = findChild<QAbstractButton*>())
        corner->setMask(QRegion(-1, -1, 1, 1));

    connect(&session, &Session::shownChanged, this, &GridView::onBoardOrCursorChanged);
    connect(&session, &Session::shownChanged, this, &GridView::typingChanged);
    // A table view does not say that a cell's name has changed.
    connect(&m_model, &BoardModel::dataChanged, this,
            [this](const QModelIndex& index) { notifyScreenReader(index, QAccessible::NameChanged); });
    for (const auto change : {&Session::presentingChanged, &Session::answerHiddenChanged,
                              &Session::modeChanged, &Session::boardReplaced})
        connect(&session, change, this, [this] { m_wasClicked = false; });
    connect(&session, &Session::cellRestored, this, &GridView::setCursorCell);
    connect(&session, &Session::currentBoardChanged, this, [this] {
        setCursorCell({0, 0});
        m_isPadPinned = false;
    });
    setCursorCell({0, 0});
}

Cell GridView::cursorCell() const
{
    return currentIndex().isValid() ? BoardModel::cellOf(currentIndex()) : Cell();
}

void GridView::setCursorCell(Cell cell)
{
    if (!m_inKeystroke)
        m_typist.interrupt();
    selectionModel()->setCurrentIndex(m_model.indexOf(cell), QItemSelectionModel::ClearAndSelect);
}

void GridView::clickCell(Cell cell)
{
    setCursorCell(cell);
    pinPad();
    setFocus();
}

void GridView::pinPad()
{
    // A click on the first cell of an empty board is the start of typing, and no correction.
    m_isPadPinned = cursorCell() != Cell() || m_session.active().board() != Board();
}

void GridView::typeOnPad(TypingKey key)
{
    type(key, m_isPadPinned && typing() != Typing::Notes ? Typing::Pinned : typing());
    setFocus();
}

void GridView::stepOn()
{
    setCursorCell(Cell::fromIndex(std::min(cursorCell().index() + 1, cellCount - 1)));
    setFocus();
}

void GridView::type(TypingKey key, Typing typing)
{
    if (!takesKeys() || typeInSelection(key))
        return;
    Document& document = m_session.active();
    const Typist::Outcome outcome = m_typist.press(key, document.state(), cursorCell(), typing);
    const QScopedValueRollback keystroke(m_inKeystroke, true);
    const bool isNewDigit = key.digit && outcome.state.board != document.board();
    const bool settlesDoubts = document.state().hasDoubt() && !outcome.state.hasDoubt();
    document.edit(outcome.state, BoardModel::tr("typing"));
    if (outcome.typedPastEnd) {
        emit typedPastEnd();
        return;
    }
    if (isNewDigit)
        announceDuplicates(cursorCell());
    setCursorCell(outcome.cursor);
    if (key.kind != TypingKey::Comma && key.kind != TypingKey::Enter)
        emit typed();
    if (settlesDoubts)
        emit doubtsSettled();
}

bool GridView::typeInSelection(TypingKey key)
{
    const CellSet several = severalSelected();
    if (several.empty() || key.kind == TypingKey::Enter || key.kind == TypingKey::Comma)
        return false;
    BoardState state = m_session.active().state();
    if (key.digit)
        state.toggleNote(several, *key.digit);
    else
        state.erase(several);
    m_session.active().edit(state, BoardModel::tr("typing"));
    return true;
}

CellSet GridView::severalSelected() const
{
    CellSet cells;
    for (const QModelIndex& index : selectedIndexes())
        cells.insert(BoardModel::cellOf(index));
    return cells.size() > 1 ? cells : CellSet();
}

bool GridView::takesKeys() const
{
    return !m_session.isPresenting() || m_wasClicked;
}

void GridView::setMovesOn(bool movesOn)
{
    m_movesOn = movesOn;
    m_typist.interrupt();
    emit typingChanged();
}

Typing GridView::typing() const
{
    if (m_session.mode() == Mode::Notes || !severalSelected().empty())
        return Typing::Notes;
    return m_movesOn && !m_session.active().state().hasLocks() ? Typing::MovingOn : Typing::Staying;
}

void GridView::goTo(const DuplicateGroup& group)
{
    const std::vector<Cell> cells = group.cells();
    const auto at = std::ranges::find(cells, cursorCell());
    clickCell(at != cells.end() && at + 1 != cells.end() ? at[1] : cells.front());
    m_chosenUnits.clear();
    for (const Conflict& conflict : group.conflicts)
        m_chosenUnits.push_back(conflict.unit);
    refreshHighlights();
}

void GridView::setSpotlight(std::optional<Highlights> spotlight)
{
    if (spotlight && !severalSelected().empty())
        setCursorCell(cursorCell());
    m_spotlight = std::move(spotlight);
    m_wasClicked = false;
    refreshHighlights();
}

void GridView::setPreview(const std::optional<Board>& board)
{
    if (std::exchange(m_preview, board) == board)
        return;
    viewport()->update();
    horizontalHeader()->viewport()->update();
}

QRect GridView::gridRect() const
{
    return {0, 0, 9 * columnWidth(0), 9 * columnWidth(0)};
}

int GridView::fittedSide(int room)
{
    const int cell = cellSideFor(room);
    return 9 * cell + qRound(cell * BoardPainter::numberMargin);
}

void GridView::keyPressEvent(QKeyEvent* event)
{
    if (const auto key = TypingKey::of(*event))
        type(*key);
    else if (event->text().isEmpty())
        QTableView::keyPressEvent(event);
    else
        event->ignore(); // the table would search for the letter
    if (event->isAccepted() && takesKeys())
        showCursorInSpotlight();
}

void GridView::inputMethodEvent(QInputMethodEvent* event)
{
    for (const QChar character : event->commitString()) {
        if (const auto key = TypingKey::of(character))
            type(*key);
    }
}

QVariant GridView::inputMethodQuery(Qt::InputMethodQuery query) const
{
    if (query == Qt::ImEnabled)
        return true;
    if (query == Qt::ImHints)
        return static_cast<int>(Qt::ImhPreferNumbers | Qt::ImhNoPredictiveText);
    return QTableView::inputMethodQuery(query);
}

void GridView::mousePressEvent(QMouseEvent* event)
{
    m_typist.interrupt();
    setPreview(std::nullopt);
    QTableView::mousePressEvent(event);
    m_wasClicked = true;
    pinPad();
    showCursorInSpotlight();
}

void GridView::focusInEvent(QFocusEvent* event)
{
    QTableView::focusInEvent(event);
    setAttribute(Qt::WA_InputMethodEnabled); // an item view turns it off on cells that have no editor
    // This is deferred, since the focus event for the table as a whole is still to come.
    QTimer::singleShot(0, this, [this] {
        if (hasFocus())
            notifyScreenReader(currentIndex(), QAccessible::Focus);
    });
}

void GridView::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    BoardPainter(painter, gridRect(), Theme::current())
        .paintOverlay(m_preview ? Highlights{.isPreview = true} : m_highlights, hasFocus());
}

void GridView::resizeEvent(QResizeEvent* event)
{
    const int cell = cellSideFor(std::min(width(), height()));
    horizontalHeader()->setDefaultSectionSize(cell);
    verticalHeader()->setDefaultSectionSize(cell);
    QTableView::resizeEvent(event);
}

QModelIndex GridView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    m_typist.interrupt();
    return QTableView::moveCursor(action, modifiers);
}

void GridView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    m_isPadPinned = false;
    setAttribute(Qt::WA_InputMethodEnabled);
    onBoardOrCursorChanged();
    emit cursorMoved(cursorCell());
}

void GridView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTableView::selectionChanged(selected, deselected);
    if (const CellSet several = severalSelected(); !several.empty())
        announce(this, tr("Selected cells: %1").arg(several.size()));
    emit typingChanged();
    refreshHighlights();
}

void GridView::onBoardOrCursorChanged()
{
    if (!m_inKeystroke)
        m_typist.interrupt();
    m_chosenUnits.clear();
    setPreview(std::nullopt);
    refreshHighlights();
}

void GridView::announceDuplicates(Cell cell)
{
    if (m_model.stateOf(cell).duplicateIn.none())
        return;
    for (const DuplicateGroup& group : m_session.active().duplicateGroups()) {
        if (cellsOf(group.conflicts).contains(cell))
            announce(this, BoardWords::groupHeadline(group) + ", " + BoardWords::groupPlaces(group));
    }
    emit typedDuplicate();
}

void GridView::notifyScreenReader(const QModelIndex& index, QAccessible::Event what)
{
    QAccessibleInterface* view =
        QAccessible::isActive() ? QAccessible::queryAccessibleInterface(this) : nullptr;
    if (QAccessibleInterface* cell =
            view ? view->tableInterface()->cellAt(index.row(), index.column()) : nullptr) {
        QAccessibleEvent event(cell, what);
        QAccessible::updateAccessibility(&event);
    }
}

void GridView::showCursorInSpotlight()
{
    if (m_spotlight) {
        m_spotlight->cursor = cursorCell();
        refreshHighlights();
    }
}

void GridView::refreshHighlights()
{
    // Even the tint on cells with the cursor's digit would give a hidden answer away.
    const Document& document = m_session.active();
    Highlights next = m_spotlight.value_or(
        cursorHighlights(m_session.marksShown() ? document.state() : BoardState(), cursorCell()));
    if (next.cursor)
        next.cursor = cursorCell();
    if (!m_chosenUnits.empty() && !m_spotlight)
        next.broken = m_chosenUnits;
    else if (m_session.marksShown() && !m_spotlight)
        frameDuplicates(next, document.duplicateGroups());
    if (const CellSet several = severalSelected(); !several.empty())
        tintSelection(next, several);
    for (const Cell cell : allCells) {
        if (looksDifferent(cell, m_highlights, next))
            update(m_model.indexOf(cell));
    }
    if (next.changes != m_highlights.changes || next.numbersBoxes || m_highlights.numbersBoxes)
        viewport()->update();
    if (next.firstNumber != m_highlights.firstNumber) {
        horizontalHeader()->viewport()->update();
        verticalHeader()->viewport()->update();
    }
    m_highlights = std::move(next);
}

} // namespace sudoku::ui
