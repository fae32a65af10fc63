#include "ui/window/transfer_actions.h"

#include "core/io/read_words.h"
#include "core/io/reader.h"
#include "core/io/writer.h"
#include "ui/session/session.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice_bar.h"
#include "ui/widgets/read_error_dialog.h"
#include "ui/window/status_line.h"

#include <QBuffer>
#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMimeData>
#include <QTimer>

namespace sudoku::ui {

namespace {

QStringList filesIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

TransferActions::TransferActions(const WindowParts& parts)
    : QObject(parts.window)
    , m_parts(parts)
{
    parts.window->setAcceptDrops(true);
    parts.window->installEventFilter(this);
}

QMenu* TransferActions::addTo(QMenu* menu)
{
    addCommand(menu, "copy", tr("&Copy"), QKeySequence::keyBindings(QKeySequence::Copy), this,
               [this] { copy(io::toCommaFormat(m_parts.session.active().board())); });
    QMenu* copyAs = menu->addMenu(tr("Copy &As"));
    addCommand(copyAs, "copyLine", tr("One &Line"), {}, this,
               [this] { copy(QByteArray::fromStdString(m_parts.session.active().board().toLine())); });
    addCommand(copyAs, "copySpreadsheet", tr("&Spreadsheet Cells"), {}, this,
               [this] { copy(io::toSpreadsheetCells(m_parts.session.active().board())); });
    addCommand(menu, "paste", tr("&Paste"), QKeySequence::keyBindings(QKeySequence::Paste), this,
               &TransferActions::paste);
    return copyAs;
}

bool TransferActions::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QStringList paths = filesIn(*drop->mimeData());
    if (paths.isEmpty() && !drop->mimeData()->hasText())
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    // Later, since a dialog during the drop would freeze the program that the drag came from.
    if (event->type() == QEvent::Drop)
        QTimer::singleShot(0, this, [this, paths, text = drop->mimeData()->text()] { receive(paths, text); });
    return true;
}

void TransferActions::copy(const QByteArray& text)
{
    QGuiApplication::clipboard()->setText(QString::fromLatin1(text));
    m_parts.session.notices().flash(tr("The board is copied."));
}

void TransferActions::paste()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data && (data->hasText() || !filesIn(*data).isEmpty())) {
        receive(filesIn(*data), data->text());
        return;
    }
    showProblem(m_parts.window, tr("There is no board to paste."),
                data && data->hasImage()
                    ? tr("The clipboard holds an image, and a board can be read only from text.")
                    : tr("The clipboard holds no text."));
}

void TransferActions::receive(const QStringList& paths, const QString& text)
{
    if (!paths.isEmpty()) {
        emit filesReceived(paths);
        return;
    }
    QBuffer buffer;
    buffer.setData(text.toUtf8());
    buffer.open(QIODevice::ReadOnly);
    io::Reader reader(buffer);
    const io::Record record = *reader.next();
    const bool holdsMore = reader.next() != nullptr;

    if (record.error) {
        io::ReadError error = *record.error;
        if (error.cause == io::Cause::EmptyFile)
            error.cause = io::Cause::NoBoard;
        buffer.reset();
        if (ReadErrorDialog(m_parts.window, tr("The text could not be pasted."), error, buffer).exec()
            != QDialog::Accepted)
            return;
    }
    m_parts.session.active().edit(record.board, tr("paste"));
    if (holdsMore)
        m_parts.notices->post(
            tr("The text holds more than this first board. To see all, save it as a file and open that."));
    else if (!reader.warnings().isEmpty())
        m_parts.notices->post(io::ReadWords::placeAndCause(reader.warnings().constFirst()));
}

} // namespace sudoku::ui
