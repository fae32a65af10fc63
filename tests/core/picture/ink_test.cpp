// Telling print from pen, and digits from pencil marks.

#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// The answers to the first `count` empty cells of example A, and nothing else.
Board firstAnswers(int count)
{
    Board answers;
    for (const Cell cell : allCells) {
        if (!exampleA().at(cell) && answers.filledCount() < count)
            answers.set(cell, solvedA().at(cell));
    }
    return answers;
}

} // namespace

class InkTest : public QObject
{
    Q_OBJECT

private slots:
    void printIsToldFromPenAndPencilMarksAreCounted()
    {
        const auto [page, board] = halfSolvedPage();
        const QJsonObject json =
            QJsonDocument::fromJson(
                check({"--json"}, bytesOf(photographed(page, 6, 0, {1400, 1200}), "jpeg")).out)
                .object();
        QCOMPARE(json["cells"].toString(), QString::fromStdString(board.toLine()));
        QCOMPARE(json["printed"].toString(), QString::fromStdString(exampleA().toLine()));
        QCOMPARE(json["warnings"][0].toString(), "pencil marks were left out in 3 cells");
    }

    void manySmallDigitsOfOneSizeAreEntries()
    {
        const auto read = [](Qt::Alignment alignment) {
            const QImage answers = drawn(firstAnswers(cellCount), {.digitSize = 18, .alignment = alignment});
            return onlyRecordIn(bytesOf(overlaid(drawn(exampleA()), answers)));
        };
        const io::Record centred = read(Qt::AlignCenter);
        QCOMPARE(centred.board, solvedA());
        QCOMPARE(centred.doubts.size(), 0);
        // The network may take a small digit and the line right beside it for two marks.
        const io::Record aside = read(Qt::AlignLeft | Qt::AlignVCenter);
        QCOMPARE(aside.board, solvedA());
        QCOMPARE_LT(aside.doubts.size(), 4);
    }

    void smallDigitsAreDoubtfulIfFewOrInACornerOrBesidePencilMarks()
    {
        const auto page = [](int count, Qt::Alignment alignment) {
            return overlaid(drawn(exampleA()),
                            drawn(firstAnswers(count), {.digitSize = 16, .alignment = alignment}));
        };
        QCOMPARE(onlyRecordIn(bytesOf(page(3, Qt::AlignCenter))).doubts.size(), 3);
        QCOMPARE(onlyRecordIn(bytesOf(page(10, Qt::AlignLeft | Qt::AlignTop))).doubts.size(), 10);
        QImage marked = page(10, Qt::AlignCenter);
        QCOMPARE(onlyRecordIn(bytesOf(marked)).doubts.size(), 0);
        for (const int column : {0, 1, 2})
            writeByHand(marked, {8, column}, "26");
        QCOMPARE(onlyRecordIn(bytesOf(marked)).doubts.size(), 10);
    }

    void aDuplicateThatIsPlainlyReadIsSure()
    {
        for (const Board& board : {exampleB(), with(solvedA(), {4, 4}, 6), with(exampleA(), {0, 2}, 7)}) {
            const io::Record record = onlyRecordIn(bytesOf(drawn(board)));
            QCOMPARE(record.board, board);
            QCOMPARE(record.doubts.size(), 0);
        }
    }

    void aLoneMarkInACornerIsDoubtfulUnlessThereAreOthers()
    {
        QImage page =
            overlaid(drawn(exampleA()), drawn(with(Board(), {0, 2}, 4),
                                              {.digitSize = 16, .alignment = Qt::AlignLeft | Qt::AlignTop}));
        QCOMPARE(onlyRecordIn(bytesOf(page)).board, exampleA());
        QCOMPARE(onlyRecordIn(bytesOf(page)).doubts, (QList<io::Doubt>{{{0, 2}, Digit(4)}}));
        writeByHand(page, {0, 3}, "26");
        QCOMPARE(onlyRecordIn(bytesOf(page)).warnings,
                 (QList<io::Diagnostic>{{.cause = io::Cause::PencilMarks, .count = 2}}));
    }
};

SUDOKU_TEST(InkTest)
#include "ink_test.moc"
