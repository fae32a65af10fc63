#include "ui/view/view_actions.h"

#include "core/words/language.h"
#include "ui/grid/grid_view.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QSettings>
#include <QStyle>
#include <QStyleHints>
#include <QToolBar>

namespace sudoku::ui {

namespace {

constexpr auto appearanceKey = "appearance";
constexpr auto languageKey = "language";

} // namespace

ViewActions::ViewActions(Notices& notices, const GridView& grid, QObject* parent)
    : QObject(parent)
    , m_notices(notices)
    , m_grid(grid)
{
}

void ViewActions::applyChosenAppearance()
{
    setAppearance(QSettings().value(appearanceKey).toString());
}

void ViewActions::addTo(QMenu* menu, QToolBar* toolBar)
{
    QAction* showToolBar = addSwitch(menu, "showToolBar", tr("&Toolbar"), {}, toolBar, &QWidget::setVisible);
    persistChecked(showToolBar, true);
    toolBar->setVisible(showToolBar->isChecked());
    QAction* showPad =
        addSwitch(menu, "showDigitPad", tr("&Digit Pad"), {}, this, &ViewActions::padShownChanged);
    persistChecked(showPad, true);
    emit padShownChanged(showPad->isChecked());
    menu->addSeparator();

    addChoice(menu->addMenu(tr("&Appearance")), appearanceKey,
              {{"system", tr("As the &System")}, {"light", tr("&Light")}, {"dark", tr("&Dark")}},
              &ViewActions::setAppearance);

    const QMap<QString, QString> ownNames{{"en", "English"}, {"ko", "한국어"}, {"pl", "Polski"}};
    Choices choices{{"system", tr("As the &System")}};
    for (const QString& code : languages())
        choices.append({code, ownNames[code]});
    addChoice(menu->addMenu(tr("Lan&guage")), languageKey, choices, [this](const QString& /*code*/) {
        if (chosenLanguage() == installedLanguage())
            m_notices.withdraw(Topic::Language);
        else
            m_notices.post({Topic::Language,
                            tr("The language changes when the window is restarted. Your work is kept."),
                            tr("Restart Now"), [this] { emit restartRequested(); }});
    });

    QAction* sound = addAction(menu, "soundOnDuplicate", tr("&Sound on a New Duplicate"));
    persistChecked(sound, false);
    connect(&m_grid, &GridView::typedDuplicate, this, [sound] {
        if (sound->isChecked())
            QApplication::beep();
    });
}

QString ViewActions::chosenLanguage()
{
    const QString chosen = QSettings().value(languageKey).toString();
    return languages().contains(chosen) ? chosen : systemLanguage();
}

void ViewActions::addChoice(QMenu* menu, const QString& key, const Choices& choices,
                            const std::function<void(const QString&)>& chosen)
{
    auto* group = new QActionGroup(this);
    const QString current = QSettings().value(key).toString();
    for (const auto& choice : choices) {
        const QString name = choice.first;
        QAction* action = addSwitch(menu, qPrintable(key + '-' + name), choice.second, {}, this, [=] {
            QSettings().setValue(key, name);
            chosen(name);
        });
        group->addAction(action)->setChecked(name == current || choice == choices.first());
    }
}

void ViewActions::setAppearance(const QString& name)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    // This reaches what a palette does not, such as the title bar.
    const QMap<QString, Qt::ColorScheme> schemes{{"light", Qt::ColorScheme::Light},
                                                 {"dark", Qt::ColorScheme::Dark}};
    QGuiApplication::styleHints()->setColorScheme(schemes.value(name, Qt::ColorScheme::Unknown));
#endif
    // Fusion is the one style that obeys a palette on every system.
    static const QString systemStyle = QApplication::style()->name();
    const bool isChosen = name == "light" || name == "dark";
    if (isChosen || QCoreApplication::testAttribute(Qt::AA_SetPalette))
        QApplication::setPalette(isChosen ? (name == "dark" ? Theme::dark() : Theme::light()).palette()
                                          : QPalette());
    QApplication::setStyle(new StyleWithIcons(isChosen ? "Fusion" : systemStyle));
}

} // namespace sudoku::ui
