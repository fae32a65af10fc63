#pragma once

#include "core/io/sheets/html_looks.h"

namespace sudoku::io {

/// Some of the text of a page, with a line for each block. A form field gives its value, and a picture its
/// label if that is a digit.
class HtmlView
{
public:
    enum Part : std::uint8_t {
        Shown,
        Hidden,
        Otherwise, ///< what is shown if each element that is unsure is the other way
    };

    /// Takes `part` of what `element` holds, apart from any table in it.
    HtmlView(const Looks& looks, Part part, const xmlNode& element, bool isRemoved);

    QString text;
    bool hasPicture = false; ///< one that has no such label

private:
    void addContent(const xmlNode& element, bool keepsSpaces, bool isRemoved);
    void addOwn(const xmlNode& element);

    const Looks& m_looks;
    Part m_part;
};

} // namespace sudoku::io
