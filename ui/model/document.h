#pragma once

#include "core/io/safe_save.h"
#include "core/rules/conflicts.h"
#include "core/rules/sheet.h"
#include "core/rules/verdict.h"
#include "ui/model/source.h"

#include <QObject>
#include <QUndoStack>

namespace sudoku::ui {

/// The sheet being edited, with its conflicts, its file and its undo history. It needs no window.
class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    const Sheet& sheet() const { return m_sheet; }
    const Board& board() const { return m_sheet.board; }
    const std::vector<Conflict>& conflicts() const { return m_conflicts; }
    Verdict verdict() const { return verdictOf(board()); }

    const Source& source() const { return m_source; }
    const Sheet& saved() const { return m_saved; }
    QString name() const;

    /// Whether the sheet differs from what was opened or last saved, however it got there.
    bool isModified() const { return m_sheet != m_saved; }

    QUndoStack& undoStack() { return m_undoStack; }

    /// Makes `sheet` the sheet, as one undo step called `what`. A sheet that is the same is no step.
    void edit(const Sheet& sheet, const QString& what);

    /// Starts afresh with `sheet`, unmodified and with no history.
    void open(const Sheet& sheet, const Source& source = {}) { restore(sheet, sheet, source); }
    /// The same for work that had not been saved.
    void restore(const Sheet& sheet, const Sheet& saved, const Source& source);
    /// Takes the board that the file now holds, as a step that can be undone.
    void reload(const Sheet& sheet, const Source& source);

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
    void setSheet(const Sheet& sheet);

    Sheet m_sheet;
    Sheet m_saved;
    std::vector<Conflict> m_conflicts;
    Source m_source;
    QUndoStack m_undoStack;
};

} // namespace sudoku::ui
