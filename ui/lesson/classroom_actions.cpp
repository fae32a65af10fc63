#include "ui/lesson/classroom_actions.h"

#include "ui/grid/grid_view.h"
#include "ui/lesson/examples.h"
#include "ui/lesson/lesson_commands.h"
#include "ui/lesson/lesson_views.h"
#include "ui/lesson/scene.h"
#include "ui/session/workspace.h"
#include "ui/widgets/actions.h"

#include <QMouseEvent>
#include <QShortcut>

namespace sudoku::ui {

namespace {

/// The examples pop up over `area`, and in its font, which works where there is no menu bar.
void addExamples(QMenu* menu, Workspace& workspace, QWidget* area)
{
    auto* popup = new QMenu(area->window());
    for (int number = 1; const Example& example : Example::all()) {
        // An example's name would give a hidden answer away, so the title bar never shows it.
        QAction* action = addCommand(popup, qPrintable(example.id), {}, {}, [&workspace, id = example.id] {
            workspace.opener.openBoard(Example::boardOf(id), Tr::tr("Example"));
        });
        const auto label = [=, &workspace] {
            const QString name = workspace.session.isAnswerHidden() ? Tr::tr("Example")
                                                                    : example.name + " — " + example.lesson;
            action->setText(QString("&%1  ").arg(number) + name);
        };
        QObject::connect(&workspace.session, &Session::answerHiddenChanged, action, label);
        label();
        ++number;
    }
    addCommand(menu, "examples", Tr::tr("&Examples…"), {Qt::CTRL | Qt::Key_E}, [popup, area] {
        popup->setFont(area->font());
        // Styles measure large text too narrowly.
        popup->setMinimumWidth(0);
        popup->setMinimumWidth(popup->sizeHint().width() * 11 / 10);
        popup->popup(area->mapToGlobal(area->rect().center() - QRect({}, popup->sizeHint()).center()));
    });
}

/// Until the presentation ends, the lesson's controls come back whenever the mouse moves.
void watchMouse(Lesson& lesson)
{
    // The application gets every move, whereas a widget gets them only if it tracks the mouse.
    QObject* filter =
        filterEvents(QCoreApplication::instance(), [&lesson, last = QCursor::pos()](QEvent& event) mutable {
            if (event.type() != QEvent::MouseMove && event.type() != QEvent::MouseButtonPress)
                return false;
            // Going full screen sends a move too, though the mouse lies still.
            const QPoint now = static_cast<QMouseEvent&>(event).globalPosition().toPoint();
            if (std::exchange(last, now) != now || lesson.showsControls())
                lesson.showControlsForAWhile();
            return false;
        });
    filter->setParent(&lesson);
    QObject::connect(&lesson.session(), &Session::presentingChanged, filter, &QObject::deleteLater);
}

/// Has the grid show the lesson while there is one.
void followOnGrid(Lesson& lesson, GridView& grid)
{
    QObject::connect(&lesson, &Lesson::changed, &grid, [&, wasOn = false]() mutable {
        if (lesson.isOn() || wasOn)
            grid.setSpotlight(lesson.isOn() ? std::optional(spotlightOf(lesson)) : std::nullopt);
        if (std::exchange(wasOn, lesson.isOn()) != lesson.isOn())
            grid.setFocus();
    });
}

} // namespace

void addClassroomActions(QMenu* menu, QMenu* copyAsMenu, Workspace& workspace, GridView& grid,
                         const std::function<void(QWidget*, QWidget*, QWidget*)>& place)
{
    Session& session = workspace.session;
    Lesson& lesson = *new Lesson(session);
    QWidget* area = grid.parentWidget();
    const auto startOrLeave = [&](void (Lesson::*start)()) {
        return [&lesson, start](bool on) { on ? (lesson.*start)() : lesson.session().setMode(Mode::Digits); };
    };
    addExamples(menu, workspace, area);
    menu->addSeparator();
    QAction* guided = addSwitch(menu, "guidedLesson", Tr::tr("&Guided Lesson"), {Qt::SHIFT | Qt::Key_F5},
                                startOrLeave(&Lesson::startGuide));
    QAction* steps =
        addSwitch(menu, "stepThrough", Tr::tr("&Step Through"), {}, startOrLeave(&Lesson::startByHand));
    const LessonCommands commands = addLessonCommands(menu, copyAsMenu, lesson);
    addCommand(menu, "foolTheSum", Tr::tr("&Fool the Sum"), {Qt::Key_F6}, &lesson, &Lesson::foolTheSum);
    menu->addSeparator();
    QAction* hide =
        addSwitch(menu, "hideAnswer", Tr::tr("&Hide the Answer"), {}, &session, &Session::setAnswerHidden);
    QAction* present = addSwitch(menu, "present", Tr::tr("&Present"), {}, &session, &Session::setPresenting);
    new QShortcut(Qt::Key_Escape, area->window(), [&] {
        if (session.isPresenting())
            session.setPresenting(false);
        else if (lesson.isOn())
            session.setMode(Mode::Digits);
    });

    const auto mirror = [=, &session, &lesson] {
        const auto keys = [](Qt::Key always, Qt::Key also, bool when) {
            return when ? QList<QKeySequence>{always, also} : QList<QKeySequence>{always};
        };
        guided->setChecked(lesson.state().slide.has_value());
        steps->setChecked(lesson.isOn() && !lesson.state().slide);
        hide->setChecked(session.isAnswerHidden());
        hide->setShortcuts(keys(Qt::Key_F8, Qt::Key_H, lesson.isOn() || session.isPresenting()));
        present->setChecked(session.isPresenting());
        // A clicker sends F5 and Esc in turn. In a lesson they start and end the presentation, and keep the
        // place.
        steps->setShortcut(lesson.isOn() ? QKeySequence() : QKeySequence(Qt::Key_F5));
        present->setShortcuts(keys(Qt::Key_F11, Qt::Key_F5, lesson.isOn() && !session.isPresenting()));
    };
    QObject::connect(&lesson, &Lesson::changed, menu, mirror);
    mirror();
    followOnGrid(lesson, grid);
    QObject::connect(&session, &Session::presentingChanged, &lesson, [&] {
        if (session.isPresenting())
            watchMouse(lesson);
    });
    // The widgets are made only when they are needed, to keep the start quick.
    QObject::connect(&session, &Session::modeChanged, area, [=, &lesson, areMade = false]() mutable {
        if (!lesson.isOn() || std::exchange(areMade, true))
            return;
        place(createLessonHeader(lesson, commands.views, area),
              createLessonPanel(lesson, commands.code, area),
              createTransportBar(lesson, commands.transport, area));
        emit lesson.changed();
    });
}

} // namespace sudoku::ui
