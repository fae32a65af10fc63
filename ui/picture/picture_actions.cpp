#include "ui/picture/picture_actions.h"

#include "ui/grid/grid_view.h"
#include "ui/picture/corner_editor.h"
#include "ui/session/workspace.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flat_button.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QPushButton>

namespace sudoku::ui {

PictureActions::PictureActions(QMenu* menu, Workspace& workspace, GridView& grid)
    : QObject(menu)
    , m_session(workspace.session)
    , m_opener(workspace.opener)
    , m_paster(workspace.paster)
    , m_grid(grid)
{
    m_nextDoubt = addCommand(menu, "nextDoubt", tr("Next Dou&btful Cell"), {Qt::Key_F3}, this,
                             &PictureActions::goToNextDoubt);
    m_nextDoubt->setIconText(tr("Next Doubt"));
    m_confirm = addCommand(menu, "confirmDoubt", {}, {}, this, &PictureActions::confirmDoubt);
    m_corners = addCommand(menu, "corners", tr("Place the Co&rners…"), {Qt::Key_F4}, this,
                           [this] { askForCorners(io::Picture(m_session.active().picture())); });
    m_corners->setIconText(tr("Corners…"));
    m_hide = addCommand(menu, "hidePicture", tr("Hide the P&icture"), {Qt::Key_F7}, this, [this] {
        m_isHidden = !m_isHidden;
        emit pictureHiddenChanged(m_isHidden);
        refresh();
    });
    connect(&m_grid, &GridView::doubtsSettled, this, [this] {
        // Leaving the copy of a row would ask about saving it.
        if (!m_session.list())
            goToNextDoubt();
    });
    connect(&workspace.diagnostics, &DiagnosticNotice::cornersWanted, this, &PictureActions::askForCorners);
    connect(&m_grid, &GridView::cursorMoved, this, &PictureActions::refresh);
    connect(&m_session, &Session::boardChanged, this, &PictureActions::refresh);
    connect(&m_session, &Session::currentBoardChanged, this, &PictureActions::goToFirstDoubt);
    connect(&m_session, &Session::boardChanged, this, [this] {
        const bool hasDoubt = m_session.active().state().hasDoubt();
        if (const QByteArray& page = m_session.active().picture().page;
            std::exchange(m_page, page) != page && hasDoubt && m_isHidden)
            m_hide->trigger();
        if (!std::exchange(m_hadDoubt, hasDoubt))
            goToFirstDoubt();
    });
    refresh();
}

QWidget* PictureActions::createButtons() const
{
    auto* buttons = new QWidget;
    auto* grid = new QGridLayout(buttons);
    grid->setContentsMargins({});
    grid->addWidget(buttonFor(m_confirm, m_nextDoubt), 0, 0);
    grid->addWidget(buttonFor(m_nextDoubt, m_nextDoubt), 0, 1);
    grid->addWidget(buttonFor(m_hide, m_corners), 1, 0);
    grid->addWidget(buttonFor(m_corners, m_corners), 1, 1);
    connect(&m_session, &Session::shownChanged, buttons, [this, buttons] {
        buttons->setVisible((m_nextDoubt->isEnabled() || m_corners->isEnabled())
                            && !m_session.isPresenting());
    });
    buttons->hide();
    return buttons;
}

void PictureActions::confirmDoubt()
{
    m_grid.setCursorCell(m_grid.cursorCell()); // so that Enter is not taken for the end of a typed row
    m_grid.type({TypingKey::Enter});
    m_grid.setFocus();
}

void PictureActions::goToFirstDoubt()
{
    if (const std::optional<Cell> first = m_session.active().state().doubtAfter(allCells.back()))
        m_grid.setCursorCell(*first);
}

void PictureActions::goToNextDoubt()
{
    const std::optional<Cell> next = m_session.active().state().doubtAfter(m_grid.cursorCell());
    const bool isLast = !next || next->index() <= m_grid.cursorCell().index();
    if (const std::optional<qsizetype> row = isLast ? nextRowWithDoubts() : std::nullopt)
        m_opener.showRow(*row);
    else if (next)
        m_grid.setCursorCell(*next);
    m_grid.setFocus();
}

std::optional<qsizetype> PictureActions::nextRowWithDoubts() const
{
    const ListFacts& facts = m_session.listModel().facts();
    for (qsizetype step = 1; step < facts.size(); ++step) {
        if (const qsizetype row = (m_session.currentRow() + step) % facts.size(); facts.at(row).hasDoubts)
            return row;
    }
    return std::nullopt;
}

void PictureActions::askForCorners(const io::Picture& picture)
{
    QDialog dialog(m_grid.window());
    dialog.setObjectName("cornerDialog");
    dialog.setWindowTitle(tr("Place the Corners"));
    auto* help =
        new QLabel(tr("Turn the picture upright, and drag the four handles to the corners of the grid. "
                      "Or choose a handle with Tab, and move it with the arrow keys; Shift is faster."));
    help->setWordWrap(true);
    auto* editor = new CornerEditor(picture);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(help);
    column->addWidget(editor, 1);
    QDialogButtonBox* buttons = addButtons(dialog, QDialogButtonBox::Cancel);
    QPushButton* read = buttons->addButton(tr("Read"), QDialogButtonBox::AcceptRole);
    connect(buttons->addButton(tr("Turn &Left"), QDialogButtonBox::ResetRole), &QPushButton::clicked, editor,
            [editor] { editor->turn(3); });
    connect(buttons->addButton(tr("Turn &Right"), QDialogButtonBox::ResetRole), &QPushButton::clicked, editor,
            [editor] { editor->turn(1); });
    connect(editor, &CornerEditor::changed, read, [=] { read->setEnabled(editor->isUsable()); });
    read->setDefault(true);
    if (dialog.exec() == QDialog::Accepted)
        m_paster.readWithin(picture, editor->corners());
    m_grid.setFocus();
}

void PictureActions::refresh()
{
    m_nextDoubt->setEnabled(m_session.active().state().hasDoubt()
                            || m_session.listModel().facts().hasDoubts());
    const BoardState& state = m_session.active().state();
    const bool isOnDoubt = state.at(m_grid.cursorCell()).doubt.has_value();
    const bool confirmsBoard = state.isAllDoubtful && !isOnDoubt;
    m_confirm->setEnabled(isOnDoubt || confirmsBoard);
    m_confirm->setText(confirmsBoard ? tr("Confirm th&e Board") : tr("Confirm This C&ell"));
    m_confirm->setIconText(tr("Confirm"));
    m_corners->setEnabled(!m_session.active().picture().page.isEmpty());
    m_hide->setEnabled(m_corners->isEnabled());
    m_hide->setText(m_isHidden ? tr("Show the P&icture") : tr("Hide the P&icture"));
    m_hide->setIconText(m_isHidden ? tr("Show Picture") : tr("Hide Picture"));
}

} // namespace sudoku::ui
