#include "core/words/language.h"

#include <QCoreApplication>
#include <QFile>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <QVariant>

namespace sudoku {

namespace {

QString fileOf(const QString& language)
{
    return ":/translations/sudoku_" + language + ".qm";
}

} // namespace

QStringList languages()
{
    QStringList codes{"en"};
    for (const QString code : {"ko", "pl"}) {
        if (QFile::exists(fileOf(code))) // a build without Qt's translation tools has none
            codes << code;
    }
    return codes;
}

QString systemLanguage()
{
    for (const QString& wish :
         qEnvironmentVariable("LANGUAGE").split(':') + QLocale::system().uiLanguages()) {
        if (QString code = wish.left(2);
            languages().contains(code) && (wish.size() == 2 || !wish[2].isLetter()))
            return code;
    }
    return "en";
}

QString installedLanguage()
{
    const QString code = QCoreApplication::instance()->property("language").toString();
    return code.isEmpty() ? "en" : code;
}

void installLanguage(const QString& language)
{
    QCoreApplication::instance()->setProperty("language", language);
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (language == "en")
        return;
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language, fileOf(language)}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace sudoku
