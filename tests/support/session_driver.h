#pragma once

#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "ui/session/workspace.h"

#include <QQueue>

namespace sudoku::test {

/// Answers from a script. A question that the script does not expect is a failure.
class ScriptedPrompter : public ui::Prompter
{
public:
    ~ScriptedPrompter() override;

    QQueue<ui::Choice> choices;
    QQueue<QString> files;
    QString asked;                     ///< the last question's headline and detail, a line each
    std::function<void()> whileAsking; ///< runs while a question is open

    ui::Choice ask(const ui::Question& question) override;
    bool acceptsPartOf(const QString& headline, const io::Diagnostic& error) override;
    QString chooseFileToWrite(const QString& title, const QString& suggestion,
                              const QString& filter) override;
    bool isAsking() const override { return m_isAsking; }

private:
    bool m_isAsking = false;
};

/// What must be there before a workspace is.
struct Surroundings {
    Folder folder;
    ScriptedPrompter user;
};

/// A workspace with no window, in a folder of its own.
struct SessionDriver : Surroundings, ui::Workspace {
    SessionDriver();

    /// Opens the paths, and waits until they are open or refused.
    void open(const QStringList& paths);
    const Board& board() const { return session.active().board(); }
    QString noticeOn(ui::Topic topic) { return session.notices().textOn(topic); }
    /// Waits for a notice on `topic` that has a button, and presses that.
    void accept(ui::Topic topic);
    QStringList titles();
};

} // namespace sudoku::test
