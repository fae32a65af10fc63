#pragma once

#include "core/homework/assignment_file.h"
#include "core/io/safe_save.h"
#include "core/rules/duplicate_group.h"
#include "core/solver/solver.h"
#include "ui/model/rows.h"
#include "ui/model/source.h"

#include <QObject>
#include <QUndoStack>

namespace sudoku::ui {

/// One or more boards, with their source and their undo history. One of them is current: it is the one that
/// is shown and edited. A document needs no window.
class Document : public QObject, public Rows
{
    Q_OBJECT

public:
    /// More boards than this are no document, but a BoardList, which cannot be edited.
    static constexpr qsizetype mostItems = 10'000;

    /// All that a document holds but its undo history.
    struct Work {
        Items items;
        Items saved;
        Source source;
        qsizetype current = 0;
        bool isLastCopy = false;
        std::optional<AssignmentFile> assignment; ///< the session adds what the boards are marked against
    };

    explicit Document(QObject* parent = nullptr);

    qsizetype size() const override { return m_items.size(); }
    Item item(qsizetype index) const override { return *m_items[index]; }
    Summary summaryOf(qsizetype index) const override;
    Board boardOf(qsizetype index) const override { return m_items[index]->state.board; }

    const Items& items() const { return m_items; }
    /// The items as they were opened or last saved.
    const Items& savedItems() const { return m_saved; }
    qsizetype current() const { return m_current; }
    /// This is no undo step. Undo and Redo go to the board that they change.
    void setCurrent(qsizetype index);

    // These are about the current board.
    const Item& currentItem() const { return *m_items[m_current]; }
    const BoardState& state() const { return currentItem().state; }
    const Board& board() const { return state().board; }
    const io::Picture& picture() const { return currentItem().picture; }
    const std::vector<Conflict>& conflicts() const { return m_conflicts; }
    const std::vector<DuplicateGroup>& duplicateGroups() const { return m_duplicateGroups; }
    SolutionCount solutionCount() const { return m_solutionCount; }
    Verdict verdict() const { return verdictOf(board()); }
    /// Whether the empty board stands for a record that was an error.
    bool isUnreadable() const { return currentItem().isUnreadable(); }

    const Source& source() const { return m_source; }
    QString name() const;

    /// Whether the boards differ from what was opened or last saved, however they got there.
    bool isEdited() const { return m_editedCount > 0 || m_items.size() != m_saved.size(); }
    /// Makes it edited, for a change that its file should hold and that is no board's.
    void forgetSaved();
    /// Whether the file no longer holds what was read from it.
    bool isLastCopy() const { return m_isLastCopy; }
    void setLastCopy(bool isLastCopy);
    /// Whether the document holds something that its file does not.
    bool isModified() const { return isEdited() || isLastCopy(); }

    QUndoStack& undoStack() { return m_undoStack; }

    // Each of these is one undo step, called `what`, unless it changes nothing.
    /// Makes `state` the current board's content.
    void edit(const BoardState& state, const QString& what)
    {
        replace({state, currentItem().title, picture(), currentItem().origin}, what);
    }
    /// Puts `item` in the place of the current one.
    void replace(const Item& item, const QString& what);
    /// Puts `items` in the place of `count` from `at` on, and goes to the board `current`. Some board must
    /// be left.
    void splice(qsizetype at, qsizetype count, const Items& items, qsizetype current, const QString& what);

    /// Starts afresh, unmodified and with no history. `items` must not be empty.
    void openItems(const Items& items, const Source& source = {}, qsizetype current = 0)
    {
        restore({items, items, source, current});
    }
    void open(const BoardState& state, const Source& source = {}, const io::Picture& picture = {})
    {
        openItems(listOf({state, {}, picture}), source);
    }
    /// Starts afresh with work that had not been saved.
    void restore(const Work& work);
    Work work() const { return {m_items, m_saved, m_source, m_current, m_isLastCopy}; }
    /// Takes a new version of the source, which holds `saved`, as a step that can be undone. The document
    /// then holds `items`. The cursor stays where it is.
    void reload(const Items& items, const Items& saved, const Source& source, qsizetype current);
    /// Keeps the boards, which `source` holds too.
    void setSource(const Source& source);

    QByteArray toCommaFile() const;
    /// Writes `bytes`, which hold all boards in the comma format or as a marking file. After a failure the
    /// document, and the file, are as they were.
    [[nodiscard]] std::optional<io::SaveError> save(const QString& path, const QByteArray& bytes);

signals:
    /// state() changed, for any reason. The conflicts are up to date.
    void changed();
    /// `added` boards stand where `removed` stood, from `at` on. It comes before the other signals.
    void spliced(qsizetype at, qsizetype removed, qsizetype added);
    /// The current board is another one, without a fresh start. It follows changed().
    void currentBoardChanged();
    /// The document has started afresh.
    void opened();
    void reloaded();
    void written();
    /// Undo or redo changed the digit of `cell`, and maybe of cells after it; or only the notes of that one
    /// cell.
    void cellRestored(sudoku::Cell cell);
    /// The source or the modified mark may have changed.
    void stateChanged();

private:
    class Splice;
    /// Returns the boards that were there.
    Items exchange(qsizetype at, qsizetype count, const Items& items);
    /// How many of the boards from `begin` to before `end` differ from the saved ones in their places.
    qsizetype editedWithin(qsizetype begin, qsizetype end) const;
    void announceBoard();

    Items m_items;
    Items m_saved;
    qsizetype m_current = 0;
    qsizetype m_editedCount = 0; ///< so that a key costs the same however many boards there are
    std::vector<Conflict> m_conflicts;
    std::vector<DuplicateGroup> m_duplicateGroups;
    SolutionCount m_solutionCount = SolutionCount::Multiple;
    Source m_source;
    bool m_isLastCopy = false;
    QUndoStack m_undoStack;
};

} // namespace sudoku::ui
