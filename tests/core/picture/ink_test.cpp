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

    void smallAnswersAmongLargeCluesAreReadAsDoubtful()
    {
        Board answers = solvedA();
        for (const Cell cell : allCells)
            answers.set(cell, exampleA().at(cell) ? std::nullopt : answers.at(cell));
        const io::Record record =
            onlyRecordIn(bytesOf(overlaid(drawn(exampleA()), drawn(answers, {.digitSize = 16}))));
        QCOMPARE(record.board, solvedA());
        QCOMPARE(record.doubts.size(), answers.filledCount());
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
