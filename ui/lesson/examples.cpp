#include "ui/lesson/examples.h"

#include "core/io/reader.h"
#include "core/methods/fool_the_sum.h"

#include <QFile>

namespace sudoku::ui {

QList<Example> Example::all()
{
    return {
        {"example-a", tr("Example A"), tr("valid, though far from full")},
        {"example-b", tr("Example B"), tr("one wrong digit, in the very last cell")},
        {"row", tr("Row only"), tr("a duplicate that no column or box shows")},
        {"column", tr("Column only"), tr("a duplicate that no row or box shows")},
        {"box", tr("Box only"), tr("why rows and columns are not enough")},
        {"solved", tr("Solved"), tr("every method reads to the end")},
        {"all-fives", tr("All 5s"), tr("every sum is 45, and every unit is wrong")},
        {"fools-the-sum", tr("Subtle"), tr("four cells off by one fool the sum")},
        {"dead-end", tr("Dead end"), tr("valid, and yet it cannot be completed")},
    };
}

Board Example::boardOf(const QString& id)
{
    QFile file(":/examples/" + id + ".csv");
    return file.open(QIODevice::ReadOnly) ? io::Reader(file).next()->board : Board();
}

std::optional<Board> Example::fooled(const Board& solved)
{
    static const Board example = boardOf("solved");
    static const Board subtle = boardOf("fools-the-sum");
    return solved == example ? subtle : foolTheSum(solved);
}

} // namespace sudoku::ui
