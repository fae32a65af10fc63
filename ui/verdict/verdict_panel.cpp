#include "ui/verdict/verdict_panel.h"

#include "core/io/board_words.h"
#include "ui/theme/card_list.h"
#include "ui/verdict/verdict_card.h"

#include <QVBoxLayout>

namespace sudoku::ui {

using io::BoardWords;

VerdictPanel::VerdictPanel(const Document& document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_verdict(new VerdictCard(this))
    , m_duplicates(new CardList(this))
{
    m_verdict->setObjectName("verdict");
    m_duplicates->setObjectName("duplicates");
    m_duplicates->setAccessibleName(tr("Duplicates"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(m_verdict);
    column->addWidget(m_duplicates, 1);
    column->addStretch();

    connect(&document, &Document::changed, this, &VerdictPanel::refresh);
    connect(m_duplicates, &CardList::chosen, this, &VerdictPanel::choose);
    refresh();
}

void VerdictPanel::refresh()
{
    const Verdict verdict = m_document.verdict();
    const int filled = m_document.board().filledCount();
    auto tone = filled == 0 ? VerdictCard::Tone::Neutral : VerdictCard::Tone::Fine;
    if (verdict != Verdict::Incomplete)
        tone = verdict == Verdict::Solved ? VerdictCard::Tone::Good : VerdictCard::Tone::Bad;
    m_verdict->present(tone, BoardWords::verdict(verdict, static_cast<int>(m_document.conflicts().size())),
                       BoardWords::filled(filled));

    QList<Card> cards;
    for (const Conflict& conflict : m_document.conflicts())
        cards.append({BoardWords::conflictHeadline(conflict), BoardWords::conflictPlaces(conflict)});
    m_duplicates->setCards(cards);
}

void VerdictPanel::choose(int row)
{
    emit conflictChosen(m_document.conflicts()[row]);
}

} // namespace sudoku::ui
