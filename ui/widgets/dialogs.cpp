#include "ui/widgets/dialogs.h"

#include "core/io/read_words.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QSettings>

namespace sudoku::ui {

PlainMessageBox::PlainMessageBox(QWidget* parent, Icon icon, const QString& headline, const QString& detail,
                                 StandardButtons buttons)
    : QMessageBox(icon, QGuiApplication::applicationDisplayName(), {}, buttons, parent)
{
    // Both in the main text, since the informative text does not obey setTextFormat() in Qt 6.4.
    setTextFormat(Qt::PlainText);
    setText(headline + "\n\n" + detail);
}

void showProblem(QWidget* parent, const QString& headline, const QString& detail)
{
    PlainMessageBox(parent, QMessageBox::Warning, headline, detail).exec();
}

void showSaveError(QWidget* parent, const QString& path, const io::SaveError& error)
{
    showProblem(parent,
                PlainMessageBox::tr("“%1” could not be saved: %2.")
                    .arg(io::printable(QFileInfo(path).fileName()), error.reason),
                PlainMessageBox::tr("Nothing on disk was changed. Try another name or another folder."));
}

bool writeFile(QWidget* parent, const QString& path, const QByteArray& bytes)
{
    const auto error = io::saveSafely(path, bytes);
    if (error)
        showSaveError(parent, path, *error);
    return !error;
}

QString chooseFileToWrite(QWidget* parent, const QString& title, const QString& suggestion,
                          const QString& filter)
{
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().constFirst();
    setLastFolder(QFileInfo(path).path());
    return path;
}

QString lastFolder()
{
    const QString folder = QSettings().value("lastFolder").toString();
    return QFileInfo(folder).isDir() ? folder : QDir::currentPath();
}

void setLastFolder(const QString& folder)
{
    QSettings().setValue("lastFolder", folder);
}

} // namespace sudoku::ui
