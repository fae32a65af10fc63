// Writes the fuzzer's first inputs: boards in random layouts, and a few documents. Usage: write_seeds FOLDER
// [COUNT]

#include "tests/support/spellings.h"
#include "tests/support/workbooks.h"

#include <QDir>

using namespace sudoku;
using namespace sudoku::test;

int main(int argc, char* argv[])
{
    if (argc < 2)
        return 2;
    const QByteArray line = exampleA().toLine().c_str();
    const QByteArray solution = solvedA().toLine().c_str();
    const QByteArray voids = linesOf(rowsOf(exampleA(), ""), ",").toUtf8();
    QByteArrayList seeds{
        "<?xml version='1.0'?>\n<opensudoku><name>A</name>\n<game data='" + line + "'/></opensudoku>",
        R"([{"title": "a\u00e9", "puzzle": ")" + line + R"(", "solution": ")" + solution + "\"}]",
        "puzzle,solution\n" + (line + ',' + solution + '\n').repeated(5),
        "[Puzzle]\n" + voids + "[Colours]\nI001\n5.3E+80\nhttps://example.org/?" + line,
        (voids + ",,,,,,,,\n").repeated(3),
        (linesOf(rowsOf(exampleA(), "."), ",").toUtf8() + '\n').repeated(4),
    };
    const QString sheet = "Week 3\n" + linesOf(rowsOf(exampleA(), ""), ",", ",", ",=15");
    // The fuzzer packs what follows these marks into a workbook.
    seeds << "XLSX" + xlsxSheetOf({.cells = sheet, .frame = QPoint(2, 2)})
          << "ODS" + odsContentOf({{.cells = sheet, .frame = QPoint(2, 2)}}) << htmlOf(sheet)
          << zipOf({{"a/b.txt", line}, {"c.zip", zipOf({{"d.csv", voids}})}}) << xlsxOf({{.cells = sheet}});
    seeds << "XLSX"
                 + xlsxSheetOf({.cells = sheet})
                       .replace("<row r=\"4\"", "<row hidden=\"1\" r=\"4\"")
                       .replace("<sheetData>", "<cols><col min='3' max='4' hidden='1'/></cols><sheetData>")
                       .replace("</sheetData>",
                                "</sheetData><mergeCells><mergeCell ref='A1:C2'/></mergeCells>")
          << "<html><style>.key{display:none}</style><p class=key>" + solution + "</p><script>i<9</script>"
                 + htmlOf(sheet).replace("<td>5",
                                         "<td rowspan=2 colspan=2><input value=5><img src=a hidden>");
    Random random(1);
    for (int count = 0; count < (argc > 2 ? QByteArray(argv[2]).toInt() : 200); ++count)
        seeds << encode(
            spell(count % 4 == 0 ? QList{random.board(), random.board()} : QList{random.board()}, random),
            random);

    for (int number = 0; const QByteArray& seed : seeds) {
        QFile file(QDir(argv[1]).filePath(QString("seed-%1").arg(++number)));
        if (!file.open(QIODevice::WriteOnly) || file.write(seed) != seed.size())
            return 1;
    }
}
