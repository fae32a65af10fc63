// Runs the test of one file: sudoku_tests core/io/reader [OPTION of Qt Test...]

#include "tests/support/suite.h"

#include <QApplication>
#include <QTest>

int main(int argc, char* argv[])
{
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    const std::unique_ptr<QObject> test = sudoku::test::testNamed(arguments.value(1));
    if (!test) {
        qCritical("Name a test, such as core/io/reader.");
        return EXIT_FAILURE;
    }
    arguments.removeAt(1);
    return QTest::qExec(test.get(), arguments);
}
