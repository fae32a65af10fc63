#include "ui/solving/slip_list.h"

#include "core/words/board_words.h"
#include "core/words/solver_words.h"
#include "ui/grid/grid_view.h"
#include "ui/widgets/card_list.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>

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

QString commandFor(const Slip& slip)
{
    switch (slip.kind) {
    case Slip::OtherDigit:
        return SlipList::tr("Make it %1").arg(slip.repaired.at(slip.cell)->value());
    case Slip::StrayDigit:
        return SlipList::tr("Empty it");
    case Slip::MoveLeft:
        return SlipList::tr("Move left");
    case Slip::MoveRight:
        return SlipList::tr("Move right");
    case Slip::ShiftLeft:
        return SlipList::tr("Shift the row left");
    case Slip::ShiftRight:
        return SlipList::tr("Shift the row right");
    case Slip::PushRest:
        return SlipList::tr("Shift all the rest on");
    case Slip::PullRest:
        return SlipList::tr("Shift all the rest back");
    }
    return {};
}

/// The mistake that a shift would repair; empty for a repair that speaks for itself.
QString reasonFor(const Slip& slip)
{
    if (slip.kind == Slip::ShiftRight || slip.kind == Slip::PushRest)
        return SlipList::tr("A blank left out?");
    return slip.kind == Slip::ShiftLeft || slip.kind == Slip::PullRest ? SlipList::tr("A blank typed twice?")
                                                                       : QString();
}

Card cardOf(const std::vector<Slip>& slips)
{
    Card card{BoardWords::capitalisedCell(slips[0].cell)};
    QStringList reasons;
    for (const Slip& slip : slips) {
        reasons << reasonFor(slip);
        card.buttons.append(
            {commandFor(slip), card.headline + ": " + SolverWords::slip(slip), !reasons.last().isEmpty()});
    }
    reasons.removeDuplicates();
    card.detail = reasons.join(' ').simplified();
    return card;
}

} // namespace

SlipList::SlipList(Session& session, GridView& grid)
    : m_session(session)
    , m_grid(grid)
    , m_heading(new Label(this))
    , m_cards(new CardList(this))
{
    setObjectName("slipList");
    m_cards->setObjectName("slips");
    m_cards->setAccessibleName(tr("Possible slips"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_heading);
    column->addWidget(m_cards);
    hide();

    connect(m_cards, &CardList::entered, this,
            [this](int card, int button) { m_grid.setPreview(m_slips[card][button].repaired); });
    connect(m_cards, &CardList::left, this, [this] { m_grid.setPreview(std::nullopt); });
    connect(m_cards, &CardList::chosen, this, [this](int card) {
        m_grid.clickCell(m_slips[card][0].cell);
        m_grid.setPreview(m_slips[card][0].repaired);
    });
    connect(m_cards, &CardList::pressed, this,
            [this](int card, int button) { apply(Slip(m_slips[card][button])); });
    connect(&session, &Session::shownChanged, this, &SlipList::onBoardChanged);
    connect(&grid, &GridView::typed, this, &SlipList::onBoardChanged);
    for (const auto change : {&Session::modeChanged, &Session::answerHiddenChanged,
                              &Session::presentingChanged, &Session::assignmentChanged})
        connect(&session, change, this, &SlipList::refresh);
}

void SlipList::search(const std::optional<Copy>& copy)
{
    if (std::exchange(m_searched, copy) == copy)
        return;
    const auto take = [this](const CopyReview& findings) {
        m_findings = findings;
        refresh();
    };
    m_search.cancel();
    if (copy)
        m_search.start([copy = *copy](const Cancelled& cancelled) { return reviewOf(copy, cancelled); },
                       take);
    take({});
}

void SlipList::onBoardChanged()
{
    const BoardState& state = m_session.active().state();
    const Copy copy{state.board, state.pastTheEnd, m_grid.stoppedOneShort(), state.secondReadings()};
    const std::optional<SolutionCount> count = m_session.solutionsToTell();
    search(count && needsReview(copy, *count) ? std::optional(copy) : std::nullopt);
    // Any edit takes the flags away, even one that leaves the digits, and so the findings, as they were.
    if (m_session.assignment())
        refresh();
    else if (const CellSet marked = markedCells(); !marked.empty())
        m_session.model().setFlags(marked);
}

std::vector<Slip> SlipList::slips() const
{
    // A class is shown the dead cell, but no repairs.
    if (m_session.isPresenting())
        return {};
    if (const std::optional<Marking>& marking = m_session.marking(); marking && marking->mark != Mark::Other)
        return misreadingsIn(m_session.active().state(), m_session.assignment()->at(marking->puzzle));
    return m_findings.slips;
}

void SlipList::refresh()
{
    m_slips = byCell(slips());
    QList<Card> cards;
    std::ranges::transform(m_slips, std::back_inserter(cards), cardOf);
    m_cards->setCards(cards);
    const CellSet marked = markedCells();
    m_session.model().setFlags(marked);
    if (marked.empty()) {
        hide();
        return;
    }
    m_heading->setInk(m_findings.unpaired ? &Theme::quietInk : &Theme::ink);
    show();
    m_heading->announce(heading());
}

CellSet SlipList::markedCells() const
{
    CellSet cells =
        m_session.isPresenting() || !m_findings.dead.empty() ? m_findings.dead : m_findings.contradiction;
    for (const std::vector<Slip>& slips : m_slips)
        cells.insert(slips[0].cell);
    if (m_findings.unpaired && !m_session.isPresenting()) {
        cells.insert(*m_findings.unpaired);
        cells.insert(oppositeOf(*m_findings.unpaired));
    }
    return cells;
}

QString SlipList::heading() const
{
    if (m_findings.unpaired) {
        return tr("Most printed puzzles are symmetric, and this one is but for two cells. Check the paper: is %1 filled, and %2 empty?")
            .arg(BoardWords::cell(*m_findings.unpaired), BoardWords::cell(oppositeOf(*m_findings.unpaired)));
    }
    QStringList sentences;
    if (const auto dead =
            std::ranges::find_if(allCells, [&](Cell cell) { return m_findings.dead.contains(cell); });
        dead != allCells.end())
        sentences << tr("%1 can take no digit.").arg(BoardWords::capitalisedCell(*dead));
    if (m_session.assignment())
        sentences << tr("Possible misreading: check the original, and choose what it shows.");
    else if (!m_slips.empty())
        sentences << tr("Possible slip: check the paper, and choose what it shows.");
    else if (m_findings.dead.empty())
        sentences << tr(
            "At least one of the cells with a marked corner is wrong: together they leave no solution.");
    else if (!m_session.isPresenting())
        sentences << tr("A digit in its row, column or box is wrong.");
    return sentences.join(' ');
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
