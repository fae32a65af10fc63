#include "ui/verdict/verdict_panel.h"

#include "core/words/board_words.h"
#include "core/words/mark_words.h"
#include "core/words/read_words.h"
#include "core/words/solver_words.h"
#include "ui/grid/grid_view.h"
#include "ui/verdict/verdict_card.h"
#include "ui/widgets/card_list.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace sudoku::ui {

namespace {

QList<Card> cardsOf(const std::vector<DuplicateGroup>& groups)
{
    QList<Card> cards;
    for (const DuplicateGroup& group : groups)
        cards.append({BoardWords::groupHeadline(group), BoardWords::groupPlaces(group)});
    return cards;
}

} // namespace

VerdictPanel::VerdictPanel(const Session& session, GridView& grid)
    : m_session(session)
    , m_grid(grid)
    , m_verdict(new VerdictCard(this))
    , m_column(new QVBoxLayout(new QWidget))
    , m_duplicates(new CardList(m_column->parentWidget()))
{
    m_verdict->setObjectName("verdict");
    m_duplicates->setObjectName("duplicates");
    m_duplicates->setAccessibleName(tr("Duplicates"));

    auto* scroller = new QScrollArea;
    scroller->setWidget(m_column->parentWidget());
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); // the verdict keeps its full height
    scroller->viewport()->setAutoFillBackground(false);
    scroller->widget()->setAutoFillBackground(false);
    auto* all = new QVBoxLayout(this);
    all->addWidget(m_verdict);
    all->addWidget(scroller, 1);
    for (QBoxLayout* column : QList<QBoxLayout*>{all, m_column}) {
        column->setContentsMargins({});
        column->setSpacing(10);
    }

    connect(&session, &Session::boardChanged, this, [this] { m_badNews.clear(); });
    connect(&session, &Session::shownChanged, this, &VerdictPanel::refresh);
    connect(m_duplicates, &CardList::chosen, this, &VerdictPanel::choose);
    refresh();
}

void VerdictPanel::addParts(const QWidgetList& before, const QWidgetList& after)
{
    for (QWidget* part : before + QWidgetList{m_duplicates} + after)
        m_column->addWidget(part);
    m_column->addStretch();
    for (const CardList* cards : findChildren<CardList*>())
        connect(cards, &CardList::grown, this, &VerdictPanel::updateTabOrder);
    updateTabOrder();
}

void VerdictPanel::updateTabOrder()
{
    QWidget* previous = m_verdict;
    for (int index = 0; index < m_column->count(); ++index) {
        QWidget* part = m_column->itemAt(index)->widget();
        for (QWidget* stop : part ? QWidgetList{part} + part->findChildren<QWidget*>() : QWidgetList()) {
            if ((stop->focusPolicy() & Qt::TabFocus) != 0 && !stop->focusProxy())
                setTabOrder(std::exchange(previous, stop), stop);
        }
    }
}

void VerdictPanel::setBadNews(const QString& news)
{
    m_badNews = news;
    refresh();
}

void VerdictPanel::refresh()
{
    const Document& document = m_session.active();
    const int filled = document.board().filledCount();
    const bool unreadable = document.isUnreadable();
    if (unreadable || !m_session.marksShown()) {
        const QString hidden =
            tr("The answer is hidden. %1 reveals it.").arg(m_session.isPresenting() ? "H" : "F8");
        m_verdict->present(
            VerdictCard::Tone::Neutral, unreadable ? tr("Unreadable") : tr("Is it valid?"),
            unreadable ? m_session.shownName() + '\n' + tr("You can type or paste the board here.") : hidden);
        m_duplicates->setCards({});
        return;
    }
    if (const std::optional<Marking>& marking = m_session.marking(); marking && filled > 0) {
        showMarking(*marking);
        return;
    }
    showVerdict();
}

void VerdictPanel::showVerdict()
{
    const Document& document = m_session.active();
    const Verdict verdict = document.verdict();
    const int filled = document.board().filledCount();
    QString headline = BoardWords::verdict(verdict, static_cast<int>(document.conflicts().size()));
    auto tone = filled == 0 ? VerdictCard::Tone::Neutral : VerdictCard::Tone::Fine;
    if (verdict != Verdict::Incomplete)
        tone = verdict == Verdict::Solved ? VerdictCard::Tone::Good : VerdictCard::Tone::Bad;
    QString solutions;
    if (const std::optional<SolutionCount> count = m_session.solutionsToTell();
        count && verdict == Verdict::Incomplete
        && (count != SolutionCount::Multiple || filled >= fewestClues)) {
        tone = std::array{VerdictCard::Tone::Warning, VerdictCard::Tone::Good,
                          tone}[static_cast<std::size_t>(*count)];
        solutions = SolverWords::count(*count);
    }
    QString detail = BoardWords::filled(filled);
    if (!m_badNews.isEmpty()) {
        tone = VerdictCard::Tone::Bad;
        solutions = verdict == Verdict::Conflict ? headline : QString();
        headline = m_badNews;
    }
    if (const QString grade = difficulty(); !grade.isEmpty())
        detail += '\n' + tr("Difficulty: %1").arg(grade);
    if (document.state().isUnsure()) {
        tone = VerdictCard::Tone::Unsure;
        headline = BoardWords::unsure();
        solutions.clear();
    }
    if (document.state().hasDoubt())
        detail = doubtText();
    m_verdict->present(tone, headline, detail, solutions);

    m_duplicates->setCards(cardsOf(document.duplicateGroups()));
}

QString VerdictPanel::doubtText() const
{
    const Item& item = m_session.active().currentItem();
    QStringList sentences{item.state.isAllDoubtful ? QString() : BoardWords::doubts(item.state) + '.'};
    for (const io::Diagnostic& warning : item.warnings()) {
        if (warning.kind() != io::Kind::Remark && warning.cause != io::Cause::Doubtful)
            sentences << BoardWords::capitalised(ReadWords::cause(warning)) + '.';
    }
    sentences.removeDuplicates();
    sentences << (item.state.isAllDoubtful ? tr("Compare the board with the original, and confirm it.")
                                           : tr("Type to correct one, or press Enter to confirm it."));
    return sentences.join(' ').trimmed();
}

QString VerdictPanel::difficulty()
{
    if (const Board& clues = m_session.active().state().clues; clues != m_graded.first)
        m_graded = {clues, gradeOf(clues)};
    return RowWords::difficulty(m_graded.second);
}

void VerdictPanel::showMarking(const Marking& marking)
{
    using enum VerdictCard::Tone;
    const Document& document = m_session.active();
    const SetPuzzle& puzzle = m_session.assignment()->at(marking.puzzle);
    const auto tone =
        std::array{Unsure, Bad, Bad, Bad, Neutral, Neutral, Good}[static_cast<std::size_t>(marking.mark)];
    const QString detail = tone == Unsure ? doubtText() : MarkWords::summary(marking, document.board());
    const bool namesPuzzle = m_session.assignment()->size() > 1 && marking.mark != Mark::Other;
    m_verdict->present(tone, MarkWords::name(marking.mark), detail,
                       namesPuzzle ? tr("Puzzle %1").arg(marking.puzzle + 1) : QString());

    QList<Card> cards;
    for (const Cell cell : MarkWords::faultyCells(marking))
        cards.append({BoardWords::capitalisedCell(cell), MarkWords::fault(cell, document.board(), puzzle)});
    m_duplicates->setCards(cards + cardsOf(document.duplicateGroups()));
}

void VerdictPanel::choose(int row)
{
    const QList<Cell> faulty =
        m_session.marking() ? MarkWords::faultyCells(*m_session.marking()) : QList<Cell>();
    if (row < faulty.size())
        m_grid.clickCell(faulty[row]);
    else
        m_grid.goTo(m_session.active().duplicateGroups()[row - faulty.size()]);
}

} // namespace sudoku::ui
