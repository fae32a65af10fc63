#include "ui/lesson/reading.h"

#include "core/io/comma/writer.h"

namespace sudoku::ui {

// Each cell takes two characters: its own, and a comma or a line end.

Reading::Reading(const Board& board, int count)
    : m_text(io::toCommaFormat(board))
    , m_count(count)
{
    for (int index = 0; 2 * index < count; ++index)
        m_board.set(allCells[index], board.at(allCells[index]));
}

std::optional<Cell> Reading::cell() const
{
    return m_count % 2 == 1 ? std::optional(allCells[m_count / 2]) : std::nullopt;
}

QString Reading::linePattern() const
{
    if (!cell())
        return QString(last() == ',' ? "','" : R"('\\[nr]')") + "| c in \",|^ *continue";
    return last() == '.' ? R"(c ==? ['"][.0])" : R"( d = |\] = d)";
}

QStringList Reading::values() const
{
    const QString read = QString("c = '%1'  n = %2")
                             .arg(last() == '\n' ? QString("\\n") : QChar::fromLatin1(last()))
                             .arg(m_count / 2);
    if (!cell())
        return {read};
    const int digit = m_board.values()[cell()->index()];
    const int zero = '0';
    return {read, QString("d = %1 - %2 = %3").arg(zero + digit).arg(zero).arg(digit)};
}

} // namespace sudoku::ui
