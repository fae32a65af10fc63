#pragma once

#include "core/io/sheets/workbook.h"

#include <deque>
#include <map>

namespace sudoku::io {

/// The styles of an Excel workbook. The pointers that it gives are valid as long as it is.
class XlsxStyles
{
public:
    std::optional<Diagnostic> read(const WorkbookParts& parts, const QString& path, const QString& themePath);
    /// Takes each token of a sheet's conditional formats, and adds those that end here to the sheet.
    void visitConditional(const QXmlStreamReader& xml, StoredSheet& sheet);

    const CellStyle* ofCell(int index) { return at("xf", index); }
    /// The style of a run of text, from the attributes of its colour.
    const CellStyle* ofRun(const QXmlStreamAttributes& colour);

private:
    const CellStyle* at(const QString& kind, qsizetype index);
    QString colourOf(const QXmlStreamAttributes& attributes) const;
    void visit(const QXmlStreamReader& xml);
    void addRule(qsizetype style);
    void addPart(QStringView name, const QXmlStreamAttributes& attributes);

    QStringList m_theme;
    QStringList m_palette;
    std::map<QString, std::deque<CellStyle>> m_lists; ///< by the name of their elements, such as "font"
    std::map<QString, CellStyle> m_ofRuns;
    std::map<int, QString> m_formats;
    QString m_kind;           ///< the name of the element that is being added to a list
    qsizetype m_elements = 0; ///< limits memory
    bool m_inFont = false;
    bool m_inCellStyles = false;

    QString m_ranges;
    QXmlStreamAttributes m_rule;
    QString m_lastText;
    std::vector<const CellStyle*> m_overlays;
};

} // namespace sudoku::io
