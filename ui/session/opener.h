#pragma once

#include "ui/session/loader.h"

namespace sudoku::ui {

class DiagnosticNotice;
class Paster;
class Recovery;
class Saver;
class Session;

/// Replaces what is open. It reads, then confirms, then commits: what is open stays as it is until there is
/// something to replace it with and the user has agreed.
class Opener : public QObject
{
    Q_OBJECT

public:
    Opener(Session& session, Prompter& prompter, Saver& saver, Recovery& recovery,
           DiagnosticNotice& diagnostics, Paster& paster);

    /// Opens the files of the command line; with none, restores the work that a crash left.
    void start(const QStringList& paths);

    /// Opens files, folders or both as one document; or, if they have too many boards for that, as a list.
    /// It goes to `row`, or by default to the first board.
    void open(const QStringList& paths, std::optional<qsizetype> row = {});
    /// Opens them too, unless they fit in the open document and the user would rather add them to it.
    void drop(const QStringList& paths);
    /// Opens what has been read already.
    void openLoaded(const Loaded& loaded, std::optional<qsizetype> row = {});
    /// Opens a board that comes from no file.
    void openBoard(const BoardState& state, const QString& name);
    /// Goes to a row of the list. In a list that cannot be edited, that opens a copy of the row.
    void showRow(qsizetype index);

    /// Takes up the newest work that a crash left.
    void restore();
    bool canRestore() const;

    /// Whether something is being read that is not open yet.
    bool isReading() const { return m_loader.isLoading(); }

private:
    /// Tells why a file gave no board. It is opened after all if the user wants the cells that could be read.
    void refuse(const Loaded& loaded);
    /// Asks about unsaved work first. Returns whether `loaded` is now open.
    bool commit(const Loaded& loaded, std::optional<qsizetype> row = {});
    void offerWaitingWork();

    Session& m_session;
    Prompter& m_prompter;
    Saver& m_saver;
    Recovery& m_recovery;
    DiagnosticNotice& m_diagnostics;
    Paster& m_paster;
    Loader m_loader;
};

} // namespace sudoku::ui
