#include "ui/lesson/example_actions.h"

#include "ui/lesson/examples.h"
#include "ui/session/opener.h"
#include "ui/session/session.h"
#include "ui/widgets/actions.h"

namespace sudoku::ui {

ExampleActions::ExampleActions(const Session& session, Opener& opener, QWidget* area)
    : QObject(area)
    , m_session(session)
    , m_opener(opener)
    , m_area(area)
{
}

void ExampleActions::addTo(QMenu* menu)
{
    m_examples = new QMenu(m_area->window());
    for (int number = 1; const Example& example : Example::all()) {
        // An example's name would give a hidden answer away, so the title bar never shows it.
        QAction* action =
            addCommand(m_examples, qPrintable(example.id), {}, {}, this,
                       [this, id = example.id] { m_opener.openBoard(Example::boardOf(id), tr("Example")); });
        const auto label = [=, this] {
            action->setText(
                QString("&%1  ").arg(number)
                + (m_session.isAnswerHidden() ? tr("Example") : example.name + " — " + example.lesson));
        };
        connect(&m_session, &Session::answerHiddenChanged, action, label);
        label();
        ++number;
    }
    addCommand(menu, "examples", tr("&Examples…"), {Qt::CTRL | Qt::Key_E}, this, &ExampleActions::showMenu);
}

void ExampleActions::showMenu()
{
    m_examples->setFont(m_area->font());
    m_examples->setMinimumWidth(0);
    m_examples->setMinimumWidth(m_examples->sizeHint().width() * 11
                                / 10); // styles measure large text too narrowly
    m_examples->popup(
        m_area->mapToGlobal(m_area->rect().center() - QRect({}, m_examples->sizeHint()).center()));
}

} // namespace sudoku::ui
