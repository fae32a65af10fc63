#pragma once

#include "core/io/safe_save.h"
#include "core/rules/conflicts.h"
#include "core/rules/verdict.h"

#include <QObject>
#include <QUndoStack>

namespace sudoku::ui {

/// The board being edited, with its conflicts, its file and its undo history. It needs no window.
class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    const Board& board() const { return m_board; }
    const std::vector<Conflict>& conflicts() const { return m_conflicts; }
    Verdict verdict() const { return verdictOf(m_board); }

    /// Empty for a board that has no file yet.
    const QString& path() const { return m_path; }
    QString name() const;

    /// Whether the board differs from what was opened or last saved, however it got there.
    bool isModified() const { return m_board != m_saved; }

    QUndoStack& undoStack() { return m_undoStack; }

    /// Makes `board` the board, as one undo step called `what`. A board that is the same is no step.
    void edit(const Board& board, const QString& what);

    /// Starts afresh with `board`, unmodified and with no history.
    void open(const Board& board, const QString& path = {});

    /// Writes the comma format. After a failure the document, and the file, are as they were.
    [[nodiscard]] std::optional<io::SaveError> save(const QString& path);

signals:
    /// The board changed, for any reason. The conflicts are up to date.
    void changed();
    /// open() replaced the board.
    void opened();
    /// Undo or redo changed `cell`, and maybe others after it.
    void stepped(sudoku::Cell cell);
    /// The name or the modified mark may have changed.
    void stateChanged();

private:
    class Edit;
    void setBoard(const Board& board);

    Board m_board;
    Board m_saved;
    std::vector<Conflict> m_conflicts;
    QString m_path;
    QUndoStack m_undoStack;
};

} // namespace sudoku::ui
