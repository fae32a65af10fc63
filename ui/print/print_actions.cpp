#include "ui/print/print_actions.h"

#include "core/io/read_words.h"
#include "core/io/sheet_format.h"
#include "core/io/solver_words.h"
#include "ui/print/worksheet_dialog.h"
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

void PrintActions::addTo(QMenu* fileMenu, QMenu* copyAsMenu, const std::function<QImage()>& lessonImage)
{
    addCommand(fileMenu, "print", tr("&Print…"), {QKeySequence::Print}, this, [this] {
        if (mayPrintBoard())
            print(m_window, job());
    });
    addCommand(fileMenu, "exportPdf", tr("Export as P&DF…"), {}, this, [this] {
        if (mayPrintBoard())
            exportPdf(job(), fileName());
    });
    addCommand(fileMenu, "exportPng", tr("Export as PN&G…"), {}, this, &PrintActions::exportPng);
    m_withMarks = addAction(fileMenu, "picturesHaveMarks", tr("Print and Export with the &Marks"));
    remember(m_withMarks, true);

    addCommand(copyAsMenu, "copyImage", tr("&Image"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, this,
               [this, lessonImage] {
                   QGuiApplication::clipboard()->setImage(
                       m_session.mode() == Mode::Lesson ? lessonImage() : picture().toImage());
                   m_session.notices().flash(tr("The board is copied as an image."));
               });
}

void PrintActions::addWorksheetsTo(QMenu* classroomMenu, QMenu* listMenu)
{
    const auto opening = [this](WorksheetDialog::Kind kind) {
        return [this, kind] { WorksheetDialog(m_window, *this, listedBoards(), kind).exec(); };
    };
    addCommand(classroomMenu, "worksheets", tr("&Worksheets…"), {}, this,
               opening(WorksheetDialog::NewPuzzles));
    QAction* booklet = addCommand(listMenu, "booklet", tr("Print a &Booklet…"), {}, this,
                                  opening(WorksheetDialog::OpenList));
    booklet->setEnabled(false);
    connect(&m_session, &Session::listReplaced, booklet,
            [this, booklet] { booklet->setEnabled(m_session.hasList()); });
}

bool PrintActions::goesOnDespite(QStringList objections)
{
    constexpr qsizetype mostNamed = 10;
    if (const qsizetype more = objections.size() - mostNamed; more > 0)
        objections = objections.first(mostNamed) << tr("More: %L1").arg(more);
    return objections.isEmpty()
           || m_prompter.ask({tr("Not every puzzle has exactly one solution. Print all the same?"),
                              objections.join('\n'),
                              {Choice::Cancel, Choice::GoOn}})
                  == Choice::GoOn;
}

bool PrintActions::mayPrintBoard()
{
    // An empty grid, and a board whose duplicates are the point, are not printed as puzzles.
    const Board& puzzle = m_session.active().sheet().puzzle();
    if (puzzle == Board() || verdictOf(puzzle) == Verdict::Conflict || !m_session.marksShown()
        || m_session.assignment())
        return true;
    const SolutionCount count = solve(puzzle).count;
    return count == SolutionCount::Unique
           || goesOnDespite({m_session.shownName() + ": " + io::SolverWords::count(count)});
}

QList<BoardPicture> PrintActions::listedBoards() const
{
    // A file's name is no caption: it would tell a pupil "solved.csv".
    const ListModel& list = m_session.listModel();
    QList<BoardPicture> boards;
    for (int row = 0; m_session.hasList() && row < list.rowCount() && boards.size() < Document::mostSheets;
         ++row) {
        const qsizetype index = list.indexAt(row);
        if (const io::Record record = list.rows().record(index); !record.error)
            boards.append(
                {m_session.list() ? io::sheetOf(record) : m_session.own().sheets()[index]->sheet, false,
                 record.title == record.part ? QString() : io::printable(record.title.simplified())});
    }
    return boards;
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
    preview.resize(m_window->size());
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
    const bool isNamed = !m_session.showsCopy() && !shown.source().name.isEmpty();
    const QString title = io::printable(shown.currentSheet().title.simplified());
    return {shown.sheet(), m_withMarks->isChecked() && !m_session.isAnswerHidden(),
            title.isEmpty() && isNamed ? m_session.shownName() : title};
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
