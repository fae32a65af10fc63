#pragma once

#include <QProcess>

namespace sudoku::trial {

/// A process that cannot outlive its owner. On Unix it runs in a session of its own, so that its children end
/// with it, and they all end if this program is interrupted.
class ConfinedProcess : public QProcess
{
public:
    /// No more processes than this may run at a time.
    static constexpr int mostAtOnce = 16;

    using QProcess::QProcess;
    ~ConfinedProcess() override;

    /// `input` must be small enough for a pipe to hold.
    void startWith(const QStringList& command, const QByteArray& input);
    void endWithChildren();
    /// Counts the unread bytes of standard output and standard error together.
    qint64 bytesWaiting();
    /// Whether the process is known to have read none of its input.
    bool leftInputUnread() const;

private:
    int m_slot = -1;
    int m_inputEnd = -1; ///< the end of the pipe that the process reads from
    qsizetype m_inputSize = 0;
};

} // namespace sudoku::trial
