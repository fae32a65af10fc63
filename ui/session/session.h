#pragma once

#include "ui/model/board_model.h"
#include "ui/model/document.h"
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
    Document& own() { return m_own; }
    bool showsCopy() const { return &active() == &m_copy; }

    /// Starts a lesson on a scratch document, which has its own undo history and is dropped without asking.
    void showCopy(const Sheet& sheet);

    /// While it lasts, own() is on show: the user must see the board that a question is about.
    class OwnOnShow
    {
    public:
        explicit OwnOnShow(Session& session);
        ~OwnOnShow();
        Q_DISABLE_COPY_MOVE(OwnOnShow)

    private:
        Session& m_session;
        bool m_showedCopy;
    };

    /// Null while no list is open.
    OpenList* list() const { return m_list.get(); }
    void setList(std::unique_ptr<OpenList> list);
    /// The record of the list that the board on show came from. Nothing if there is none, or if the two are
    /// of different versions of its file.
    std::optional<qsizetype> placeInList() const;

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

signals:
    /// The sheet on show changed, for any reason. The model is up to date.
    void sheetChanged();
    /// Another document is on show, or own() has started afresh.
    void boardReplaced();
    /// own() has started afresh, and is on show.
    void opened();
    /// Undo or redo changed `cell` on the board on show, and maybe others after it.
    void stepped(sudoku::Cell cell);
    /// The name or the modified mark of the active document may have changed.
    void titleChanged();
    /// The board on show now comes from another file or record, or from another version of its file.
    void sourceChanged();
    /// A document was saved.
    void written();
    /// list() is another, or null. The old one lasts until the slots have run.
    void listReplaced();
    /// The list has other rows or another state. This follows listReplaced() too.
    void listChanged();
    /// mode(), isAnswerHidden() or isPresenting() changed.
    void modeChanged();

private:
    void setCopyShown(bool shown);
    void followOpening();
    void followList();
    void withdrawBoardNotices();
    void announceMode();

    Document m_own;
    Document m_copy;
    BoardModel m_model{m_own};
    QUndoGroup m_undoGroup;
    Notices m_notices;
    std::unique_ptr<OpenList> m_list;
    Mode m_mode = Mode::Digits;
    bool m_answerHidden = false;
    bool m_presenting = false;
};

} // namespace sudoku::ui
