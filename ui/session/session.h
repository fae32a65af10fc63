#pragma once

#include "ui/model/board_model.h"
#include "ui/model/document.h"
#include "ui/model/list_model.h"
#include "ui/session/notices.h"

#include <QScopeGuard>
#include <QUndoGroup>

#include <memory>

namespace sudoku::ui {

class BoardList;

/// What the keys do.
enum class Mode { Digits, Notes, Lesson };

/// What is open, in a form that a new session can take over.
struct OpenWork {
    Document::Work document;
    std::shared_ptr<const BoardList> list;
    Source listSource;
    qsizetype row = 0;
};

/// The one owner of what is open and of how it is shown. Features read it and follow its signals, and keep no
/// copy of its facts. It needs no window.
class Session : public QObject
{
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);

    /// The document on show. Every command acts on this one.
    Document& active() const { return m_model.document(); }
    /// The user's document: the one that opening replaces, and that is kept safe. A copy may hide it.
    Document& userDocument() { return m_userDocument; }
    bool showsLessonCopy() const { return &active() == &m_lessonCopy; }

    /// Starts a lesson on a scratch document, which has its own undo history and is dropped without asking.
    void showLessonCopy(const BoardState& state);

    /// Shows userDocument() again. The lesson goes on.
    void leaveLessonCopy() { setLessonCopyShown(false); }

    /// While the returned guard lasts, userDocument() is on show: the user must see the board that a question
    /// is about.
    [[nodiscard]] auto showUserDocumentForNow()
    {
        const bool showedCopy = showsLessonCopy();
        setLessonCopyShown(false);
        return qScopeGuard([this, showedCopy] { setLessonCopyShown(showedCopy); });
    }

    /// The list that is too long to be a document, and cannot be edited. userDocument() is then a copy of one
    /// of its rows. Null while there is none.
    const BoardList* list() const { return m_list.get(); }
    /// Also opens a copy of the row `index`.
    void openList(std::shared_ptr<const BoardList> list, const Source& source, qsizetype index);
    void openCopyOfRow(qsizetype index);
    void closeList();
    /// The user's document with what it is marked against, as a recovery file or a marking file holds it.
    Document::Work work() const;
    void restore(const Document::Work& work);
    OpenWork openWork() const;
    /// Opens what another session had open. Only the undo history is not taken over.
    void takeOver(const OpenWork& work);
    /// What list() was read from, or else the user's document.
    const Source& source() const { return m_list ? m_listSource : m_userDocument.source(); }

    /// Whether there is a list(), or else userDocument() has several boards.
    bool hasList() const { return m_list || m_userDocument.size() > 1; }
    /// The rows of list(), or else of userDocument(), as the user has arranged and selected them.
    ListModel& listModel() { return m_listModel; }
    /// The records that a command on the list acts on: those that are selected, or else the one on show.
    QList<qsizetype> chosenRows() const;
    /// The row that the user's board is, or is a copy of.
    qsizetype currentRow() const { return m_list ? m_copiedRow : m_userDocument.current(); }
    /// How many boards can be added to the document on show.
    qsizetype roomForBoards() const;
    /// Puts boards after the user's board, or in its place if it is blank, and shows the first. While
    /// marking, those that are not from a file of their own count as that board's pupil's.
    void addBoards(Items items);
    /// The name of the document on show, with the title or the number of its current board.
    QString shownName() const;

    /// What boards are marked against; null while they are not.
    const Assignment* assignment() const { return m_assignment ? &m_assignment->puzzles : nullptr; }
    void setAssignment(const std::optional<AssignmentFile>& assignment);
    /// The marking of the board on show.
    const std::optional<Marking>& marking() const { return m_model.marking(); }

    /// The active document as a table.
    BoardModel& model() { return m_model; }
    QUndoGroup& undoGroup() { return m_undoGroup; }
    Notices& notices() { return m_notices; }

    Mode mode() const { return m_mode; }
    /// Leaving a lesson also leaves its copy.
    void setMode(Mode mode);
    bool isAnswerHidden() const { return m_answerHidden; }
    void setAnswerHidden(bool hidden);
    bool isPresenting() const { return m_presenting; }
    void setPresenting(bool presenting);
    /// Without marks, nothing may give away whether there are duplicates.
    bool marksShown() const { return !m_answerHidden && m_mode != Mode::Lesson; }
    /// The number of solutions of the board on show, if the user is to be told. That is not so once it is
    /// solved, while marking or without marks, nor while clues are locked, when it would spoil the solving.
    std::optional<SolutionCount> solutionsToTell() const;

signals:
    /// The board on show changed, for any reason. The model is up to date.
    void boardChanged();
    /// Another document or another of its boards is on show, or userDocument() has started afresh.
    void boardReplaced();
    /// Another of userDocument()'s boards is on show. It comes too when that has started afresh.
    void currentBoardChanged();
    /// Undo or redo changed the digit of `cell`, and maybe of cells after it; or only the notes of that one
    /// cell.
    void cellRestored(sudoku::Cell cell);
    /// The name or the modified mark of the active document may have changed.
    void titleChanged();
    /// source() is of other files, because something was opened or saved.
    void sourceReplaced();
    /// list() is another, or null; or hasList() has changed.
    void listReplaced();
    /// The list has other rows. This follows listReplaced() too.
    void listChanged();
    void modeChanged();
    void answerHiddenChanged();
    void presentingChanged();
    void assignmentChanged();
    /// What is to be shown of the board may have changed. It follows boardChanged() and each of the four
    /// above.
    void shownChanged();

private:
    void setLessonCopyShown(bool shown);
    void onOpened();
    void onSpliced(qsizetype at, qsizetype removed, qsizetype added);
    void setList(std::shared_ptr<const BoardList> list);
    /// Call this when the user's document was opened or saved.
    void onSourceSet();
    void resetList();
    void announce(void (Session::*change)());

    Document m_userDocument;
    Document m_lessonCopy;
    BoardModel m_model{m_userDocument};
    QUndoGroup m_undoGroup;
    Notices m_notices;
    std::shared_ptr<const BoardList> m_list;
    Source m_listSource;
    qsizetype m_copiedRow = 0;
    ListModel m_listModel{m_userDocument};
    std::optional<AssignmentFile> m_assignment;
    Mode m_mode = Mode::Digits;
    bool m_answerHidden = false;
    bool m_presenting = false;
};

} // namespace sudoku::ui
