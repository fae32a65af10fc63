#pragma once

#include "core/methods/method.h"

#include <QStringList>

namespace sudoku::ui {

enum class CodeLanguage : std::uint8_t { C, Python, Java };

inline constexpr std::array allCodeLanguages{CodeLanguage::C, CodeLanguage::Python, CodeLanguage::Java};

QString nameOf(CodeLanguage language);

/// A whole program that checks a board by `method`, from resources/code, without its tags.
QString programOf(Method method, CodeLanguage language);

/// The declaration of an array that holds the board.
QString arrayOf(const Board& board, CodeLanguage language);

/// Returns an expression of C as the language writes it.
QString inLanguage(QString expression, CodeLanguage language);

/// Returns the tag of the lines that carry out a step of this kind.
QString tagOf(Step::Kind kind);

/// A part of a program that a lesson shows: what stands between two of its comments. It is not translated. A
/// comment at the end of a line, such as "// @take", gives the line tags to be found by, and is not shown.
class Listing
{
public:
    enum Part : std::uint8_t { Check, Input };

    /// The lines from one that is tagged "section" to before the next.
    struct Section {
        int first = 0;
        int lastOfLoop = 0; ///< the last line with a tag other than "yes"
        int end = 0;
    };

    /// Only the programs that ask "valid?" have an input part.
    Listing(Method method, CodeLanguage language, Part part = Check);

    const QStringList& lines() const { return m_lines; }
    /// Returns the indices of the lines that have one of the tags, in ascending order. A method that goes
    /// unit by unit ends with a section for the rows, one for the columns and one for the boxes; if the
    /// section of `unit` has such lines, only those are returned.
    QList<int> linesTagged(const QStringList& tags, std::optional<Unit> unit = {}) const;
    Section sectionOf(int line) const;

private:
    QStringList m_lines;
    QList<QStringList> m_tags; ///< of each line
    QList<Section> m_sections{Section()};
};

} // namespace sudoku::ui
