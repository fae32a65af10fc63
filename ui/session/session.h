#pragma once

#include "ui/model/board_model.h"
#include "ui/model/document.h"
#include "ui/model/list_model.h"
#include "ui/session/notices.h"

#include <QUndoGroup>

#include <memory>

namespace sudoku::ui {

class OpenList;

/// What the keys do.
enum class Mode { Digits, Notes, Lesson };

/// The one owner of what is open and of how it is shown. Features read it and follow its signals, and keep no
/// copy of its facts. It needs no window.
class Session : public QObject
{
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);
    ~Session() override;

    /// The document on show. Every command acts on this one.
    Document& active() const { return m_model.document(); }
    /// The user's document: the one that opening replaces, and that is kept safe. A copy may hide it.
    Document& userDocument() { return m_userDocument; }
    bool showsLessonCopy() const { return &active() == &m_lessonCopy; }

    /// Starts a lesson on a scratch document, which has its own undo history and is dropped without asking.
    void showLessonCopy(const BoardState& state);

    /// Shows userDocument() again. The lesson goes on.
    void leaveLessonCopy() { setLessonCopyShown(false); }

    /// While it lasts, userDocument() is on show: the user must see the board that a question is about.
    class UserDocumentOnShow
    {
    public:
        explicit UserDocumentOnShow(Session& session);
        ~UserDocumentOnShow();
        Q_DISABLE_COPY_MOVE(UserDocumentOnShow)

    private:
        Session& m_session;
        bool m_showedCopy;
    };

    /// The list that cannot be edited: of folders, archives, several files or very many boards.
    /// userDocument() is then one of its records. Null while there is none.
    OpenList* list() const { return m_list.get(); }
    void setList(std::unique_ptr<OpenList> list);
    /// Whether there is such a list, or else userDocument() has several boards.
    bool hasList() const { return m_list || m_userDocument.items().size() > 1; }
    /// Either of the two as a table.
    ListModel& listModel() { return m_listModel; }
    /// The row of either that the board on show came from. Nothing if there is none, or if the two are of
    /// different versions of its file.
    std::optional<qsizetype> placeInList() const;
    /// How many boards can be added to the document on show.
    qsizetype roomForBoards() const;
    /// Of the board on show, with as much of its folder and its title as tells it from the others.
    QString shownName() const;

    /// What boards are marked against; null while they are not.
    const Assignment* assignment() const { return m_assignment ? &*m_assignment : nullptr; }
    void setAssignment(const std::optional<Assignment>& assignment);
    /// Of the board on show.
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
    /// Of the board on show, while it is a copy of a puzzle. Nothing once it is solved; or while clues are
    /// locked, when it would spoil the solving; or while marking, or without marks.
    std::optional<SolutionCount> solutionsToTell() const;

signals:
    /// The board on show changed, for any reason. The model is up to date.
    void boardChanged();
    /// Another document or another of its boards is on show, or userDocument() has started afresh.
    void boardReplaced();
    /// userDocument() has started afresh, and is on show.
    void opened();
    /// Another of userDocument()'s boards is on show. It follows opened() too.
    void currentBoardChanged();
    /// Undo or redo changed `cell` on the board on show, and maybe others after it.
    void cellRestored(sudoku::Cell cell);
    /// The name or the modified mark of the active document may have changed.
    void titleChanged();
    /// The board on show now comes from another file or record, or from another version of its file.
    void sourceChanged();
    /// A document was saved.
    void written();
    /// list() is another, or null; or hasList() has changed.
    void listReplaced();
    /// The list has other rows or another state. This follows listReplaced() too.
    void listChanged();
    /// mode(), isAnswerHidden(), isPresenting() or assignment() changed.
    void modeChanged();

private:
    void setLessonCopyShown(bool shown);
    void onOpened();
    void onSpliced(qsizetype at, qsizetype removed, qsizetype added);
    void followList();
    void withdrawBoardNotices();
    void announceMode();

    Document m_userDocument;
    Document m_lessonCopy;
    BoardModel m_model{m_userDocument};
    QUndoGroup m_undoGroup;
    Notices m_notices;
    std::unique_ptr<OpenList> m_list;
    DocumentRows m_ownRows{m_userDocument};
    ListModel m_listModel{m_ownRows};
    std::optional<Assignment> m_assignment;
    Mode m_mode = Mode::Digits;
    bool m_answerHidden = false;
    bool m_presenting = false;
};

} // namespace sudoku::ui
