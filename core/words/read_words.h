#pragma once

#include "core/io/record.h"

#include <QCoreApplication>

namespace sudoku {

/// What both programs say about a file.
class ReadWords
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::ReadWords)

public:
    static QString cause(const io::Diagnostic& error);          ///< "line 4 has 8 values, a row needs 9"
    static QString causeInEnglish(const io::Diagnostic& error); ///< for JSON, which is never translated
    static QString placeAndCause(const io::Diagnostic& error);  ///< "Line 4, character 7: " and the cause
    static QStringList sentences(const QList<io::Diagnostic>& warnings); ///< placeAndCause() of each
    /// What a board without a title is called. `number` counts from 1.
    static QString untitled(qsizetype number) { return tr("Board %1").arg(number); }

private:
    /// Stands in for tr(), under that name so that lupdate finds the texts.
    struct Translate {
        bool translates;
        QString operator()(const char* text, const char* comment = nullptr, int count = -1) const;
    };

    static QString wordsFor(const io::Diagnostic& error, Translate tr);
};

/// Replaces the characters that could steer a terminal, or reverse the text around them.
QString printable(QString text);

} // namespace sudoku
