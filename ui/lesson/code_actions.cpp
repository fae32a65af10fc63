#include "ui/lesson/code_actions.h"

#include "ui/session/session.h"
#include "ui/widgets/actions.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QSettings>

namespace sudoku::ui {

constexpr auto codeLanguageKey = "codeLanguage";

CodeActions::CodeActions(Session& session, Lesson& lesson, QObject* parent)
    : QObject(parent)
    , m_session(session)
    , m_lesson(lesson)
{
}

void CodeActions::addTo(QMenu* classroomMenu, QMenu* copyAsMenu)
{
    QMenu* menu = classroomMenu->addMenu(tr("Co&de"));
    auto* group = new QActionGroup(this);
    CodeLanguage remembered = CodeLanguage::C;
    for (const CodeLanguage language : allCodeLanguages) {
        m_languages << group->addAction(addSwitch(menu, qPrintable("code" + nameOf(language)),
                                                  '&' + nameOf(language), {}, this, [this, language] {
                                                      QSettings().setValue(codeLanguageKey, nameOf(language));
                                                      setLanguage(language);
                                                  }));
        if (QSettings().value(codeLanguageKey) == nameOf(language))
            remembered = language;
    }
    m_nextLanguage = new QAction(this);
    connect(m_nextLanguage, &QAction::triggered, this, [this] {
        m_languages[(static_cast<int>(m_lesson.language()) + 1) % m_languages.size()]->trigger();
    });

    menu->addSeparator();
    addSetting(menu, "countFromZero", tr("Count from &0, as the Code Does"), true,
               [this](bool on) { m_lesson.setCountsFromZero(on); });
    m_copyCode = addCommand(menu, "copyCode", tr("C&opy Code"), {}, this, [this] {
        copy(programOf(m_lesson.method(), m_lesson.language()), tr("The whole program is copied."));
    });
    m_copyArray = addCommand(copyAsMenu, "copyArray", {}, {}, this, [this] {
        copy(arrayOf(m_session.active().board(), m_lesson.language()), tr("The board is copied."));
    });
    setLanguage(remembered);
}

void CodeActions::setLanguage(CodeLanguage language)
{
    m_languages[static_cast<int>(language)]->setChecked(true);
    m_nextLanguage->setText(nameOf(language));
    m_copyArray->setText(tr("&Array in %1").arg(nameOf(language)));
    m_lesson.setLanguage(language);
}

void CodeActions::copy(const QString& text, const QString& message)
{
    QGuiApplication::clipboard()->setText(text);
    m_session.notices().flash(message);
}

} // namespace sudoku::ui
