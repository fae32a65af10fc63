#include "ui/window/save_actions.h"

#include "ui/model/board_file.h"
#include "ui/model/document.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/status_line.h"

#include <QDir>
#include <QFileInfo>
#include <QMainWindow>
#include <QPushButton>

namespace sudoku::ui {

namespace {

/// Beside the source, and never the source itself unless it may be written over.
QString suggestedPath(const Source& source)
{
    if (source.savesInPlace)
        return source.path;
    const QFileInfo file(source.path);
    const QDir folder(source.path.isEmpty() ? lastFolder() : file.path());
    const QString base = source.path.isEmpty() ? SaveActions::tr("board") : file.completeBaseName();
    QString name = base + ".csv";
    for (qint64 number = source.index + 1; folder.exists(name); ++number)
        name = base + QString("-%1.csv").arg(number);
    return folder.filePath(name);
}

bool changedOnDisk(const Source& source)
{
    const std::optional<BoardFile> file = BoardFile::read(source.path);
    return QFileInfo::exists(source.path) && (!file || Source::digestOf(file->bytes) != source.digest);
}

} // namespace

SaveActions::SaveActions(const WindowParts& parts)
    : QObject(parts.window)
    , m_parts(parts)
{
}

void SaveActions::addTo(QMenu* menu)
{
    addCommand(menu, "save", tr("&Save"), {QKeySequence::Save}, this, &SaveActions::save);
    addCommand(menu, "saveAs", tr("Save &As…"),
               keysFor(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S), this, &SaveActions::saveAs);
}

bool SaveActions::mayReplaceBoard()
{
    const Source& source = m_parts.document.source();
    const bool isLastCopy = source.savesInPlace && !QFileInfo::exists(source.path);
    if (!m_parts.document.isModified() && !isLastCopy)
        return true;
    PlainMessageBox box(
        m_parts.window, QMessageBox::Warning, tr("Save the changes to “%1”?").arg(m_parts.document.name()),
        isLastCopy ? tr("Its file is no longer on disk.") : tr("They will be lost if you do not."),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.button(QMessageBox::Discard)->setText(tr("&Discard"));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool SaveActions::save()
{
    const Source source = m_parts.document.source();
    if (!source.savesInPlace)
        return saveAs();
    if (!changedOnDisk(source))
        return saveTo(source.path);

    PlainMessageBox box(m_parts.window, QMessageBox::Warning,
                        tr("“%1” has changed on disk.").arg(source.name),
                        tr("Saving over it would lose those changes."), QMessageBox::Cancel);
    const QPushButton* overwrite = box.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    QPushButton* elsewhere = box.addButton(tr("Save &As…"), QMessageBox::AcceptRole);
    box.setDefaultButton(elsewhere);
    box.exec();
    return box.clickedButton() == overwrite ? saveTo(source.path)
                                            : box.clickedButton() == elsewhere && saveAs();
}

bool SaveActions::saveAs()
{
    const QString path = chooseFileToWrite(
        m_parts.window, tr("Save As"), suggestedPath(m_parts.document.source()), tr("Comma format (*.csv)"));
    return !path.isEmpty() && saveTo(path);
}

bool SaveActions::saveTo(const QString& path)
{
    if (const auto error = m_parts.document.save(path)) {
        showSaveError(m_parts.window, path, *error);
        return false;
    }
    m_parts.session.notices().flash(tr("Saved “%1”").arg(m_parts.document.name()));
    return true;
}

} // namespace sudoku::ui
