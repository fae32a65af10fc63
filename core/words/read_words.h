#pragma once

#include "core/io/record.h"

#include <QCoreApplication>

namespace sudoku {

/// What both programs say about a file.
class ReadWords
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::ReadWords)

public:
    /// "line 4 has 8 values, a row needs 9"
    static QString cause(const io::Diagnostic& error) { return wordsFor(error, true); }
    /// This is for JSON, which is never translated.
    static QString causeInEnglish(const io::Diagnostic& error) { return wordsFor(error, false); }
    static QString placeAndCause(const io::Diagnostic& error); ///< "Line 4, character 7: " and the cause
    static QStringList sentences(const QList<io::Diagnostic>& warnings); ///< placeAndCause() of each
    /// What a board without a title is called. `number` counts from 1.
    static QString untitled(qsizetype number) { return tr("Board %1").arg(number); }

private:
    static QString wordsFor(const io::Diagnostic& error, bool translates);
};

/// Replaces the characters that could steer a terminal, or reverse the text around them.
QString printable(QString text);

} // namespace sudoku
