#include "ui/print/print_actions.h"

#include "ui/session/session.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPrintPreviewDialog>
#include <QPrinter>

namespace sudoku::ui {

PrintActions::PrintActions(Session& session, QWidget* window)
    : QObject(window)
    , m_session(session)
    , m_window(window)
{
}

void PrintActions::addTo(QMenu* fileMenu, QMenu* copyAsMenu)
{
    addCommand(fileMenu, "print", tr("&Print…"), {QKeySequence::Print}, this,
               [this] { print(m_window, job()); });
    addCommand(fileMenu, "exportPdf", tr("Export as P&DF…"), {}, this,
               [this] { exportPdf(m_window, job(), fileName()); });
    addCommand(fileMenu, "exportPng", tr("Export as PN&G…"), {}, this, &PrintActions::exportPng);
    m_withMarks = addAction(fileMenu, "picturesHaveMarks", tr("Print and Export with the &Marks"));
    remember(m_withMarks, true);

    addCommand(copyAsMenu, "copyImage", tr("&Image"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, this, [this] {
        QGuiApplication::clipboard()->setImage(picture().toImage());
        m_session.notices().flash(tr("The board is copied as an image."));
    });
}

void PrintActions::print(QWidget* parent, const PrintJob& job)
{
    QPrinter printer(QPrinter::HighResolution);
    QPrintPreviewDialog preview(&printer, parent);
    connect(&preview, &QPrintPreviewDialog::paintRequested, &preview, [&](QPrinter* target) {
        if (!job(*target))
            showProblem(&preview, tr("Nothing was printed."),
                        tr("The printer, or the file to print to, could not be opened."));
    });
    preview.resize(parent->size());
    preview.exec();
}

void PrintActions::exportPdf(QWidget* parent, const PrintJob& job, const QString& name)
{
    const QString path = chooseFileToWrite(parent, tr("Export as PDF"), lastFolder() + '/' + name + ".pdf",
                                           tr("PDF documents (*.pdf)"));
    if (!path.isEmpty())
        writeFile(parent, path, pdfOf(job, name));
}

BoardPicture PrintActions::picture() const
{
    const Document& shown = m_session.active();
    return {shown.board(), m_withMarks->isChecked() && !m_session.isAnswerHidden(),
            m_session.showsCopy() ? QString() : shown.source().name, shown.sheet().clues};
}

PrintJob PrintActions::job() const
{
    return [picture = picture()](QPagedPaintDevice& device) { return picture.print(device); };
}

QString PrintActions::fileName() const
{
    const QString path = m_session.active().source().path;
    return path.isEmpty() ? tr("board") : QFileInfo(path).completeBaseName();
}

void PrintActions::exportPng()
{
    const QString path = chooseFileToWrite(
        m_window, tr("Export as PNG"), lastFolder() + '/' + fileName() + ".png", tr("PNG images (*.png)"));
    QBuffer png;
    if (!path.isEmpty() && picture().toImage().save(&png, "PNG"))
        writeFile(m_window, path, png.data());
}

} // namespace sudoku::ui
