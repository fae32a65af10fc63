#pragma once

#include <QStringList>

#include <optional>
#include <variant>

namespace sudoku {

/// What is exported to a spreadsheet.
struct Table {
    /// One of our own words, a text that may come from a file, or a number.
    using Value = std::variant<const char*, QString, qint64>;
    using Row = QList<Value>;

#ifdef SUDOKU_HAS_XLSXWRITER
    static constexpr bool writesXlsx = true;
#else
    static constexpr bool writesXlsx = false;
#endif

    QStringList header;
    QList<Row> rows;

    /// No text in it can start a formula, whichever separator it is opened with. It has a byte order mark
    /// only if it is not all ASCII, since Excel needs one and scripts stumble over it.
    QByteArray toCsv() const;
    /// Returns nothing if no temporary file can be written, or unless `writesXlsx`.
    std::optional<QByteArray> toXlsx() const;
};

} // namespace sudoku
