#pragma once

#include <QStringList>

namespace sudoku {

/// The codes of the languages that the programs speak, English first.
QStringList languages();

/// Returns the first of languages() that LANGUAGE or the system's settings ask for, or else English.
QString systemLanguage();

/// Makes the application, and Qt's own dialogs, speak `language` from now on.
void installLanguage(const QString& language);

/// The code that was last installed.
QString installedLanguage();

} // namespace sudoku
