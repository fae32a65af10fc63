#include "ui/edit/transfer_actions.h"

#include "core/io/comma/writer.h"
#include "ui/session/opener.h"
#include "ui/session/paster.h"
#include "ui/session/session.h"
#include "ui/widgets/actions.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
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

Offered offeredBy(const QMimeData& data)
{
    return {data.text(), data.html(), data.imageData().value<QImage>()};
}

bool mayHoldBoard(const QMimeData& data)
{
    return data.hasText() || data.hasHtml() || data.hasImage() || !filesIn(data).isEmpty();
}

} // namespace

TransferActions::TransferActions(Session& session, Opener& opener, Paster& paster, Prompter& prompter,
                                 QWidget* window)
    : QObject(window)
    , m_session(session)
    , m_opener(opener)
    , m_paster(paster)
    , m_prompter(prompter)
{
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

QMenu* TransferActions::addTo(QMenu* menu)
{
    addCommand(menu, "copy", tr("&Copy"), QKeySequence::keyBindings(QKeySequence::Copy), this,
               &TransferActions::copyBoards);
    QMenu* copyAs = menu->addMenu(tr("Copy &As"));
    addCommand(copyAs, "copyLine", tr("One &Line"), {}, this,
               [this] { copy(QByteArray::fromStdString(m_session.active().board().toLine())); });
    addCommand(copyAs, "copySpreadsheet", tr("&Spreadsheet Cells"), {}, this, [this] {
        // Calc skips the empty cells of a text, and would keep what was in them. It takes a table whole.
        const QByteArray cells = io::toSpreadsheetCells(m_session.active().board());
        copy(cells, "<table><tr><td>"
                        + cells.chopped(1).replace('\t', "</td><td>").replace('\n', "</td></tr><tr><td>")
                        + "</td></tr></table>");
    });
    addCommand(menu, "paste", tr("&Paste"), QKeySequence::keyBindings(QKeySequence::Paste), this,
               &TransferActions::paste);
    return copyAs;
}

bool TransferActions::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    if (!mayHoldBoard(*drop->mimeData()))
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    // This is put off, since a dialog during the drop would freeze the program that the drag came from.
    if (event->type() == QEvent::Drop)
        QTimer::singleShot(0, this,
                           [this, paths = filesIn(*drop->mimeData()),
                            offered = offeredBy(*drop->mimeData())] { receive(paths, offered); });
    return true;
}

void TransferActions::copyBoards()
{
    const QList<qsizetype> rows = m_session.chosenRows();
    if (rows.size() == 1) {
        const BoardState& shown = m_session.active().state();
        BoardState copied(shown.board);
        copied.doubts = shown.doubts;
        copied.isAllDoubtful = shown.isAllDoubtful;
        copy(io::toCommaRecord(copied));
        return;
    }
    QGuiApplication::clipboard()->setText(m_session.listModel().rows().commaTextOf(rows));
    m_session.notices().flash(tr("The selected boards are copied."));
}

void TransferActions::copy(const QByteArray& text, const QString& html)
{
    auto* data = new QMimeData;
    data->setText(QString::fromLatin1(text));
    if (!html.isEmpty())
        data->setHtml(html);
    QGuiApplication::clipboard()->setMimeData(data);
    m_session.notices().flash(m_session.active().state().hasDoubt() && !text.contains('#')
                                  ? tr("The board is copied, but this form cannot hold its doubts.")
                                  : tr("The board is copied."));
}

void TransferActions::paste()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data && mayHoldBoard(*data))
        receive(filesIn(*data), offeredBy(*data));
    else
        m_prompter.ask(
            {tr("There is no board to paste."), tr("The clipboard holds no text and no picture.")});
}

void TransferActions::receive(const QStringList& paths, const Offered& offered)
{
    if (paths.isEmpty())
        m_paster.paste(offered);
    else
        m_opener.drop(paths);
}

} // namespace sudoku::ui
