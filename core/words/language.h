#pragma once

#include <QStringList>

namespace sudoku {

/// The codes of the languages that both programs speak, English first.
QStringList languages();

/// The first of those that the user asks for, by LANGUAGE or by the system's settings; else English.
QString systemLanguage();

/// Makes the application, and Qt's own dialogs, speak `language` from now on.
void installLanguage(const QString& language);

/// The code that was last installed.
QString installedLanguage();

} // namespace sudoku
