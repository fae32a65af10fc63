#include "ui/session/pasted.h"

#include "core/io/reader.h"
#include "ui/model/board_list.h"
#include "ui/model/document.h"

#include <QBuffer>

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
    return !pasted.first.error || !pasted.all.isEmpty() || pasted.first.error->onlyCells();
}

Pasted firstInText(const QString& text, const QString& html, const std::function<bool()>& cancelled)
{
    // A part of a table is copied as rows alone.
    const bool hasTable = html.contains(u"<table", Qt::CaseInsensitive);
    if (hasTable || html.contains(u"<tr", Qt::CaseInsensitive) || text.isEmpty()) {
        Pasted pasted = firstIn((hasTable ? "<html>" : "<html><table>") + html.toUtf8(), cancelled);
        if (hasBoard(pasted) || text.isEmpty())
            return pasted;
    }
    return firstIn(text.toUtf8(), cancelled);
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
    return hasBoard(image) || offered.text.isEmpty() || text.first.error->cause == io::Cause::NoBoard ? image
                                                                                                      : text;
}

} // namespace sudoku::ui
