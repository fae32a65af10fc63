#pragma once

#include "ui/model/board_model.h"
#include "ui/model/document.h"
#include "ui/session/notices.h"

#include <QUndoGroup>

#include <memory>

namespace sudoku::ui {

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
    /// Shows own(), or the copy as it was left.
    void setCopyShown(bool shown);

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
    /// mode(), isAnswerHidden() or isPresenting() changed.
    void modeChanged();

private:
    void followOpening();
    void announceMode();

    Document m_own;
    Document m_copy;
    BoardModel m_model{m_own};
    QUndoGroup m_undoGroup;
    Notices m_notices;
    Mode m_mode = Mode::Digits;
    bool m_answerHidden = false;
    bool m_presenting = false;
};

} // namespace sudoku::ui
