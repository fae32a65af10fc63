#include "ui/solving/slip_list.h"

#include "core/words/board_words.h"
#include "ui/grid/grid_view.h"
#include "ui/solving/repair_card.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QScrollBar>

namespace sudoku::ui {

namespace {

/// The slips of each cell, in the order of the cells' likeliest.
std::vector<std::vector<Slip>> byCell(const std::vector<Slip>& slips)
{
    std::vector<std::vector<Slip>> groups;
    for (const Slip& slip : slips) {
        const auto group =
            std::ranges::find(groups, slip.cell, [](const std::vector<Slip>& some) { return some[0].cell; });
        (group == groups.end() ? groups.emplace_back() : *group).push_back(slip);
    }
    return groups;
}

} // namespace

SlipList::SlipList(Session& session, GridView& grid, QWidget* parent)
    : QWidget(parent)
    , m_session(session)
    , m_grid(grid)
    , m_heading(new Label(this))
    , m_scroller(new QScrollArea)
{
    setObjectName("slipList");
    auto* cards = new QWidget;
    cards->setObjectName("slips");
    cards->setAccessibleName(tr("Possible slips"));
    auto* cardColumn = new QVBoxLayout(cards);
    cardColumn->setContentsMargins({});
    cardColumn->addStretch();
    m_scroller->setWidget(cards);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->viewport()->setAutoFillBackground(false);
    cards->setAutoFillBackground(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_heading, 0, Qt::AlignTop);
    column->addWidget(m_scroller, 1);
    hide();

    for (const auto change : {&Session::boardChanged, &Session::modeChanged})
        connect(&session, change, this, &SlipList::onBoardChanged);
    connect(&grid, &GridView::typed, this, &SlipList::onBoardChanged);
    connect(&m_finder, &SlipFinder::findingsChanged, this, &SlipList::refresh);
    connect(&session, &Session::modeChanged, this, &SlipList::refresh);
}

void SlipList::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange && !isHidden())
        refresh();
    QWidget::changeEvent(event);
}

void SlipList::onBoardChanged()
{
    const BoardState& state = m_session.active().state();
    const Copy copy{state.board, state.pastTheEnd, m_grid.stoppedOneShort(), state.secondReadings()};
    const std::optional<SolutionCount> count = m_session.solutionsToTell();
    m_finder.ask(count && needsReview(copy, *count) ? std::optional(copy) : std::nullopt);
    // Any edit takes the flags away, even one that leaves the digits, and so the findings, as they were.
    if (const CellSet marked = markedCells(); !marked.empty())
        m_session.model().setFlags(marked);
    if (m_session.assignment())
        refresh();
}

std::vector<Slip> SlipList::slips() const
{
    // A class is shown the dead cell, but no repairs.
    if (m_session.isPresenting())
        return {};
    if (const std::optional<Marking>& marking = m_session.marking(); marking && marking->mark != Mark::Other)
        return misreadingsIn(m_session.active().state(), m_session.assignment()->at(marking->puzzle));
    return m_finder.findings().slips;
}

void SlipList::refresh()
{
    const auto groups = byCell(slips());
    const CellSet marked = markedCells();
    m_session.model().setFlags(marked);
    if (groups.empty() && marked.empty()) {
        hide();
        return;
    }
    for (qsizetype index = 0; index < std::max<qsizetype>(std::ssize(groups), m_cards.size()); ++index) {
        if (index < std::ssize(groups))
            cardAt(index)->setSlips(groups[index]);
        m_cards[index]->setVisible(index < std::ssize(groups));
    }
    emit buttonsChanged();
    m_scroller->setVisible(!groups.empty());
    m_scroller->verticalScrollBar()->setValue(0);
    m_heading->setInk(m_finder.findings().unpaired ? &Theme::quietInk : &Theme::ink);
    show();
    m_heading->announce(heading());
}

CellSet SlipList::markedCells() const
{
    const CopyReview& findings = m_finder.findings();
    if (m_session.isPresenting() || !findings.dead.empty())
        return findings.dead;
    CellSet cells = findings.contradiction;
    if (findings.unpaired) {
        cells.insert(*findings.unpaired);
        cells.insert(oppositeOf(*findings.unpaired));
    }
    return cells;
}

QString SlipList::heading() const
{
    const CopyReview& findings = m_finder.findings();
    if (findings.unpaired) {
        return tr("Most printed puzzles are symmetric, and this one is but for two cells. Check the paper: is %1 filled, and %2 empty?")
            .arg(BoardWords::cell(*findings.unpaired), BoardWords::cell(oppositeOf(*findings.unpaired)));
    }
    QStringList sentences;
    if (const auto dead =
            std::ranges::find_if(allCells, [&](Cell cell) { return findings.dead.contains(cell); });
        dead != allCells.end())
        sentences << tr("%1 can take no digit.").arg(BoardWords::capitalisedCell(*dead));
    if (m_session.assignment())
        sentences << tr("Possible misreading: check the original, and choose what it shows.");
    else if (!m_scroller->isHidden())
        sentences << tr("Possible slip: check the paper, and choose what it shows.");
    else if (findings.dead.empty())
        sentences << tr(
            "At least one of the cells with a marked corner is wrong: together they leave no solution.");
    else if (!m_session.isPresenting())
        sentences << tr("A digit in its row, column or box is wrong.");
    return sentences.join(' ');
}

RepairCard* SlipList::cardAt(qsizetype index)
{
    if (index < m_cards.size())
        return m_cards[index];
    auto* card = new RepairCard(m_scroller->widget());
    static_cast<QVBoxLayout*>(m_scroller->widget()->layout())->insertWidget(static_cast<int>(index), card);
    connect(card, &RepairCard::previewWanted, this, [this](const std::optional<Slip>& slip) {
        m_grid.setPreview(slip ? std::optional(slip->repaired) : std::nullopt);
    });
    connect(card, &RepairCard::clicked, this, [this](const Slip& slip) {
        m_grid.clickCell(slip.cell);
        m_grid.setPreview(slip.repaired);
    });
    connect(card, &RepairCard::applied, this, &SlipList::apply);
    return m_cards.emplace_back(card);
}

void SlipList::apply(const Slip& slip)
{
    BoardState state = m_session.active().state();
    for (const Cell cell : allCells) {
        if (state.board.at(cell) != slip.repaired.at(cell))
            state.place(cell, slip.repaired.at(cell));
    }
    state.pastTheEnd.reset();
    m_session.active().edit(state, tr("repair"));
    m_grid.clickCell(slip.cell);
}

} // namespace sudoku::ui
