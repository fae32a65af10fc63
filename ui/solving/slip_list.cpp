#include "ui/solving/slip_list.h"

#include "core/io/board_words.h"
#include "core/io/solver_words.h"
#include "ui/session/session.h"
#include "ui/widgets/card_list.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>

namespace sudoku::ui {

SlipList::SlipList(const Session& session, const SolutionWorker& worker, QWidget* parent)
    : QWidget(parent)
    , m_session(session)
    , m_worker(worker)
    , m_heading(new Label(this, &Theme::quietInk))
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

    connect(&worker, &SolutionWorker::answerChanged, this, &SlipList::refresh);
    connect(&session, &Session::modeChanged, this, &SlipList::refresh);
    connect(m_cards, &CardList::itemSelectionChanged, this, &SlipList::followSelection);
    connect(m_cards, &CardList::chosen, this, &SlipList::followSelection);
    connect(m_apply, &QAbstractButton::clicked, this, [this] {
        if (const std::optional<Slip> slip = slipToApply())
            emit applied(*slip);
    });
}

std::optional<Slip> SlipList::slipToApply() const
{
    const std::optional<Analysis>& answer = m_worker.answer();
    const QModelIndexList selected = m_cards->selectionModel()->selectedIndexes();
    if (!answer || (selected.isEmpty() && answer->slips.size() != 1))
        return std::nullopt;
    return answer->slips[selected.isEmpty() ? 0 : selected[0].row()];
}

void SlipList::followSelection()
{
    const std::optional<Slip> slip = slipToApply();
    m_apply->setEnabled(slip.has_value());
    if (slip && m_cards->selectionModel()->hasSelection())
        emit chosen(*slip);
}

void SlipList::refresh()
{
    const std::optional<Analysis>& answer = m_worker.answer();
    if (!answer || answer->solutions.count != SolutionCount::None || m_session.isPresenting()) {
        m_cards->clearSelection();
        hide();
        return;
    }
    QList<Card> cards;
    for (const Slip& slip : answer->slips)
        cards.append(
            {io::BoardWords::capitalised(io::BoardWords::cell(slip.cell)), io::SolverWords::slip(slip)});
    m_cards->setCards(cards);
    m_apply->setVisible(!cards.isEmpty());
    followSelection();

    show();
    if (!cards.isEmpty())
        m_heading->announce(cards.size() == 1 ? tr("Possible slip: check the paper")
                                              : tr("Possible slips: check the paper"));
    else if (!answer->removable.empty())
        m_heading->announce(
            tr("Look again at the cells with a marked corner: without any one of them, it can be solved."));
    else
        m_heading->announce(
            tr("More than one cell is wrong.") + ' '
            + tr(
                "Is everything one cell off from some place on? Then a blank was left out there, or typed twice."));
}

} // namespace sudoku::ui
