#include "ui/session/pasted.h"

#include "core/io/reader.h"

#include <QBuffer>

namespace sudoku::ui {

namespace {

Pasted firstIn(const QString& text, const std::function<bool()>& cancelled)
{
    QBuffer buffer;
    buffer.setData(text.toUtf8());
    buffer.open(QIODevice::ReadOnly);
    io::Reader reader(buffer, {.cancelled = cancelled});
    Pasted pasted{*reader.next()};
    pasted.holdsMore = reader.next() != nullptr;
    if (std::optional<io::ReadError>& error = pasted.record.error) {
        if (error->cause == io::Cause::EmptyFile)
            error->cause = io::Cause::NoBoard;
        buffer.reset();
        io::addExcerpt(*error, buffer);
    }
    return pasted;
}

} // namespace

Pasted Pasted::read(const QString& text, const QString& html, const std::function<bool()>& cancelled)
{
    // A part of a table is copied as rows alone.
    const bool hasTable = html.contains(u"<table", Qt::CaseInsensitive);
    if (hasTable || html.contains(u"<tr", Qt::CaseInsensitive) || text.isEmpty()) {
        Pasted pasted = firstIn(QString("<html>") + (hasTable ? "" : "<table>") + html, cancelled);
        const std::optional<io::ReadError>& error = pasted.record.error;
        if (!error || error->onlyCells() || text.isEmpty())
            return pasted;
    }
    return firstIn(text, cancelled);
}

} // namespace sudoku::ui
