#pragma once

#include "core/io/sheets/sheet.h"

namespace sudoku::io {

/// Gives the records of a workbook or a web page, from its sheets.
class SheetReader
{
public:
    explicit SheetReader(QString field)
        : m_field(std::move(field))
    {
    }

    void add(StoredSheet sheet);
    /// Records an error in place of a sheet that could not be read.
    void addError(const QString& sheetName, const Diagnostic& error);

    /// Whether any sheet had something that was evidently meant as a board.
    bool foundAny() const;
    bool foundHidden() const { return !m_hidden.empty(); }
    /// Adds a board that cannot be seen. It gets a remark, or an error if no board is shown.
    void addHidden(Finding board) { m_hidden.push_back(std::move(board)); }
    std::vector<Record> finish();

private:
    QString m_field;
    std::vector<SheetBlock> m_found;
    Findings m_hidden;
    QList<Diagnostic> m_unusedTexts; ///< each with its place, its sheet and its text
};

} // namespace sudoku::io
