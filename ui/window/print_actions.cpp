#include "ui/window/print_actions.h"

#include "ui/model/board_model.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/status_line.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMainWindow>
#include <QPrintPreviewDialog>
#include <QPrinter>

namespace sudoku::ui {

PrintActions::PrintActions(const WindowParts& parts)
    : QObject(parts.window)
    , m_parts(parts)
{
}

void PrintActions::addTo(QMenu* fileMenu, QMenu* copyAsMenu)
{
    addCommand(fileMenu, "print", tr("&Print…"), {QKeySequence::Print}, this,
               [this] { print(m_parts.window, job()); });
    addCommand(fileMenu, "exportPdf", tr("Export as P&DF…"), {}, this,
               [this] { exportPdf(m_parts.window, job(), fileName()); });
    addCommand(fileMenu, "exportPng", tr("Export as PN&G…"), {}, this, &PrintActions::exportPng);
    m_withMarks = addAction(fileMenu, "picturesHaveMarks", tr("Print and Export with the &Marks"));
    remember(m_withMarks, true);

    addCommand(copyAsMenu, "copyImage", tr("&Image"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, this, [this] {
        QGuiApplication::clipboard()->setImage(picture().toImage());
        m_parts.status->notify(tr("The board is copied as an image."));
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
    return {m_parts.model.board(), m_withMarks->isChecked() && !m_parts.model.isAnswerHidden(),
            m_parts.model.showsStandIn() ? QString() : m_parts.document.source().name,
            m_parts.model.sheet().clues};
}

PrintJob PrintActions::job() const
{
    return [picture = picture()](QPagedPaintDevice& device) { return picture.print(device); };
}

QString PrintActions::fileName() const
{
    const QString path = m_parts.document.source().path;
    return path.isEmpty() ? tr("board") : QFileInfo(path).completeBaseName();
}

void PrintActions::exportPng()
{
    const QString path =
        chooseFileToWrite(m_parts.window, tr("Export as PNG"), lastFolder() + '/' + fileName() + ".png",
                          tr("PNG images (*.png)"));
    QBuffer png;
    if (!path.isEmpty() && picture().toImage().save(&png, "PNG"))
        writeFile(m_parts.window, path, png.data());
}

} // namespace sudoku::ui
