#pragma once

#include "core/io/pictures/picture.h"
#include "core/io/safe_save.h"
#include "core/rules/conflicts.h"
#include "core/rules/sheet.h"
#include "core/rules/verdict.h"
#include "ui/model/source.h"

#include <QObject>
#include <QUndoStack>

namespace sudoku::ui {

struct TitledSheet {
    Sheet sheet;
    QString title;
    io::Picture picture; ///< that it was read from
};

/// One or more titled sheets, usually one, with their file and their undo history. One of them is current: it
/// is the one that is shown and edited. A document needs no window.
class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    const QList<TitledSheet>& sheets() const { return m_sheets; }
    qsizetype current() const { return m_current; }
    /// No undo step. Undo and Redo go to the sheet that they change.
    void setCurrent(qsizetype index);

    // Of the current sheet:
    const Sheet& sheet() const { return m_sheets[m_current].sheet; }
    const Board& board() const { return sheet().board; }
    const io::Picture& picture() const { return m_sheets[m_current].picture; }
    const std::vector<Conflict>& conflicts() const { return m_conflicts; }
    Verdict verdict() const { return verdictOf(board()); }
    /// As it was opened or last saved.
    const Sheet& saved() const { return m_saved[m_current].sheet; }

    const Source& source() const { return m_source; }
    QString name() const;

    /// Whether some sheet differs from what was opened or last saved, however it got there.
    bool isEdited() const { return m_editedCount > 0; }
    /// Whether the file no longer holds what was read from it.
    bool isLastCopy() const { return m_isLastCopy; }
    void setLastCopy(bool isLastCopy);
    /// Whether the document holds something that its file does not.
    bool isModified() const { return isEdited() || isLastCopy(); }

    QUndoStack& undoStack() { return m_undoStack; }

    /// Makes `sheet` the current sheet's content, as one undo step called `what`, unless it is the same.
    void edit(const Sheet& sheet, const QString& what) { replace(sheet, picture(), what); }
    /// The same for a sheet that comes with another picture, or with none.
    void replace(const Sheet& sheet, const io::Picture& picture, const QString& what);

    /// Starts afresh, unmodified and with no history. `sheets` must not be empty.
    void openSheets(const QList<TitledSheet>& sheets, const Source& source = {});
    void open(const Sheet& sheet, const Source& source = {}, const io::Picture& picture = {})
    {
        openSheets({{sheet, {}, picture}}, source);
    }
    /// The same for work that had not been saved.
    void restore(const Sheet& sheet, const Sheet& saved, const Source& source,
                 const io::Picture& picture = {});
    /// Takes what the file now holds for the current sheet, as a step that can be undone.
    void reload(const Sheet& sheet, const Source& source, const io::Picture& picture = {});
    /// Keeps the sheets, which the file still holds, though elsewhere in it or beside other things.
    void relocate(const Source& source);

    /// Writes the current sheet in the comma format. After a failure the document, and the file, are as they
    /// were.
    [[nodiscard]] std::optional<io::SaveError> save(const QString& path);

signals:
    /// sheet() changed, for any reason. The conflicts are up to date.
    void changed();
    /// The document has started afresh.
    void opened();
    /// The source has changed without a fresh start: by saving, reloading or relocating.
    void relocated();
    void written();
    /// Undo or redo changed `cell`, and maybe others after it.
    void stepped(sudoku::Cell cell);
    /// The source or the modified mark may have changed.
    void stateChanged();

private:
    class Edit;
    void start(const QList<TitledSheet>& sheets, const QList<TitledSheet>& saved, const Source& source);
    /// Replaces the current sheet in `list`, which is m_sheets or m_saved, and keeps the count of edited
    /// ones.
    void replaceIn(QList<TitledSheet>& list, const Sheet& content);
    void announceSheet();

    QList<TitledSheet> m_sheets;
    QList<TitledSheet> m_saved;
    qsizetype m_current = 0;
    qsizetype m_editedCount = 0; ///< so that a key costs the same however many sheets there are
    std::vector<Conflict> m_conflicts;
    Source m_source;
    bool m_isLastCopy = false;
    QUndoStack m_undoStack;
};

} // namespace sudoku::ui
