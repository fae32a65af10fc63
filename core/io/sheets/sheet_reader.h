#pragma once

#include "core/io/cells/finding.h"
#include "core/io/sheets/sheet.h"

namespace sudoku::io {

/// Gives the records of a workbook or a web page, from its sheets.
class SheetReader
{
public:
    explicit SheetReader(QString field);

    void add(const StoredSheet& sheet);
    /// Records an error in place of a sheet that could not be read.
    void addError(const QString& sheetName, const Diagnostic& error);

    /// Whether any sheet had something that was evidently meant as a board.
    bool foundAny() const;
    std::vector<Record> finish();

private:
    /// A typed block is the user's board. Lower ranks count only if no higher one is found.
    enum class Rank { Empty, Formulas, Typed };

    struct Found {
        Finding finding;
        Rank rank = Rank::Typed;
    };

    void noteUnusedTexts(const StoredSheet& sheet);

    QString m_field;
    std::vector<Found> m_found;
    QList<Diagnostic> m_unusedTexts; ///< each with its place, its sheet and its text
};

} // namespace sudoku::io
