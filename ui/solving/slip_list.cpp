#include "ui/solving/slip_list.h"

#include "core/words/board_words.h"
#include "core/words/solver_words.h"
#include "ui/grid/grid_view.h"
#include "ui/widgets/card_list.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>

namespace sudoku::ui {

SlipList::SlipList(Session& session, GridView& grid, QWidget* parent)
    : QWidget(parent)
    , m_session(session)
    , m_grid(grid)
    , m_heading(new Label(this))
    , m_cards(new CardList(this))
    , m_apply(new FlatButton(tr("Apply")))
{
    setObjectName("slipList");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_cards->setObjectName("slips");
    m_cards->setAccessibleName(tr("Possible slips"));
    m_apply->setCompact();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_heading);
    column->addWidget(m_cards, 1);
    column->addWidget(m_apply, 0, Qt::AlignRight);
    hide();

    for (const auto change : {&Session::boardChanged, &Session::modeChanged})
        connect(&session, change, this, &SlipList::onBoardChanged);
    connect(&grid, &GridView::typed, this, &SlipList::onBoardChanged);
    connect(&m_finder, &SlipFinder::findingsChanged, this, &SlipList::refresh);
    connect(&session, &Session::modeChanged, this, &SlipList::refresh);
    connect(m_cards, &CardList::itemSelectionChanged, this, &SlipList::onSelectionChanged);
    connect(m_cards, &CardList::chosen, this, &SlipList::onSelectionChanged);
    connect(m_apply, &QAbstractButton::clicked, this, &SlipList::apply);
}

void SlipList::onBoardChanged()
{
    // A shifted copy may still have solutions. Then only the number of keys typed gives it away.
    const BoardState& state = m_session.active().state();
    const std::optional<SolutionCount> count = m_session.solutionsToTell();
    const bool isMiscounted = state.pastTheEnd || m_grid.stoppedOneShort();
    const bool isDoubted = count == SolutionCount::None || (count == SolutionCount::Multiple && isMiscounted);
    m_finder.ask(isDoubted ? std::optional(SlipQuery{state.board, state.pastTheEnd, state.secondReadings()})
                           : std::nullopt);
}

void SlipList::refresh()
{
    // While presenting, the dead cells are shown, but no repairs.
    const SlipFindings& findings = m_finder.findings();
    const bool presenting = m_session.isPresenting();
    QList<Card> cards;
    for (const Slip& slip : presenting ? std::vector<Slip>() : findings.slips)
        cards.append({BoardWords::capitalisedCell(slip.cell), SolverWords::slip(slip)});
    const CellSet marked = findings.dead.empty() && !presenting ? findings.contradiction : findings.dead;
    m_session.model().setFlags(marked);
    m_cards->clearSelection();
    if (cards.isEmpty() && marked.empty()) {
        hide();
        return;
    }
    m_cards->setCards(cards);
    m_apply->setVisible(!cards.isEmpty());
    onSelectionChanged();
    show();
    m_heading->announce(heading());
}

QString SlipList::heading() const
{
    const SlipFindings& findings = m_finder.findings();
    QStringList sentences;
    if (const auto dead =
            std::ranges::find_if(allCells, [&](Cell cell) { return findings.dead.contains(cell); });
        dead != allCells.end())
        sentences << tr("%1 can take no digit.").arg(BoardWords::capitalisedCell(*dead));
    if (m_cards->count() > 0)
        sentences << (m_cards->count() == 1 ? tr("Possible slip: check the paper")
                                            : tr("Possible slips: check the paper"));
    else if (findings.dead.empty())
        sentences << tr(
            "At least one of the cells with a marked corner is wrong: together they leave no solution.");
    else if (!m_session.isPresenting())
        sentences << tr("A digit in its row, column or box is wrong.");
    return sentences.join(' ');
}

std::optional<Slip> SlipList::slipToApply() const
{
    const std::vector<Slip>& slips = m_finder.findings().slips;
    const QModelIndexList selected = m_cards->selectionModel()->selectedIndexes();
    if (slips.empty() || (selected.isEmpty() && slips.size() != 1))
        return std::nullopt;
    return slips[selected.isEmpty() ? 0 : selected[0].row()];
}

void SlipList::onSelectionChanged()
{
    const std::optional<Slip> slip = slipToApply();
    m_apply->setEnabled(slip.has_value());
    if (slip && m_cards->selectionModel()->hasSelection()) {
        m_session.model().setFlags(differences(m_session.active().board(), slip->repaired), slip->repaired);
        m_grid.setCursorCell(slip->cell);
    }
}

void SlipList::apply()
{
    const std::optional<Slip> slip = slipToApply();
    if (!slip)
        return;
    BoardState state = m_session.active().state();
    for (const Cell cell : allCells) {
        if (state.board.at(cell) != slip->repaired.at(cell))
            state.set(cell, slip->repaired.at(cell));
    }
    state.pastTheEnd.reset();
    m_session.active().edit(state, tr("repair"));
    m_grid.setFocus();
}

} // namespace sudoku::ui
