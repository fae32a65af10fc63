#include "core/homework/csv.h"

#include "core/io/record_source.h"
#include "core/words/read_words.h"

#include <algorithm>

namespace sudoku {

QByteArray csvText(const QString& text)
{
    if (text.isEmpty())
        return {};
    // A spreadsheet would run text that starts like a formula, quoted or not. An apostrophe keeps it text.
    QString safe = printable(text);
    if (const QString start = safe.trimmed().left(1);
        !start.isEmpty() && QStringView(u"=+-@").contains(start))
        safe.prepend('\'');
    return '"' + safe.replace('"', "\"\"").toUtf8() + '"';
}

QByteArray withMarkIfNeeded(const QByteArray& csv)
{
    const bool isAscii = std::ranges::all_of(csv, [](unsigned char byte) { return byte < 0x80; });
    return isAscii ? csv : io::byteOrderMark + csv;
}

} // namespace sudoku
