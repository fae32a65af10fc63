#pragma once

#include "ui/session/diagnostic_notice.h"
#include "ui/session/disk_follower.h"
#include "ui/session/opener.h"
#include "ui/session/paster.h"
#include "ui/session/recovery.h"
#include "ui/session/saver.h"
#include "ui/session/session.h"

namespace sudoku::ui {

/// The session, with the parts that open, paste, save and follow its files. It needs no window.
struct Workspace {
    /// Unsaved work is kept in `recoveryFolder`.
    Workspace(Prompter& user, const QString& recoveryFolder)
        : prompter(user)
        , recovery(session, recoveryFolder)
    {
    }

    Prompter& prompter;
    Session session;
    Saver saver{session, prompter};
    Recovery recovery;
    DiagnosticNotice diagnostics{session, prompter};
    Paster paster{session, prompter, diagnostics};
    Opener opener{session, prompter, saver, recovery, diagnostics, paster};
    DiskFollower follower{session, prompter, opener};
};

} // namespace sudoku::ui
