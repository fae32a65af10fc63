#pragma once

#include "core/methods/method.h"

#include <QStringList>

namespace sudoku::ui {

enum class CodeLanguage : std::uint8_t { C, Python, Java };

inline constexpr std::array allCodeLanguages{CodeLanguage::C, CodeLanguage::Python, CodeLanguage::Java};

QString nameOf(CodeLanguage language);

/// A whole program that checks a board by `method`, from resources/code.
QString programOf(Method method, CodeLanguage language);

/// The declaration of an array that holds the board.
QString arrayOf(const Board& board, CodeLanguage language);

/// The part of a program that a lesson shows: what stands between its two comments. It is not translated.
class Listing
{
public:
    Listing(Method method, CodeLanguage language);

    const QStringList& lines() const { return m_lines; }
    /// Returns the indices of the lines that carry out the step, in ascending order.
    QList<int> linesOf(const Step& step) const;
    /// Returns the last line of the outermost loop that `line` is in, short of its closing braces.
    int lastLineOfLoop(int line) const;

    /// Returns the variables after the step, by the names that the code gives them. With `hidesBox`, the
    /// number of the box is a question mark, for the class to work out.
    QStringList valuesAt(const Step& step, const Board& board, bool hidesBox) const;

private:
    QStringList valuesOfCell(const Step& step, int digit, bool hidesBox) const;

    Method m_method;
    CodeLanguage m_language;
    QStringList m_lines;
};

} // namespace sudoku::ui
