#include "ui/lesson/lesson_commands.h"

#include "core/words/method_words.h"
#include "ui/lesson/lesson.h"
#include "ui/widgets/actions.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QSettings>

namespace sudoku::ui {

namespace {

QList<QAction*> addViews(QMenu* menu, Lesson& lesson)
{
    QList<QAction*> views;
    const auto nextKey = [&] { return Qt::CTRL | Qt::Key(Qt::Key_1 + views.size()); };
    for (const Method method : allMethods)
        views << addSwitch(menu, "", MethodWords::name(method), {nextKey()},
                           [&lesson, method] { lesson.choose(method); });
    views << addSwitch(menu, "", Tr::tr("Compare"), {nextKey()},
                       [&] { lesson.choose(lesson.state().method, Lesson::View::Comparison); });
    auto* group = new QActionGroup(menu);
    for (QAction* view : std::as_const(views))
        group->addAction(view);
    QObject::connect(&lesson, &Lesson::changed, menu, [=, &lesson] {
        group->setEnabled(lesson.isOn());
        (lesson.isComparing() ? views.last() : views[static_cast<int>(lesson.state().method)])
            ->setChecked(true);
    });
    return views;
}

QList<QAction*> addTransport(QMenu* menu, Lesson& lesson)
{
    const auto add = [menu](const QString& text, const QList<QKeySequence>& keys, const auto& slot) {
        return addCommand(menu, "", text, keys, slot);
    };
    const auto changeSpeed = [&lesson](int by) {
        lesson.set(&Lesson::Settings::speed, lesson.settings().speed + by);
    };
    QAction* start = add(Tr::tr("Start"), {Qt::Key_Home}, [&] { lesson.seek(0); });
    QAction* back = add(Tr::tr("Back"), {Qt::Key_PageUp}, [&] { lesson.back(); });
    QAction* play = add(Tr::tr("Play"), {Qt::Key_Space}, [&] { lesson.setPlaying(!lesson.isPlaying()); });
    QAction* step = add(Tr::tr("Step"), {Qt::Key_PageDown}, [&] { lesson.forward(); });
    QAction* next =
        add(Tr::tr("Next unit"), {Qt::Key_N, Qt::SHIFT | Qt::Key_PageDown}, [&] { lesson.seekNextUnit(); });
    QAction* end = add(Tr::tr("End"), {Qt::Key_End},
                       [&] { lesson.seek(std::max(lesson.answerPosition(), lesson.state().position + 1)); });
    menu->addSeparator();
    QAction* slower = add(Tr::tr("Slower"), {Qt::Key_Minus}, [=] { changeSpeed(-1); });
    QAction* faster = add(Tr::tr("Faster"), {Qt::Key_Plus, Qt::Key_Equal}, [=] { changeSpeed(1); });

    // Outside a lesson the grid needs Space, Home and End. In the guided one, a stray key must not leave the
    // slide.
    QObject::connect(&lesson, &Lesson::changed, menu, [=, &lesson] {
        for (QAction* action : {start, back, play, step, next, end, slower, faster})
            action->setEnabled(lesson.isOn() && (!lesson.state().slide || action == back || action == step));
        play->setText(lesson.isPlaying() ? Tr::tr("Pause") : Tr::tr("Play"));
        play->setIconText(play->text());
    });
    return {start, back, play, step, next, end};
}

QList<QAction*> addCodeCommands(QMenu* menu, QMenu* copyAsMenu, Lesson& lesson)
{
    static constexpr auto languageKey = "codeLanguage";
    const auto takeLanguage = [&lesson] {
        const auto* chosen =
            std::ranges::find(allCodeLanguages, QSettings().value(languageKey).toString(), nameOf);
        lesson.set(&Lesson::Settings::language, chosen == allCodeLanguages.end() ? CodeLanguage::C : *chosen);
    };
    Choices choices;
    for (const CodeLanguage language : allCodeLanguages)
        choices.append({nameOf(language), '&' + nameOf(language)});
    const QList<QAction*> languages = addChoice(menu, languageKey, choices, takeLanguage);
    auto* next = new QAction(menu);
    QObject::connect(next, &QAction::triggered, [&lesson, languages] {
        languages[(static_cast<int>(lesson.settings().language) + 1) % languages.size()]->trigger();
    });
    menu->addSeparator();
    addSetting(menu, "countFromZero", Tr::tr("Count from &0, as the Code Does"), true,
               [&](bool on) { lesson.set(&Lesson::Settings::countsFromZero, on); });

    QAction* copyCode = addCommand(menu, "copyCode", Tr::tr("C&opy Code"), {}, [&] {
        QGuiApplication::clipboard()->setText(programOf(lesson.state().method, lesson.settings().language));
        lesson.session().notices().flash(Tr::tr("The whole program is copied."));
    });
    QAction* copyArray = addCommand(copyAsMenu, "copyArray", {}, {}, [&] {
        QGuiApplication::clipboard()->setText(arrayOf(lesson.board(), lesson.settings().language));
        lesson.session().notices().flash(
            lesson.session().active().state().hasDoubt()
                ? Tr::tr("The board is copied, but this form cannot hold its doubts.")
                : Tr::tr("The board is copied."));
    });
    QObject::connect(&lesson, &Lesson::changed, menu, [=, &lesson] {
        next->setText(nameOf(lesson.settings().language));
        copyArray->setText(Tr::tr("&Array in %1").arg(next->text()));
    });
    takeLanguage();
    return {next, copyCode};
}

} // namespace

LessonCommands addLessonCommands(QMenu* menu, QMenu* copyAsMenu, Lesson& lesson)
{
    QMenu* controls = menu->addMenu(Tr::tr("Lesson &Controls"));
    QObject::connect(&lesson, &Lesson::changed, controls,
                     [&lesson, controls] { controls->menuAction()->setVisible(lesson.isOn()); });
    const QList<QAction*> views = addViews(controls, lesson);
    controls->addSeparator();
    return {views, addTransport(controls, lesson),
            addCodeCommands(menu->addMenu(Tr::tr("Co&de")), copyAsMenu, lesson)};
}

} // namespace sudoku::ui
