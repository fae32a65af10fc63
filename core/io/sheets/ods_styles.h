#pragma once

#include "core/io/sheets/sheet.h"

#include <QHash>
#include <QSet>
#include <QXmlStreamAttributes>

namespace sudoku::io {

/// What the styles of an OpenDocument spreadsheet say about borders and hidden sheets.
class OdsStyles
{
public:
    /// Takes the start of any element, and keeps what it says about a style.
    void start(QStringView name, const QXmlStreamAttributes& attributes);

    Borders bordersOf(QStringView style) const { return m_borders.value(style.toString()); }
    bool hidesSheet(QStringView style) const { return m_hiding.contains(style.toString()); }

private:
    QString m_current;
    QHash<QString, Borders> m_borders;
    QSet<QString> m_hiding;
};

} // namespace sudoku::io
