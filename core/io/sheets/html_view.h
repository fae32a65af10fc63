#pragma once

#include "core/io/sheets/html_tree.h"

#include <QSet>

namespace sudoku::io {

/// Tells what a browser would show of a page's elements. Of a style sheet it follows only the rules that name
/// one class or id.
class HtmlView
{
public:
    struct Shown {
        QString text; ///< with a line for each block. A form field shows its value, and a picture its label
                      ///< if that is a digit.
        QString hiddenText;
        bool hasPicture = false; ///< one that has no such label
    };

    explicit HtmlView(const xmlDoc& page);

    /// Whether the element hides itself. Its ancestors are not asked.
    bool isHidden(const xmlNode& element) const;
    /// What shows of `first` and the nodes after it, apart from any table among them.
    Shown shownFrom(const xmlNode* first) const;

private:
    void readStyleSheets(const xmlNode* first);
    void add(const xmlNode& node, bool keepsSpaces, Shown& shown) const;
    void addElement(const xmlNode& element, bool keepsSpaces, Shown& shown) const;

    QSet<QString> m_hiding; ///< selectors, such as ".key" and "table#answer"
};

} // namespace sudoku::io
