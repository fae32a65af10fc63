#pragma once

#include "ui/grid/highlights.h"
#include "ui/grid/typist.h"
#include "ui/session/session.h"

#include <QAccessible>
#include <QTableView>

namespace sudoku::ui {

/// The 9x9 grid with its row and column numbers. It takes typing directly and never opens an editor.
class GridView : public QTableView
{
    Q_OBJECT

public:
    explicit GridView(Session& session);

    Cell cursorCell() const;
    void setCursorCell(Cell cell);
    /// Acts as if the cell had been clicked: the cursor and the focus go there, and the pad stays there.
    void clickCell(Cell cell);

    /// Acts as if `key` had been pressed.
    void type(TypingKey key) { type(key, typing()); }
    /// Acts as if `key` had been pressed on the pad. After a click on a cell, the pad stays there, so that a
    /// wrong key can be followed by the right one.
    void typeOnPad(TypingKey key);
    /// Goes to the next cell, from where the pad moves on again.
    void stepOn();
    /// While presenting, a key may be a clicker's, so typing needs a click on a cell first.
    bool takesKeys() const;
    /// Sets whether typing moves the cursor on. With locked clues, and for notes, it never does.
    void setMovesOn(bool movesOn);
    Typing typing() const;
    bool stoppedOneShort() const { return m_typist.isOneShort(); }

    /// Goes to the group's first cell, or its next if the cursor is on one, and outlines only its units.
    void goTo(const DuplicateGroup& group);

    /// Shows these highlights in place of the editor's. The cursor stays out of sight until it is next used.
    void setSpotlight(std::optional<Highlights> spotlight);

    /// Shows this board in place of the real one, marked as a preview, until the board or the cursor changes.
    void setPreview(const std::optional<Board>& board);
    const std::optional<Board>& preview() const { return m_preview; }

    const Highlights& highlights() const { return m_highlights; }

    /// The square of cells, in the viewport's coordinates.
    QRect gridRect() const;

    /// The largest side, up to `room`, that the view fills exactly: its cells are whole pixels.
    static int fittedSide(int room);

signals:
    /// The result of typing() may have changed.
    void typingChanged();
    void cursorMoved(sudoku::Cell cell);
    /// A digit or a blank went into no cell, because typing has reached the end of the board.
    void typedPastEnd();
    /// The digit just typed is part of a duplicate that is marked on the board.
    void typedDuplicate();
    /// A key has settled the last doubt of the board.
    void doubtsSettled();
    /// A typing key was accepted.
    void typed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void type(TypingKey key, Typing typing);
    /// Returns false for a key that is about the cursor alone.
    bool typeInSelection(TypingKey key);
    /// The selected cells, or none if only the cursor's is selected.
    CellSet severalSelected() const;
    void pinPad();
    void onBoardOrCursorChanged();
    void announceDuplicates(Cell cell);
    void notifyScreenReader(const QModelIndex& index, QAccessible::Event what);
    void showCursorInSpotlight();
    void refreshHighlights();

    Session& m_session;
    BoardModel& m_model;
    Typist m_typist;
    bool m_movesOn = true;
    bool m_wasClicked = false;
    bool m_isPadPinned = false;
    bool m_inKeystroke = false;
    std::vector<Unit> m_chosenUnits;
    std::optional<Highlights> m_spotlight;
    std::optional<Board> m_preview;
    Highlights m_highlights;
};

} // namespace sudoku::ui
