#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "ui/model/board_model.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace sudoku;
using namespace sudoku::test;

class BoardModelTest : public QObject
{
    Q_OBJECT

private slots:
    void theModelKeepsQtsContractThroughEdits()
    {
        ui::Document document;
        ui::BoardModel model(document);
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
        Random random(3);
        for (int round = 0; round < 50; ++round) {
            document.edit(random.board(), {});
            const CellSet expected = oracleDuplicates(document.board());
            for (const Cell cell : allCells)
                QCOMPARE(model.stateOf(cell).duplicateIn.any(), expected.contains(cell));
        }
        document.open(exampleA());
        QCOMPARE(model.index(0, 1).data().toString(), "3");
        QVERIFY(resets.isEmpty());
    }

    void onlyTheCellsThatChangedAreSignalled()
    {
        ui::Document document;
        document.open(exampleA());
        ui::BoardModel model(document);
        const QSignalSpy changes(&model, &QAbstractItemModel::dataChanged);
        document.edit(exampleB(), {});
        QCOMPARE(changes.size(), 2);
        QCOMPARE(changes[0][0].toModelIndex(), model.index(3, 8));
        QCOMPARE(changes[1][0].toModelIndex(), model.index(8, 8));
    }

    void undoGoesToTheBoardThatItChanges()
    {
        ui::Document document;
        document.openItems(ui::listOf({exampleA(), "First"}) + ui::listOf({solvedA(), "Second"}));
        const ui::BoardModel model(document);
        document.edit(exampleB(), {});
        document.setCurrent(1);
        QCOMPARE(model.index(8, 8).data().toString(), "9");
        QVERIFY(document.conflicts().empty());
        QVERIFY(document.isModified());

        document.undoStack().undo();
        QCOMPARE(document.currentItem().title, "First");
        QCOMPARE(document.board(), exampleA());
        QVERIFY(!document.isModified());
    }
};

SUDOKU_TEST(BoardModelTest)
#include "board_model_test.moc"
