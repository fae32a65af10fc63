#include "ui/edit/transfer_actions.h"

#include "core/io/comma/writer.h"
#include "ui/session/workspace.h"
#include "ui/widgets/actions.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>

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

bool mayHoldBoard(const QMimeData& data)
{
    return data.hasText() || data.hasHtml() || data.hasImage() || !filesIn(data).isEmpty();
}

/// Returns a function that opens or pastes what `data` holds, even once that has gone.
std::function<void()> receiverOf(const QMimeData& data, Workspace& workspace)
{
    if (const QStringList paths = filesIn(data); !paths.isEmpty())
        return [&workspace, paths] { workspace.opener.drop(paths); };
    const Offered offered{data.text(), data.html(), data.imageData().value<QImage>()};
    return [&workspace, offered] { workspace.paster.paste(offered); };
}

bool takeDrop(QEvent& event, Workspace& workspace)
{
    if (event.type() != QEvent::DragEnter && event.type() != QEvent::Drop)
        return false;
    auto& drop = static_cast<QDropEvent&>(event);
    if (!mayHoldBoard(*drop.mimeData()))
        return false;
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    // This is put off, since a dialog during the drop would freeze the program that the drag came from.
    if (event.type() == QEvent::Drop)
        QTimer::singleShot(0, &workspace.session, receiverOf(*drop.mimeData(), workspace));
    return true;
}

void copyText(Session& session, const QByteArray& text, const QString& html = {})
{
    auto* data = new QMimeData;
    data->setText(QString::fromLatin1(text));
    if (!html.isEmpty())
        data->setHtml(html);
    QGuiApplication::clipboard()->setMimeData(data);
    session.notices().flash(session.active().state().hasDoubt() && !text.contains('#')
                                ? Tr::tr("The board is copied, but this form cannot hold its doubts.")
                                : Tr::tr("The board is copied."));
}

/// Copies the selected boards if there are several, and otherwise the board on show.
void copyBoards(Session& session)
{
    if (const QList<qsizetype> rows = session.chosenRows(); rows.size() > 1) {
        QGuiApplication::clipboard()->setText(session.listModel().rows().commaTextOf(rows));
        session.notices().flash(Tr::tr("The selected boards are copied."));
        return;
    }
    const BoardState& shown = session.active().state();
    BoardState copied(shown.board);
    copied.doubts = shown.doubts;
    copied.isAllDoubtful = shown.isAllDoubtful;
    copyText(session, io::toCommaRecord(copied));
}

} // namespace

QMenu* addTransferActions(QMenu* menu, Workspace& workspace, QWidget* window)
{
    Session& session = workspace.session;
    window->setAcceptDrops(true);
    filterEvents(window, [&](QEvent& event) { return takeDrop(event, workspace); });

    addCommand(menu, "copy", Tr::tr("&Copy"), QKeySequence::keyBindings(QKeySequence::Copy),
               [&] { copyBoards(session); });
    QMenu* copyAs = menu->addMenu(Tr::tr("Copy &As"));
    addCommand(copyAs, "copyLine", Tr::tr("One &Line"), {},
               [&] { copyText(session, QByteArray::fromStdString(session.active().board().toLine())); });
    addCommand(copyAs, "copySpreadsheet", Tr::tr("&Spreadsheet Cells"), {}, [&] {
        // Calc skips the empty cells of a text, and would keep what was in them. It takes a table whole.
        const QByteArray cells = io::toSpreadsheetCells(session.active().board());
        const QByteArray rows =
            cells.chopped(1).replace('\t', "</td><td>").replace('\n', "</td></tr><tr><td>");
        copyText(session, cells, "<table><tr><td>" + rows + "</td></tr></table>");
    });
    addCommand(menu, "paste", Tr::tr("&Paste"), QKeySequence::keyBindings(QKeySequence::Paste), [&] {
        if (const QMimeData* data = QGuiApplication::clipboard()->mimeData(); data && mayHoldBoard(*data))
            receiverOf(*data, workspace)();
        else
            workspace.prompter.ask({Tr::tr("There is no board to paste."),
                                    Tr::tr("The clipboard holds no text and no picture.")});
    });
    return copyAs;
}

} // namespace sudoku::ui
