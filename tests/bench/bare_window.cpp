#include "tests/bench/bare_table.h"

#include <QApplication>

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    sudoku::bench::BareTable table;
    table.show();
    return QApplication::exec();
}
