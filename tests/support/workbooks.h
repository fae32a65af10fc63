#pragma once

// Writers of the packed formats, which need no library.

#include <QList>
#include <QPoint>
#include <QString>

#include <optional>

namespace sudoku::test {

struct Packed {
    QString name;
    QByteArray bytes;
    std::optional<quint32> declaredSize; ///< if it is to lie
    bool isEncrypted = false;            ///< only flagged so
};

/// Its members are deflated, unless they are to be `stored`.
QByteArray zipOf(const QList<Packed>& members, bool stored = false);

struct TestSheet {
    QString name = "Sheet1";
    /// Lines with commas between the cells. A cell that starts with = is a formula with that stored value.
    QString cells;
    /// The column and row, from 1, of the first of nine by nine cells that have borders.
    std::optional<QPoint> frame;
};

QByteArray xlsxSheetOf(const TestSheet& sheet);
/// A workbook round the XML of some sheets, each with its name. Unless `styles` are given, style 1 has thin
/// borders.
QByteArray xlsxAround(const QList<Packed>& sheets, bool stored = false, const QByteArray& styles = {});
QByteArray xlsxOf(const QList<TestSheet>& sheets);

QByteArray odsContentOf(const QList<TestSheet>& sheets);
QByteArray odsAround(const QByteArray& content, bool stored = false);
QByteArray odsOf(const QList<TestSheet>& sheets);

/// A page with one table. A cell's content is `form` with its text in the place of %1.
QByteArray htmlOf(const QString& cells, const QString& form = "%1");

} // namespace sudoku::test
