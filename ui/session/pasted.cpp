#include "ui/session/pasted.h"

#include "core/io/reader.h"
#include "core/solver/marking.h"
#include "ui/model/board_list.h"
#include "ui/model/document.h"

#include <QBuffer>
#include <QRegularExpression>

namespace sudoku::ui {

namespace {

Pasted firstIn(const QByteArray& bytes, const std::function<bool()>& cancelled)
{
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    io::Reader reader(buffer, {.cancelled = cancelled, .forEditor = true});
    BoardList boards;
    for (const io::Record* record = reader.next(); record && boards.size() <= Document::mostItems;
         record = reader.next())
        boards.add(*record);
    Pasted pasted{boards.record(0), boards.size() > 1};
    if (pasted.holdsMore && boards.firstBoard())
        pasted.all = boards.items();
    if (std::optional<io::Diagnostic>& error = pasted.first.error) {
        if (error->cause == io::Cause::EmptyFile)
            error->cause = io::Cause::NoBoard;
        buffer.reset();
        io::addExcerpt(*error, buffer);
    }
    return pasted;
}

/// Whether the shape of a board was found.
bool hasBoard(const Pasted& pasted)
{
    return !pasted.first.error || !pasted.all.isEmpty() || pasted.first.error->leavesBoard();
}

/// Whether `fuller` has every digit of `board`, and more.
bool extends(const Board& fuller, const Board& board)
{
    return fuller != board && isPartOf(board, fuller);
}

bool hasTable(const QString& html)
{
    return html.contains(u"<table", Qt::CaseInsensitive) || html.contains(u"<tr", Qt::CaseInsensitive);
}

Pasted firstInText(const QString& text, const QString& html, const std::function<bool()>& cancelled)
{
    Pasted plain = firstIn(text.toUtf8(), cancelled);
    if (!hasTable(html) && !text.isEmpty())
        return plain;
    // A part of a table is copied as rows alone. The byte order mark overrides any encoding that the page
    // names.
    const QString start = html.contains(u"<table", Qt::CaseInsensitive) ? "<html>" : "<html><table>";
    Pasted table = firstIn(io::byteOrderMark + (start + html).toUtf8(), cancelled);
    if (!hasBoard(table))
        return text.isEmpty() ? table : plain;
    // A browser's HTML has the first values of its fields. Some browsers put what was typed in the plain
    // text.
    if (!plain.first.error && extends(plain.first.board, table.first.board))
        return plain;
    const bool agree = !plain.first.error && plain.first.board == table.first.board;
    static const QRegularExpression field(R"(<(?:input|select|textarea)\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    if (html.contains(field) && (!agree || table.first.board.filledCount() < cellCount))
        table.first.warnings.append({io::Cause::FieldsMayBeLost});
    return table;
}

} // namespace

Pasted Pasted::read(const Offered& offered, const std::function<bool()>& cancelled)
{
    Pasted text = firstInText(offered.text, offered.html, cancelled);
    if (hasBoard(text) || offered.image.isNull())
        return text;
    QBuffer png;
    offered.image.save(&png, "png", 100); // not compressed, which is fastest
    Pasted image = firstIn(png.data(), cancelled);
    image.isPicture = true;
    // A spreadsheet offers a picture of any range, which says nothing that its text has not said better.
    const bool isOnlyPicture =
        offered.text.isEmpty() || (text.first.error->cause == io::Cause::NoBoard && !hasTable(offered.html));
    return hasBoard(image) || isOnlyPicture ? image : text;
}

} // namespace sudoku::ui
