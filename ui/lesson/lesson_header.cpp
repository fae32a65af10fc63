#include "ui/lesson/lesson_header.h"

#include "core/words/method_words.h"
#include "ui/lesson/narration.h"
#include "ui/lesson/projector.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>

namespace sudoku::ui {

LessonHeader::LessonHeader(const Projector& projector, const Lesson& lesson, const Guide& guide,
                           const LessonCommands& commands, QWidget* parent)
    : QWidget(parent)
    , m_projector(projector)
    , m_lesson(lesson)
    , m_guide(guide)
    , m_commands(commands)
    , m_top(new QWidget(this))
    , m_methods(new QWidget(m_top))
    , m_title(new Label(m_top, &Theme::accent, 1.8, QFont::Bold))
    , m_number(new Label(m_top, &Theme::quietInk, 1.2))
    , m_narration(new Narration(this))
{
    setObjectName("lessonHeader");
    m_narration->setObjectName("sentence");
    m_title->setWordWrap(false);
    m_number->setWordWrap(false);

    auto* methods = new QHBoxLayout(m_methods);
    methods->setContentsMargins({});
    for (QAction* view : commands.views()) {
        FlatButton* button = buttonFor(view);
        methods->addWidget(button);
    }
    auto* top = new QHBoxLayout(m_top);
    top->setContentsMargins({});
    top->addWidget(m_methods, 1);
    top->addWidget(m_title, 1);
    top->addWidget(m_number);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_top, 0, Qt::AlignTop);
    column->addWidget(m_narration);

    connect(&lesson, &Lesson::changed, this, &LessonHeader::refresh);
    connect(&projector, &Projector::changed, this, &LessonHeader::refresh);
    refresh();
}

QSize LessonHeader::sizeHint() const
{
    return {0, m_top->height() + (m_narration->isHidden() ? 0 : m_narration->height())};
}

void LessonHeader::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void LessonHeader::refresh()
{
    const Slide* slide = m_lesson.slide();
    const bool isGuided = m_guide.slide() != nullptr;
    const bool comparing = m_commands.comparison()->isChecked();
    const bool showsMethods = !isGuided && m_projector.showsControls();
    m_methods->setVisible(showsMethods);
    m_title->setVisible(!showsMethods);
    m_title->setText(
        slide ? slide->title
              : (comparing ? m_commands.comparison()->text() : MethodWords::name(m_lesson.method())));
    m_number->setVisible(isGuided);
    m_number->setText(QString("%1 / %2").arg(m_guide.index() + 1).arg(m_guide.size()));
    m_top->setFixedHeight(em(font()) * 11 / 4);

    // The longest narration is about this many times as long as its letters are high.
    const int longest = isGuided ? 112 : 80;
    const int size = m_projector.textSize(*this) * 21 / 20;
    m_narration->setVisible(slide ? !slide->showsOnlyBoard() : !comparing);
    m_narration->say(m_lesson.sentence(), size, m_lesson.phase() == Lesson::Phase::Truth);
    m_narration->setFixedHeight(m_narration->heightOfLines(longest * size / std::max(width(), 1) + 1));
    m_title->setIndent(size / 3);
    updateGeometry();
}

} // namespace sudoku::ui
