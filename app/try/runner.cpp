#include "app/try/runner.h"

#include "app/try/confined_process.h"

#include <QEventLoop>
#include <QRegularExpression>
#include <QThread>
#include <QTimer>

namespace sudoku::trial {

namespace {

/// This leaves room for a pupil who prints every cell of every unit while debugging.
constexpr qsizetype mostOutput = qsizetype{1} << 20;
constexpr qsizetype outputKept = 600;
constexpr int mostEndedInARow = 5;
constexpr int mostEndedInAll = 20;

/// Returns a pattern that matches either answer as whole words, and tries the longer first.
QRegularExpression answersOf(const Options& options)
{
    const auto group = [](const QString& name, const QString& text) {
        QStringList words = text.split(' ');
        for (QString& word : words)
            word = QRegularExpression::escape(word);
        return "(?<" + name + '>' + words.join(R"(\s+)") + ')';
    };
    QStringList both{group("yes", options.yes), group("no", options.no)};
    if (options.no.size() > options.yes.size())
        both.swapItemsAt(0, 1);
    return QRegularExpression(R"((?<!\w)(?:)" + both.join('|') + R"()(?!\w))",
                              QRegularExpression::CaseInsensitiveOption
                                  | QRegularExpression::UseUnicodePropertiesOption);
}

class Runner
{
public:
    explicit Runner(const Options& options)
        : m_options(options)
    {
        for (const TrialBoard& board : options.boards())
            m_trial.runs.push_back({board});
    }

    Trial run()
    {
        // The first runs start inside the event loop, since a command that fails at once must quit it.
        QTimer::singleShot(0, &m_loop, [this] {
            for (int count = std::clamp(QThread::idealThreadCount(), 1, ConfinedProcess::mostAtOnce);
                 count > 0; --count)
                startNext();
        });
        m_loop.exec();
        return m_trial;
    }

private:
    void startNext()
    {
        const bool givesUp = m_endedInARow >= mostEndedInARow || m_endedInAll >= mostEndedInAll;
        if (m_trial.startFailure || givesUp || m_started == std::ssize(m_trial.runs)) {
            if (m_trial.startFailure || m_done == m_started)
                m_loop.quit();
            return;
        }
        Run& run = m_trial.runs[m_started++];
        auto* process = new ConfinedProcess(&m_loop);
        const auto endAs = [process, &run](Ending ending) {
            if (run.ending == Ending::NotTried)
                run.ending = ending;
            process->endWithChildren();
        };
        for (const auto arrival : {&QProcess::readyReadStandardOutput, &QProcess::readyReadStandardError}) {
            QObject::connect(process, arrival, process, [process, endAs] {
                if (process->bytesWaiting() > mostOutput)
                    endAs(Ending::Flooded);
            });
        }
        QTimer::singleShot(qRound(m_options.timeout * 1000), Qt::PreciseTimer, process,
                           [endAs] { endAs(Ending::TimedOut); });
        QObject::connect(process, &QProcess::finished, process,
                         [this, process, &run] { finish(*process, run); });
        QObject::connect(process, &QProcess::errorOccurred, process,
                         [this, process](QProcess::ProcessError error) {
                             if (error != QProcess::FailedToStart)
                                 return;
                             m_trial.startFailure = process->errorString().section(": ", -1);
                             m_loop.quit();
                         });
        process->startWith(m_options.command, m_options.textOf(run.board));
    }

    void finish(ConfinedProcess& process, Run& run)
    {
        process.endWithChildren();
        const QByteArray output = process.readAllStandardOutput();
        run.output = (output.right(outputKept) + process.readAllStandardError()).right(outputKept);
        run.exitCode = process.exitCode();
        run.wasSignalled = process.exitStatus() == QProcess::CrashExit;
        run.leftInputUnread = process.leftInputUnread();
        const bool wasEnded = run.ending != Ending::NotTried;
        m_endedInARow = wasEnded ? m_endedInARow + 1 : 0;
        m_endedInAll += static_cast<int>(wasEnded);
        if (!wasEnded)
            run.ending = run.wasSignalled ? Ending::Crashed : answerIn(output);
        // An exit status alone is no crash: many a validator returns 1 for "no".
        if (run.ending == Ending::NoAnswer && process.exitCode() != 0)
            run.ending = Ending::Crashed;
        process.deleteLater();
        terminal::Console::showProgress(
            CommandLine::tr("Board %1 of %2").arg(++m_done).arg(m_trial.runs.size()));
        startNext();
    }

    /// Returns the last answer in the output, since a prompt may name both. Where two overlap, the longer
    /// counts: "not valid" contains "valid".
    Ending answerIn(const QByteArray& output) const
    {
        static const QRegularExpression colour("\x1B\\[[0-9;]*m");
        const QString text = QString::fromUtf8(output).remove(colour);
        Ending answer = Ending::NoAnswer;
        for (const auto& match : m_answers.globalMatch(text))
            answer = match.hasCaptured(u"yes") ? Ending::Yes : Ending::No;
        return answer;
    }

    const Options& m_options;
    const QRegularExpression m_answers = answersOf(m_options);
    Trial m_trial;
    qsizetype m_started = 0;
    qsizetype m_done = 0;
    int m_endedInARow = 0;
    int m_endedInAll = 0;
    QEventLoop m_loop;
};

} // namespace

Trial runTrial(const Options& options)
{
    return Runner(options).run();
}

} // namespace sudoku::trial
