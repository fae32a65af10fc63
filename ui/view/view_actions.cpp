#include "ui/view/view_actions.h"

#include "core/words/language.h"
#include "ui/grid/grid_view.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QSettings>
#include <QStyle>
#include <QStyleHints>

namespace sudoku::ui {

namespace {

constexpr auto appearanceKey = "appearance";
constexpr auto languageKey = "language";

} // namespace

void addViewActions(QMenu* menu, Notices& notices, const GridView& grid, const std::function<void()>& restart)
{
    addChoice(menu->addMenu(Tr::tr("&Appearance")), appearanceKey,
              {{"system", Tr::tr("As the &System")}, {"light", Tr::tr("&Light")}, {"dark", Tr::tr("&Dark")}},
              applyChosenAppearance);

    const QMap<QString, QString> ownNames{{"en", "English"}, {"ko", "한국어"}, {"pl", "Polski"}};
    Choices choices{{"system", Tr::tr("As the &System")}};
    for (const QString& code : languages())
        choices.append({code, ownNames[code]});
    addChoice(menu->addMenu(Tr::tr("Lan&guage")), languageKey, choices, [&notices, restart] {
        if (chosenLanguage() == installedLanguage())
            notices.withdraw(Topic::Language);
        else
            notices.post({Topic::Language,
                          Tr::tr("The language changes when the window is restarted. Your work is kept."),
                          Tr::tr("Restart Now"), restart});
    });

    QAction* sound =
        addSetting(menu, "soundOnDuplicate", Tr::tr("&Sound on a New Duplicate"), false, [](bool) {});
    QObject::connect(&grid, &GridView::typedDuplicate, sound, [sound] {
        if (sound->isChecked())
            QApplication::beep();
    });
}

QString chosenLanguage()
{
    const QString chosen = QSettings().value(languageKey).toString();
    return languages().contains(chosen) ? chosen : systemLanguage();
}

void applyChosenAppearance()
{
    const QString name = QSettings().value(appearanceKey).toString();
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
