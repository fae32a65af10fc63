#include "ui/window/file_actions.h"

#include "core/io/read_words.h"
#include "core/io/reader.h"
#include "ui/window/actions.h"
#include "ui/window/dialogs.h"

#include <QFileDialog>

namespace sudoku::ui {

FileActions::FileActions(Document& document, QWidget* window)
    : QObject(window)
    , m_document(document)
    , m_window(window)
{
}

void FileActions::addTo(QMenu* menu)
{
    addCommand(menu, "new", tr("&New"), {QKeySequence::New}, this, &FileActions::newBoard);
    addCommand(menu, "open", tr("&Open…"), {QKeySequence::Open}, this, &FileActions::chooseAndOpen)
        ->setIconText(tr("Open"));
    menu->addSeparator();
    addCommand(menu, "save", tr("&Save"), {QKeySequence::Save}, this, &FileActions::save);
    addCommand(menu, "saveAs", tr("Save &As…"),
               keysFor(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S), this, &FileActions::saveAs);
}

void FileActions::open(const QString& path)
{
    QFile file(path);
    io::Record record;
    bool holdsMore = false;
    if (file.open(QIODevice::ReadOnly)) {
        io::Reader reader(file);
        record = *reader.next();
        holdsMore = reader.next() != nullptr;
    } else {
        record.error = {.cause = io::Cause::CannotRead, .text = file.errorString()};
    }
    if (record.error) {
        showProblem(m_window, tr("“%1” could not be opened.").arg(io::printable(QFileInfo(path).fileName())),
                    io::ReadWords::placeAndCause(*record.error));
    } else if (mayReplaceBoard()) {
        m_document.open(record.board, holdsMore ? QString() : QFileInfo(path).absoluteFilePath());
    }
}

bool FileActions::mayReplaceBoard()
{
    if (!m_document.isModified())
        return true;
    PlainMessageBox box(m_window, QMessageBox::Warning,
                        tr("Save the changes to “%1”?").arg(m_document.name()),
                        tr("They will be lost if you do not."),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileActions::newBoard()
{
    if (mayReplaceBoard())
        m_document.open({});
}

void FileActions::chooseAndOpen()
{
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Open"), QFileInfo(m_document.path()).path());
    if (!path.isEmpty())
        open(path);
}

bool FileActions::save()
{
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path());
}

bool FileActions::saveAs()
{
    QFileDialog dialog(m_window, tr("Save As"), m_document.path(), tr("Comma format (*.csv)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("csv");
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().constFirst());
}

bool FileActions::saveTo(const QString& path)
{
    const QString name = io::printable(QFileInfo(path).fileName());
    if (const auto error = m_document.save(path)) {
        showProblem(m_window, tr("“%1” could not be saved: %2.").arg(name, error->reason),
                    tr("Nothing on disk was changed. Use Save As to put the board somewhere else."));
        return false;
    }
    emit notice(tr("Saved “%1”").arg(name));
    return true;
}

} // namespace sudoku::ui
