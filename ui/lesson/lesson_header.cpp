#include "ui/lesson/lesson_views.h"

#include "core/words/method_words.h"
#include "ui/lesson/narration.h"
#include "ui/lesson/scene.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/label.h"

#include <QAction>
#include <QBoxLayout>

namespace sudoku::ui {

namespace {

class LessonHeader : public QWidget
{
public:
    LessonHeader(const Lesson& lesson, const QList<QAction*>& views, QWidget* parent)
        : QWidget(parent)
        , m_lesson(lesson)
        , m_views(views)
    {
        setObjectName("lessonHeader");
        m_narration->setObjectName("sentence");
        m_title->setWordWrap(false);
        m_number->setWordWrap(false);
        auto* buttons = new QHBoxLayout(m_buttons);
        for (QAction* view : views)
            buttons->addWidget(buttonFor(view));
        auto* top = new QHBoxLayout(m_top);
        top->addWidget(m_buttons, 1);
        top->addWidget(m_title, 1);
        top->addWidget(m_number);
        auto* column = new QVBoxLayout(this);
        column->setSpacing(0);
        column->addWidget(m_top, 0, Qt::AlignTop);
        column->addWidget(m_narration);
        for (QLayout* each : QList<QLayout*>{buttons, top, column})
            each->setContentsMargins({});

        for (const auto change : {&Lesson::changed, &Lesson::controlsChanged})
            connect(&lesson, change, this, &LessonHeader::refresh);
        refresh();
    }

    /// The height keeps room for the longest narration at the present width, so that nothing jumps between
    /// steps.
    QSize sizeHint() const override
    {
        return {0, m_top->height() + (m_narration->isHidden() ? 0 : m_narration->height())};
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    void refresh()
    {
        const Slide* slide = m_lesson.slide();
        const Lesson::State& state = m_lesson.state();
        const QString view =
            m_lesson.isComparing() ? m_views.last()->text() : MethodWords::name(state.method);
        m_buttons->setVisible(!state.slide && m_lesson.showsControls());
        m_title->setVisible(m_buttons->isHidden());
        m_title->setText(slide ? slide->title : view);
        m_number->setVisible(state.slide.has_value());
        m_number->setText(QString("%1 / %2").arg(state.slide.value_or(0) + 1).arg(m_lesson.slides().size()));
        m_top->setFixedHeight(em(font()) * 11 / 4);

        // The longest narration is about this many times as long as its letters are high.
        const int longest = state.slide ? 112 : 80;
        const int size = textSizeIn(m_lesson, *this) * 21 / 20;
        m_narration->setVisible(slide ? !slide->showsOnlyBoard() : !m_lesson.isComparing());
        m_narration->say(sentenceOf(m_lesson), size, m_lesson.phase() == Lesson::Phase::Truth);
        m_narration->setFixedHeight(m_narration->heightOfLines(longest * size / std::max(width(), 1) + 1));
        m_title->setIndent(size / 3);
        updateGeometry();
    }

    const Lesson& m_lesson;
    QList<QAction*> m_views;
    QWidget* m_top = new QWidget(this);
    QWidget* m_buttons = new QWidget(m_top);
    Label* m_title = new Label(m_top, &Theme::accent, 1.8, QFont::Bold);
    Label* m_number = new Label(m_top, &Theme::quietInk, 1.2);
    Narration* m_narration = new Narration(this);
};

} // namespace

QWidget* createLessonHeader(const Lesson& lesson, const QList<QAction*>& views, QWidget* parent)
{
    return new LessonHeader(lesson, views, parent);
}

} // namespace sudoku::ui
