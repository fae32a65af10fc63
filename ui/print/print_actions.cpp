#include "ui/print/print_actions.h"

#include "core/words/board_words.h"
#include "core/words/read_words.h"
#include "core/words/solver_words.h"
#include "ui/session/saver.h"
#include "ui/session/session.h"
#include "ui/widgets/actions.h"

#include <QBuffer>
#include <QCheckBox>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QPrintPreviewDialog>
#include <QPrintPreviewWidget>
#include <QPrinter>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

namespace sudoku::ui {

/// Whether prints and images of the board show its duplicates.
constexpr auto marksKey = "picturesHaveMarks";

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
    addCommand(fileMenu, "print", tr("&Print or Export…"), {QKeySequence::Print}, this,
               &PrintActions::printBoard);
    addCommand(copyAsMenu, "copyImage", tr("&Image"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, this,
               [this, lessonImage] {
                   QGuiApplication::clipboard()->setImage(
                       m_session.mode() == Mode::Lesson ? lessonImage() : picture().toImage());
                   m_session.notices().flash(tr("The board is copied as an image."));
               });
}

void PrintActions::addWorksheetsTo(QMenu* classroomMenu, QMenu* listMenu)
{
    addCommand(classroomMenu, "worksheets", tr("&Worksheets…"), {}, this, &PrintActions::makeWorksheet);
    QAction* booklet =
        addCommand(listMenu, "booklet", tr("Print a &Booklet…"), {}, this, &PrintActions::makeBooklet);
    booklet->setEnabled(false);
    connect(&m_session, &Session::listReplaced, booklet,
            [this, booklet] { booklet->setEnabled(m_session.hasList()); });
}

bool PrintActions::confirmPrinting(QStringList objections)
{
    constexpr qsizetype mostNamed = 10;
    if (const qsizetype more = objections.size() - mostNamed; more > 0)
        objections = objections.first(mostNamed) << tr("More: %L1").arg(more);
    return objections.isEmpty()
           || m_prompter.ask({tr("Not every board is fit to be a puzzle. Print all the same?"),
                              objections.join('\n'),
                              {Choice::Cancel, Choice::GoOn}})
                  == Choice::GoOn;
}

bool PrintActions::mayPrintBoard()
{
    if (const BoardState& state = m_session.active().state(); state.hasDoubt())
        return confirmPrinting({m_session.shownName() + ": " + BoardWords::doubts(state)});
    // An empty grid, or a board with duplicates, is not meant as a puzzle and needs no warning.
    const Board& puzzle = m_session.active().state().puzzle();
    if (puzzle == Board() || verdictOf(puzzle) == Verdict::Conflict || !m_session.marksShown()
        || m_session.assignment())
        return true;
    const SolutionCount count = solve(puzzle).count;
    return count == SolutionCount::Unique
           || confirmPrinting({m_session.shownName() + ": " + SolverWords::count(count)});
}

QList<BoardPicture> PrintActions::boardsAt(const QList<qsizetype>& indexes) const
{
    // A file's name is not used as a caption: it would tell a pupil "solved.csv".
    QList<BoardPicture> boards;
    for (const qsizetype index : indexes.mid(0, Document::mostItems)) {
        const Item item = m_session.listModel().rows().item(index);
        if (const io::Record record = item.record(); !record.error)
            boards.append({item.state, false,
                           record.title == record.part ? QString() : printable(record.title.simplified())});
    }
    return boards;
}

QList<WorksheetDialog::OwnBoards> PrintActions::listedBoards() const
{
    const ListModel& rows = m_session.listModel();
    QList<qsizetype> shown;
    for (int row = 0; m_session.hasList() && row < std::min<qsizetype>(rows.rowCount(), Document::mostItems);
         ++row)
        shown << rows.indexAt(row);
    QList<WorksheetDialog::OwnBoards> sets;
    if (rows.selectedCount() > 1)
        sets.append({tr("The selected boards"), boardsAt(rows.selected())});
    sets.append({tr("The list as it is shown"), boardsAt(shown)});
    sets.removeIf([](const WorksheetDialog::OwnBoards& set) { return set.boards.isEmpty(); });
    return sets;
}

void PrintActions::makeWorksheet()
{
    QList<WorksheetDialog::OwnBoards> own = listedBoards();
    if (const BoardState& state = m_session.active().state(); state.board != Board())
        own.prepend({tr("The board on show"), {{state}}});
    WorksheetDialog(m_window, *this, WorksheetDialog::Purpose::Worksheet, own).exec();
}

void PrintActions::makeBooklet()
{
    if (const QList<WorksheetDialog::OwnBoards> own = listedBoards(); own.isEmpty())
        m_prompter.ask({tr("There is nothing to print."), tr("The list shows no board.")});
    else
        WorksheetDialog(m_window, *this, WorksheetDialog::Purpose::Booklet, own).exec();
}

void PrintActions::printBoard()
{
    if (!mayPrintBoard())
        return;
    auto* options = new QWidget;
    auto* withMarks = new QCheckBox(tr("With the duplicates &marked"));
    auto* pdf = new QPushButton(tr("Export as P&DF…"));
    auto* png = new QPushButton(tr("Export as PN&G…"));
    withMarks->setChecked(picture().marked);
    withMarks->setEnabled(!m_session.isAnswerHidden());
    auto* row = new QHBoxLayout(options);
    row->addWidget(withMarks, 1);
    for (QPushButton* button : {pdf, png}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }

    const PrintJob job = [this](QPagedPaintDevice& device, const Progress& /*progress*/) {
        return picture().print(device);
    };
    connect(withMarks, &QCheckBox::toggled, options, [options](bool on) {
        QSettings().setValue(marksKey, on);
        options->window()->findChild<QPrintPreviewWidget*>()->updatePreview();
    });
    connect(pdf, &QPushButton::clicked, this,
            [this, job] { exportPdf(job, tr("Export as PDF"), fileName()); });
    connect(png, &QPushButton::clicked, this, &PrintActions::exportPng);
    print(m_window, job, options);
}

bool PrintActions::print(QWidget* parent, const PrintJob& job, QWidget* options)
{
    QPrinter printer(QPrinter::HighResolution);
    QPrintPreviewDialog preview(&printer, parent);
    if (options)
        preview.layout()->addWidget(options);
    connect(&preview, &QPrintPreviewDialog::paintRequested, &preview, [&](QPrinter* target) {
        bool goesOn = true;
        const Progress dialog = progressDialog(tr("Preparing the pages…"));
        const auto progress = [&](qsizetype done, qsizetype total) {
            goesOn = dialog(done, total);
            if (!goesOn)
                target->abort();
            return goesOn;
        };
        if (job(*target, progress))
            return;
        if (goesOn)
            m_prompter.ask({tr("Nothing was printed."),
                            tr("The printer, or the file to print to, could not be opened.")});
        else
            QMetaObject::invokeMethod(&preview, &QDialog::reject, Qt::QueuedConnection);
    });
    preview.resize(m_window->size());
    return preview.exec() == QDialog::Accepted;
}

QString PrintActions::exportPdf(const PrintJob& job, const QString& question, const QString& title)
{
    static const QRegularExpression unfitForNames(R"(^\.+|[/\\:*?"<>|])");
    const QString name = printable(title).replace(unfitForNames, " ").simplified().left(60);
    return m_saver.exportFile(question, name + ".pdf", tr("PDF documents (*.pdf)"),
                              [&] { return pdfOf(job, title, progressDialog(tr("Preparing the pages…"))); });
}

BoardPicture PrintActions::picture() const
{
    const Document& shown = m_session.active();
    const bool isNamed = !m_session.showsLessonCopy() && !shown.source().name.isEmpty();
    const QString title = printable(shown.currentItem().title.simplified());
    return {shown.state(), QSettings().value(marksKey, true).toBool() && !m_session.isAnswerHidden(),
            title.isEmpty() && isNamed ? m_session.shownName() : title};
}

QString PrintActions::fileName() const
{
    const QString path = m_session.active().source().path();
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
