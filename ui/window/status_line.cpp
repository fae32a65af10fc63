#include "ui/window/status_line.h"

#include "core/words/board_words.h"
#include "ui/grid/grid_view.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/label.h"
#include "ui/widgets/tr.h"

#include <QApplication>
#include <QStatusBar>

namespace sudoku::ui {

namespace {

constexpr QStringView hintSeparator = u"  ·  ";
constexpr int flashMilliseconds = 8000;

class StatusLine : public QStatusBar
{
public:
    StatusLine(Session& session, const GridView& grid)
        : m_session(session)
        , m_grid(grid)
        , m_cursor(new Label(this, &Theme::quietInk))
        , m_keys(new Label(this, &Theme::quietInk))
    {
        setSizeGripEnabled(false);
        m_cursor->setObjectName("cursorPlace");
        for (QLabel* label : {m_cursor, m_keys}) {
            label->setWordWrap(false);
            label->setContentsMargins(6, 0, 6, 0);
        }
        m_keys->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_keys->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        addWidget(m_cursor);
        addWidget(m_keys, 1);
        connect(this, &QStatusBar::messageChanged, this,
                [this](const QString& message) { announce(this, message); });
        connect(&session.notices(), &Notices::flashed, this,
                [this](const QString& message) { showMessage(message, flashMilliseconds); });
        connect(&session, &Session::boardReplaced, this, &QStatusBar::clearMessage);
        connect(&grid, &GridView::cursorMoved, this, &StatusLine::showCursor);
        connect(&grid, &GridView::cursorMoved, this, &QStatusBar::clearMessage);
        connect(&grid, &GridView::typed, this, &QStatusBar::clearMessage);
        connect(&grid, &GridView::typingChanged, this, [this] {
            if (hints() != m_hints)
                fitHints();
        });
        connect(&grid, &GridView::typedPastEnd, this, [this] {
            QApplication::beep();
            showMessage(Tr::tr("That is past the end of the board: some row was too long."));
        });
        // A lesson may count rows and columns from 0, so it does not name the cursor's.
        connect(&session, &Session::modeChanged, this, [this] { showCursor(m_grid.cursorCell()); });
        showCursor(grid.cursorCell());
    }

protected:
    void showEvent(QShowEvent* event) override
    {
        clearMessage(); // one that came while the line was hidden would be drawn over the labels
        QStatusBar::showEvent(event);
    }

    void resizeEvent(QResizeEvent* event) override
    {
        QStatusBar::resizeEvent(event);
        // With a fixed size, the label does not have the whole window laid out again at every key.
        m_cursor->setFixedSize(m_cursor->fontMetrics().size(0, BoardWords::cell(Cell(7, 7)))
                               + QSize(2 * em(font()), 0));
        fitHints();
    }

private:
    void showCursor(Cell cell)
    {
        m_cursor->setText(m_session.mode() == Mode::Lesson ? QString() : BoardWords::capitalisedCell(cell));
    }

    QStringList hints() const
    {
        if (m_session.mode() == Mode::Lesson)
            return {Tr::tr("Page Down steps"), Tr::tr("F11 presents"), Tr::tr("Esc leaves")};
        if (m_grid.typing() == Typing::MovingOn)
            return {Tr::tr("1–9 fills and moves on"), Tr::tr("Space leaves a cell empty"),
                    Tr::tr("Backspace goes back")};
        return {m_grid.typing() == Typing::Notes ? Tr::tr("1–9 adds or removes a note") : Tr::tr("1–9 fills"),
                Tr::tr("Delete empties"), Tr::tr("Arrows move")};
    }

    /// Shows as many whole hints as there is room for.
    void fitHints()
    {
        const int room = width() - m_cursor->sizeHint().width() - 3 * em(font());
        m_hints = hints();
        QStringList shown = m_hints;
        while (!shown.isEmpty() && m_keys->fontMetrics().horizontalAdvance(shown.join(hintSeparator)) > room)
            shown.removeLast();
        m_keys->setText(shown.join(hintSeparator));
    }

    const Session& m_session;
    const GridView& m_grid;
    QStringList m_hints; ///< those that were last fitted
    QLabel* m_cursor;
    QLabel* m_keys;
};

} // namespace

QStatusBar* createStatusLine(Session& session, const GridView& grid)
{
    return new StatusLine(session, grid);
}

} // namespace sudoku::ui
