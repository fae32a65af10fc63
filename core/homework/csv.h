#pragma once

#include <QByteArrayList>
#include <QString>

namespace sudoku {

/// Returns a quoted field that a spreadsheet shows as text, even if it starts like a formula.
QByteArray csvText(const QString& text);

inline QByteArray csvLine(const QByteArrayList& fields)
{
    return fields.join(',') + "\r\n";
}

/// Puts the byte order mark in front of a text that is not all ASCII. Scripts stumble over it, so others go
/// without.
QByteArray withMarkIfNeeded(const QByteArray& csv);

} // namespace sudoku
