#pragma once

#include "core/trial/diagnosis.h"

#include <QCoreApplication>
#include <QStringList>

namespace sudoku::trial {

class PatternWords
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::trial::PatternWords)

public:
    /// Returns a sentence for each pattern, except that all missed units share one.
    static QStringList sentences(const std::vector<Pattern>& patterns);

private:
    static QString sentence(const Pattern& pattern);
};

} // namespace sudoku::trial
