#pragma once

#include <QProcess>

namespace sudoku::trial {

/// A process that does not outlast its welcome. On Unix it runs in a session of its own, so that its children
/// end with it, and they all end if this program is interrupted.
class ConfinedProcess : public QProcess
{
public:
    /// No more may run at a time.
    static constexpr int mostAtOnce = 16;

    using QProcess::QProcess;
    ~ConfinedProcess() override;

    /// `input` must be small enough for a pipe to hold.
    void startWith(const QStringList& command, const QByteArray& input);
    void endWithChildren();
    /// Of standard output and standard error together.
    qint64 bytesWaiting();
    /// Whether it is known that not a byte of the input was taken.
    bool leftInputUnread() const;

private:
    int m_slot = -1;
    int m_inputEnd = -1; ///< the end of the pipe that the process reads from
    qsizetype m_inputSize = 0;
};

} // namespace sudoku::trial
