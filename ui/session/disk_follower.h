#pragma once

#include "ui/session/file_watch.h"

namespace sudoku::ui {

class Opener;
class Prompter;
class Session;

/// Keeps the user's board and the list in step with their files, and says so where it cannot.
class DiskFollower : public QObject
{
    Q_OBJECT

public:
    DiskFollower(Session& session, const Prompter& prompter, Opener& opener);

    /// Compares both with their files in a moment. For when a change may have gone unseen, as on a network
    /// drive.
    void lookSoon();

private:
    void look();
    void followList();
    void completeSource();
    void watchFiles();

    Session& m_session;
    const Prompter& m_prompter;
    Opener& m_opener;
    FileWatch m_watch;
};

} // namespace sudoku::ui
