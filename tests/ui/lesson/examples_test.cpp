#include "core/methods/method.h"
#include "core/rules/verdict.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "ui/lesson/examples.h"

using namespace sudoku;
using namespace sudoku::test;

namespace {

using ui::Example;

std::vector<UnitKind> brokenKinds(const QString& id)
{
    std::vector<UnitKind> kinds;
    std::ranges::transform(findConflicts(Example::boardOf(id)), std::back_inserter(kinds),
                           [](const Conflict& conflict) { return conflict.unit.kind; });
    return kinds;
}

} // namespace

class ExamplesTest : public QObject
{
    Q_OBJECT

private slots:
    void eachExampleIsWhatItsLineClaims()
    {
        QCOMPARE(Example::all().size(), 9);
        QCOMPARE(Example::boardOf("example-a"), exampleA());
        QCOMPARE(Example::boardOf("example-b"), exampleB());
        QCOMPARE(brokenKinds("row"), std::vector{UnitKind::Row});
        QCOMPARE(brokenKinds("column"), std::vector{UnitKind::Column});
        QCOMPARE(brokenKinds("box"), std::vector{UnitKind::Box});
        QCOMPARE(Example::boardOf("solved"), solvedA());
        QCOMPARE(Example::boardOf("all-fives"), allFives());

        const Board subtle = Example::boardOf("fools-the-sum");
        QVERIFY(run(Method::Sum, subtle).answer);
        QCOMPARE(verdictOf(subtle), Verdict::Conflict);
        QCOMPARE(
            std::ranges::count_if(allCells, [&](Cell cell) { return subtle.at(cell) != solvedA().at(cell); }),
            4);

        const Board deadEnd = Example::boardOf("dead-end");
        QCOMPARE(verdictOf(deadEnd), Verdict::Incomplete);
        for (const Digit digit : allDigits)
            QCOMPARE(verdictOf(with(deadEnd, {4, 4}, digit.value())), Verdict::Conflict);
    }
};

SUDOKU_TEST(ExamplesTest)
#include "examples_test.moc"
