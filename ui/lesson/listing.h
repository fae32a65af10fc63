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

/// Returns an expression of C as the language writes it.
QString inLanguage(QString expression, CodeLanguage language);

/// A part of a program that a lesson shows: what stands between two of its comments. It is not translated.
class Listing
{
public:
    enum Part : std::uint8_t { Check, Input };

    /// Only the programs that ask "valid?" have an input part.
    Listing(Method method, CodeLanguage language, Part part = Check);

    const QStringList& lines() const { return m_lines; }
    QList<int> linesMatching(const QString& pattern) const;
    /// Returns the indices of the lines that carry out the step, in ascending order. With a `pattern`, they
    /// are the lines of the step's loop that match it.
    QList<int> linesOf(const Step& step, const QString& pattern = {}) const;
    /// Returns the last line of the outermost loop that `line` is in, short of its closing braces.
    int lastLineOfLoop(int line) const;
    /// Returns the first line of the section that `line` is in, and the line after its last. Each outermost
    /// loop but the first starts a section.
    std::pair<int, int> sectionOf(int line) const;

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
