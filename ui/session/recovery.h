#pragma once

#include "ui/model/document.h"

#include <QDir>
#include <QTimer>

#include <future>
#include <memory>

namespace sudoku::ui {

/// Keeps a copy of unsaved work on disk, and finds the copies that a crash left behind.
///
/// Each running program holds the lock of one recovery file. A file whose lock can be taken has no owner.
class Recovery : public QObject
{
    Q_OBJECT

public:
    Recovery(Document& document, const QString& folder, QObject* parent = nullptr);
    ~Recovery() override;

    bool hasWaitingWork() const;

    /// Makes the newest waiting work the document's. False if there is none.
    bool restore();

    /// The user has given up the unsaved work: it must not come back.
    void discard();

signals:
    void failed(const QString& reason);

private:
    struct Claim;
    std::unique_ptr<Claim> claimWaitingWork() const;
    void follow();
    void write();
    void finishWriting();

    Document& m_document;
    QDir m_folder;
    std::unique_ptr<Claim> m_claim;
    bool m_hasFailed = false; ///< used by the writing thread alone
    QTimer m_delay;
    std::future<void>
        m_writing; ///< one write at a time, on a thread, so that typing never waits for the disk
};

} // namespace sudoku::ui
