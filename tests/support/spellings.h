#pragma once

#include "tests/support/boards.h"

#include <QStringList>

namespace sudoku::test {

using Rows = QList<QStringList>;

Rows rowsOf(const Board& board, const QString& empty);

/// A line for each row, with its line end.
QString linesOf(const Rows& rows, const QString& separator, const QString& before = {},
                const QString& after = {});

/// The boards in a random accepted layout, with random decoration.
QString spell(const QList<Board>& boards, Random& random);

/// The text with random line ends, in a random encoding.
QByteArray encode(QString text, Random& random);

} // namespace sudoku::test
