#pragma once

#include "core/io/safe_save.h"
#include "core/rules/conflicts.h"
#include "core/rules/verdict.h"
#include "ui/model/source.h"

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

    const Source& source() const { return m_source; }
    const Board& saved() const { return m_saved; }
    QString name() const;

    /// Whether the board differs from what was opened or last saved, however it got there.
    bool isModified() const { return m_board != m_saved; }

    QUndoStack& undoStack() { return m_undoStack; }

    /// Makes `board` the board, as one undo step called `what`. A board that is the same is no step.
    void edit(const Board& board, const QString& what);

    /// Starts afresh with `board`, unmodified and with no history.
    void open(const Board& board, const Source& source = {}) { restore(board, board, source); }
    /// The same for work that had not been saved.
    void restore(const Board& board, const Board& saved, const Source& source);
    /// Takes the board that the file now holds, as a step that can be undone.
    void reload(const Board& board, const Source& source);

    /// Writes the comma format. After a failure the document, and the file, are as they were.
    [[nodiscard]] std::optional<io::SaveError> save(const QString& path);

signals:
    /// The board changed, for any reason. The conflicts are up to date.
    void changed();
    /// open() or restore() replaced the board.
    void opened();
    void reloaded();
    void written(const QString& path);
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
    Source m_source;
    QUndoStack m_undoStack;
};

} // namespace sudoku::ui
