#include "ui/window/status_line.h"

#include "core/words/board_words.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/label.h"

#include <QApplication>

namespace sudoku::ui {

constexpr QStringView hintSeparator = u"  ·  ";
constexpr int flashMilliseconds = 8000;

StatusLine::StatusLine(Session& session, const GridView& grid, QWidget* parent)
    : QStatusBar(parent)
    , m_session(session)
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
        showMessage(tr("That is past the end of the board: some row was too long."));
    });
    // A lesson may count rows and columns from 0, so it does not name the cursor's.
    connect(&session, &Session::modeChanged, this, [this] { showCursor(m_grid.cursorCell()); });
    showCursor(grid.cursorCell());
}

void StatusLine::showCursor(Cell cell)
{
    m_cursor->setText(m_session.mode() == Mode::Lesson ? QString() : BoardWords::capitalisedCell(cell));
}

QStringList StatusLine::hints() const
{
    if (m_session.mode() == Mode::Lesson)
        return {tr("Page Down steps"), tr("F11 presents"), tr("Esc leaves")};
    if (m_grid.typing() == Typing::MovingOn)
        return {tr("1–9 fills and moves on"), tr("Space leaves a cell empty"), tr("Backspace goes back")};
    return {m_grid.typing() == Typing::Notes ? tr("1–9 adds or removes a note") : tr("1–9 fills"),
            tr("Delete empties"), tr("Arrows move")};
}

void StatusLine::showEvent(QShowEvent* event)
{
    clearMessage(); // one that came while the line was hidden would be drawn over the labels
    QStatusBar::showEvent(event);
}

void StatusLine::resizeEvent(QResizeEvent* event)
{
    QStatusBar::resizeEvent(event);
    // With a fixed size, the label does not have the whole window laid out again at every key.
    m_cursor->setFixedSize(m_cursor->fontMetrics().size(0, BoardWords::cell(Cell(7, 7)))
                           + QSize(2 * em(font()), 0));
    fitHints();
}

void StatusLine::fitHints()
{
    const int room = width() - m_cursor->sizeHint().width() - 3 * em(font());
    m_hints = hints();
    QStringList shown = m_hints;
    while (!shown.isEmpty() && m_keys->fontMetrics().horizontalAdvance(shown.join(hintSeparator)) > room)
        shown.removeLast();
    m_keys->setText(shown.join(hintSeparator));
}

} // namespace sudoku::ui
