#include "tests/support/pupils.h"

#include <QJsonDocument>

namespace sudoku::test {

QByteArray CValidator::source() const
{
    return QString(R"(#include <stdio.h>
#include <stdlib.h>
int main(int argc, char** argv) {
    FILE* in = %1;
    int b[81], ok = 1;
    if (!in) return 3;
    for (int n = 0; n < 81; n++) { %2 }
    for (int p = 0; p < 81; p++)
        for (int q = 0; q < p; q++) {
            int row = p / 9 == q / 9, column = p % 9 == q % 9;
            int box = p / 27 == q / 27 && p % 9 / 3 == q % 9 / 3;
            if ((%3) && b[p] && b[p] == b[q]) ok = 0;
        }
    %4
    return 0;
}
)")
        .arg(stream, reading, compares, answering)
        .toUtf8();
}

Run runTry(const QStringList& arguments)
{
    return run(SUDOKU_TRY, QStringList{"--no-sandbox"} + arguments);
}

QMap<QString, QJsonObject> tryEach(const Folder& folder, const QStringList& options)
{
    QMap<QString, QJsonObject> pupils;
    const Run result = run(SUDOKU_TRY, QStringList{"--each", folder.path(), "--json"} + options);
    for (const QByteArray& line : result.out.trimmed().split('\n')) {
        const QJsonObject object = QJsonDocument::fromJson(line).object();
        pupils.insert(object["pupil"].toString(), object);
    }
    return pupils;
}

} // namespace sudoku::test
