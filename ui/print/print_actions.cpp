#include "ui/print/print_actions.h"

#include "ui/print/worksheet_dialog.h"
#include "ui/session/open_list.h"
#include "ui/session/saver.h"
#include "ui/session/session.h"
#include "ui/widgets/actions.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPrintPreviewDialog>
#include <QPrinter>

namespace sudoku::ui {

PrintActions::PrintActions(Session& session, Saver& saver, Prompter& prompter, QWidget* window)
    : QObject(window)
    , m_session(session)
    , m_saver(saver)
    , m_prompter(prompter)
    , m_window(window)
{
}

void PrintActions::addTo(QMenu* fileMenu, QMenu* copyAsMenu)
{
    addCommand(fileMenu, "print", tr("&Print…"), {QKeySequence::Print}, this,
               [this] { print(m_window, job()); });
    addCommand(fileMenu, "exportPdf", tr("Export as P&DF…"), {}, this,
               [this] { exportPdf(job(), fileName()); });
    addCommand(fileMenu, "exportPng", tr("Export as PN&G…"), {}, this, &PrintActions::exportPng);
    m_withMarks = addAction(fileMenu, "picturesHaveMarks", tr("Print and Export with the &Marks"));
    remember(m_withMarks, true);

    addCommand(copyAsMenu, "copyImage", tr("&Image"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, this, [this] {
        QGuiApplication::clipboard()->setImage(picture().toImage());
        m_session.notices().flash(tr("The board is copied as an image."));
    });
}

void PrintActions::addWorksheetsTo(QMenu* menu)
{
    addCommand(menu, "worksheets", tr("&Worksheets…"), {}, this, [this] {
        WorksheetDialog(m_window, *this, m_session.list() ? &m_session.list()->model() : nullptr).exec();
    });
}

void PrintActions::print(QWidget* parent, const PrintJob& job)
{
    QPrinter printer(QPrinter::HighResolution);
    QPrintPreviewDialog preview(&printer, parent);
    connect(&preview, &QPrintPreviewDialog::paintRequested, &preview, [&](QPrinter* target) {
        if (!job(*target))
            m_prompter.ask({tr("Nothing was printed."),
                            tr("The printer, or the file to print to, could not be opened.")});
    });
    preview.resize(parent->size());
    preview.exec();
}

void PrintActions::exportPdf(const PrintJob& job, const QString& name)
{
    m_saver.exportFile(tr("Export as PDF"), name + ".pdf", tr("PDF documents (*.pdf)"),
                       [&] { return pdfOf(job, name); });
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
    m_saver.exportFile(tr("Export as PNG"), fileName() + ".png", tr("PNG images (*.png)"), [this] {
        QBuffer png;
        picture().toImage().save(&png, "PNG");
        return png.data();
    });
}

} // namespace sudoku::ui
