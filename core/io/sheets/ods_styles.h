#pragma once

#include "core/io/sheets/sheet.h"

#include <QHash>
#include <QSet>
#include <QXmlStreamAttributes>

#include <map>

namespace sudoku::io {

/// What the styles of an OpenDocument spreadsheet say about cells and hidden sheets. The pointers that it
/// gives are valid as long as it is.
class OdsStyles
{
public:
    /// Takes the start of any element, and keeps what it says about a style.
    void start(QStringView name, const QXmlStreamAttributes& attributes);

    /// The style of this name, or of the name by which users know it.
    const CellStyle* styleOf(QStringView name)
    {
        return &m_styles[m_names.value(name.toString(), name.toString())];
    }
    bool hidesSheet(QStringView style) const { return m_hiding.contains(style.toString()); }

private:
    void addToFormat(QStringView name, const QXmlStreamAttributes& attributes);
    void addToStyle(QStringView name, const QXmlStreamAttributes& attributes);

    QString m_current;
    bool m_isFormat = false; ///< the current style is a number format
    std::map<QString, CellStyle> m_styles;
    QHash<QString, QString> m_names;
    QHash<QString, QString> m_formats;
    QHash<QString, QString> m_formatOfStyle; ///< the names of those that are yet to be looked up
    QSet<QString> m_hiding;
};

} // namespace sudoku::io
