#pragma once

#include "tests/support/files.h"

#include <QJsonObject>
#include <QMap>

namespace sudoku::test {

/// A validator in C as a pupil might write it. Each member is a piece of its source.
struct CValidator {
    /// Reads the cell `b[n]` from the stream `in`.
    QByteArray reading = R"(char f[9]; if (fscanf(in, " %8[^,\n],", f) != 1) return 3; b[n] = atoi(f);)";
    /// Gives the answer `ok`.
    QByteArray answering = R"(puts(ok ? "true" : "false");)";
    QByteArray stream = "stdin";
    /// Whether it compares the cells `p` and `q`, which may share a `row`, a `column` or a `box`.
    QByteArray compares = "row || column || box";

    QByteArray source() const;
};

/// Runs sudoku-try without its sandbox, which takes longer, has tests of its own, and is refused by many
/// containers.
Run runTry(const QStringList& arguments);

/// Runs sudoku-try --each --json on the folder, and returns each pupil's object by name.
QMap<QString, QJsonObject> tryEach(const Folder& folder, const QStringList& options = {"--no-sandbox"});

} // namespace sudoku::test
