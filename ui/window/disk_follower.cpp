#include "ui/window/disk_follower.h"

#include "core/io/read_words.h"
#include "ui/model/board_file.h"
#include "ui/model/document.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice_bar.h"
#include "ui/window/status_line.h"

#include <QApplication>
#include <QMainWindow>
#include <QPushButton>

namespace sudoku::ui {

DiskFollower::DiskFollower(const WindowParts& parts)
    : QObject(parts.window)
    , m_parts(parts)
{
    const auto followSource = [this] {
        m_seen = m_parts.document.source().digest;
        m_watch.watch(m_parts.document.source().path);
    };
    connect(&parts.document, &Document::opened, this, followSource);
    connect(&parts.document, &Document::written, this, followSource);
    connect(&m_watch, &FileWatch::touched, this, &DiskFollower::look);
}

void DiskFollower::look()
{
    if (QApplication::activeModalWidget()) {
        m_watch.remind();
        return;
    }
    const Source source = m_parts.document.source();
    const std::optional<BoardFile> file = BoardFile::read(source.path);
    if (!file) {
        m_parts.notices->post(tr("The file has changed on disk. Open it again to see the changes."));
        return;
    }
    const QByteArray digest = Source::digestOf(file->bytes);
    if (std::exchange(m_seen, digest) == digest)
        return;

    const io::Record record = file->records.value(source.index, io::Record::failed({io::Cause::NoBoard}));
    if (record.error) {
        m_parts.status->clearMessage();
        m_parts.notices->post(tr("The file has changed on disk, and the board stays as it was.") + ' '
                              + io::ReadWords::placeAndCause(*record.error));
        return;
    }
    m_parts.notices->hide();
    if (digest != source.digest && (!m_parts.document.isModified() || mayReload())) {
        m_parts.document.reload(file->sheetOf(source.index).sheet, file->sourceOf(source.index));
        m_parts.session.notices().flash(tr("The file has changed on disk, and the board has followed it."));
        if (!file->warnings.isEmpty())
            m_parts.notices->post(io::ReadWords::placeAndCause(file->warnings.constFirst()));
    }
}

bool DiskFollower::mayReload()
{
    PlainMessageBox box(m_parts.window, QMessageBox::Question,
                        tr("“%1” has changed on disk.").arg(m_parts.document.name()),
                        tr("The board here has unsaved changes too. Undo brings them back after a reload."),
                        QMessageBox::NoButton);
    const QPushButton* reload = box.addButton(tr("&Reload"), QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(tr("&Keep Mine"), QMessageBox::RejectRole));
    box.exec();
    return box.clickedButton() == reload;
}

} // namespace sudoku::ui
