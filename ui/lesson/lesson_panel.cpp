#include "ui/lesson/lesson_views.h"

#include "ui/lesson/code_view.h"
#include "ui/lesson/examples.h"
#include "ui/lesson/memory_view.h"
#include "ui/lesson/narration.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QPainter>

namespace sudoku::ui {

namespace {

/// Paints the start of the text that a slide's program is reading, and how far it has got. Three lines are
/// enough, and leave room for commas and dots that can be seen from the back.
void paintInput(QWidget& view, const Slide& slide)
{
    constexpr int perLine = 18;
    const Theme& theme = Theme::current();
    const QSizeF place(view.width() / (perLine + 0.5), view.height() / 3.2);
    QPainter painter(&view);
    paintCard(painter, view.rect(), theme.surface, theme.border);
    const QFont font = fixedFont(view.font());
    painter.setFont(
        scaled(font, std::min(place.height() * 0.9, place.width() * 1.6) / em(font), QFont::Bold));
    const int last = 2 * slide.cellRead.index(); // each cell has a comma or a line end after it
    for (int index = 0; index < 3 * perLine; ++index) {
        const int line = index / perLine;
        const QRectF rect(QPointF((index % perLine + 0.25) * place.width(), (line + 0.1) * place.height()),
                          place);
        const bool isLineEnd = slide.input[index] == '\n';
        if (index <= last)
            painter.fillRect(rect, index == last ? theme.accent : theme.accentFill);
        painter.setPen(index == last ? theme.surface : (isLineEnd ? theme.quietInk : theme.ink));
        painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip,
                         isLineEnd ? QChar(u'↵') : QChar::fromLatin1(slide.input[index]));
    }
}

/// What is worth doing next, once a method has ended.
struct Offer {
    QString text;
    std::function<void()> take;
};

Offer offerIn(Lesson& lesson)
{
    const bool hasSumAnswered =
        lesson.state().method == Method::Sum && lesson.phase() == Lesson::Phase::Answer;
    if (lesson.state().slide)
        return {};
    if (lesson.stoppedForLackOfDigits())
        return {Tr::tr("Use the solved example"),
                [&] { lesson.session().showLessonCopy(Example::boardOf("solved")); }};
    if (lesson.phase() == Lesson::Phase::Truth)
        return {Tr::tr("Repair it: sum to 511"), [&] { lesson.forward(); }};
    if (hasSumAnswered && lesson.lastPosition() > lesson.answerPosition())
        return {Tr::tr("Check the answer"), [&] { lesson.forward(); }};
    if (hasSumAnswered && lesson.trace().answer)
        return {Tr::tr("Fool the sum"), [&] { lesson.foolTheSum(); }};
    return {};
}

class LessonPanel : public QWidget
{
public:
    LessonPanel(Lesson& lesson, const QList<QAction*>& codeCommands, QWidget* parent)
        : QWidget(parent)
        , m_lesson(lesson)
    {
        setObjectName("lessonPanel");
        m_caption->setObjectName("caption");
        m_input->setAccessibleName(Tr::tr("Input"));
        filterEvents(m_input, [this](const QEvent& event) {
            if (event.type() == QEvent::Paint && isReading())
                paintInput(*m_input, *m_lesson.slide());
            return false;
        });
        m_cellsRead->setWordWrap(false);
        m_progress->setWordWrap(false);

        auto* counts = new QHBoxLayout;
        counts->addWidget(m_cellsRead);
        counts->addStretch();
        counts->addWidget(m_progress);
        counts->addWidget(m_offer);
        for (QAction* command : codeCommands)
            counts->addWidget(m_codeButtons.emplace_back(buttonFor(command)));
        auto* steps = new QVBoxLayout(m_steps);
        steps->setContentsMargins({});
        steps->addWidget(m_input);
        steps->addWidget(new CodeView(lesson), 1);
        steps->addWidget(m_memory);
        steps->addLayout(counts);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_caption, 1, Qt::AlignVCenter);
        column->addWidget(m_steps, 1);
        column->addWidget(m_comparison, 1);

        connect(m_offer, &QAbstractButton::clicked, this, [this] { offerIn(m_lesson).take(); });
        connect(&lesson, &Lesson::changed, this, &LessonPanel::refresh);
        refresh();
    }

    /// The width is the least that it needs for what it now shows.
    QSize sizeHint() const override
    {
        if (m_lesson.isComparing())
            return {std::max(m_memory->wantedWidth(), m_comparison->minimumSizeHint().width()), 0};
        return {m_caption->isHidden() ? m_memory->wantedWidth() : 17 * textSizeIn(m_lesson, *this), 0};
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    bool isReading() const { return m_lesson.slide() && m_lesson.slide()->view == Slide::Input; }

    void refresh()
    {
        const Slide* slide = m_lesson.slide();
        const int size = textSizeIn(m_lesson, *this);
        const bool onlyBoard = slide && slide->showsOnlyBoard();
        m_caption->setVisible(onlyBoard);
        m_steps->setVisible(!m_lesson.isComparing() && !onlyBoard);
        m_comparison->setVisible(m_lesson.isComparing());
        // The column for the board on show fits only with smaller text.
        m_comparison->setFont(scaled(font(), size * (slide ? 1 : 0.85) / em(font())));
        if (onlyBoard)
            m_caption->say(sentenceOf(m_lesson), size * 6 / 5);
        m_input->setFixedHeight(size * 6);
        m_input->setVisible(isReading());
        m_input->update();
        m_memory->setVisible(!isReading());
        refreshCounts();
        updateGeometry();
    }

    void refreshCounts()
    {
        const Session& session = m_lesson.session();
        const int done = m_lesson.stepsDone();
        m_cellsRead->setVisible(!isReading() && !(m_lesson.slide() && m_lesson.slide()->numbersBoxes));
        m_cellsRead->setFixedHeight(
            m_offer->sizeHint().height()); // so that nothing jumps when there is an offer
        m_cellsRead->setText(Tr::tr("Cells read: %1").arg(m_lesson.trace().cellsReadBy(done)));
        if (done == 0 && session.showsLessonCopy())
            m_progress->setText(Tr::tr("On a copy"));
        else if (session.isAnswerHidden())
            m_progress->setText(Tr::tr("Step %1").arg(done));
        else
            m_progress->setText(Tr::tr("Step %1 of %2").arg(done).arg(m_lesson.trace().steps.size()));

        m_offer->setText(offerIn(m_lesson).text);
        const bool offers = !m_offer->text().isEmpty();
        m_offer->setVisible(offers);
        m_progress->setVisible(!offers && !m_lesson.state().slide);
        for (QWidget* button : std::as_const(m_codeButtons))
            button->setVisible(!offers && !session.isPresenting() && width() >= 30 * em(font()));
    }

    Lesson& m_lesson;
    Narration* m_caption = new Narration(this); ///< the text of a slide that shows only the board
    QWidget* m_steps = new QWidget(this);
    QWidget* m_input = new QWidget;
    MemoryView* m_memory = new MemoryView(m_lesson);
    Label* m_cellsRead = new Label(m_steps, &Theme::ink, 1, QFont::Bold);
    Label* m_progress = new Label(m_steps, &Theme::quietInk);
    FlatButton* m_offer = new FlatButton({});
    QWidgetList m_codeButtons;
    QWidget* m_comparison = createComparison(m_lesson, this);
};

} // namespace

QWidget* createLessonPanel(Lesson& lesson, const QList<QAction*>& codeCommands, QWidget* parent)
{
    return new LessonPanel(lesson, codeCommands, parent);
}

} // namespace sudoku::ui
