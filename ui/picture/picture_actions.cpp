#include "ui/picture/picture_actions.h"

#include "ui/grid/grid_view.h"
#include "ui/picture/corner_editor.h"
#include "ui/picture/picture_view.h"
#include "ui/session/paster.h"
#include "ui/widgets/action_button.h"
#include "ui/widgets/actions.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace sudoku::ui {

PictureActions::PictureActions(Session& session, Paster& paster, GridView& grid, QWidget* window)
    : QObject(window)
    , m_session(session)
    , m_paster(paster)
    , m_grid(grid)
    , m_window(window)
{
}

void PictureActions::addTo(QMenu* menu)
{
    m_nextDoubt = addCommand(menu, "nextDoubt", tr("Next Dou&btful Cell"), {Qt::Key_F3}, this,
                             &PictureActions::goToNextDoubt);
    m_nextDoubt->setIconText(tr("Next Doubt"));
    m_corners = addCommand(menu, "corners", tr("Place the Co&rners…"), {Qt::Key_F4}, this,
                           [this] { askForCorners(io::Picture(m_session.active().picture())); });
    m_corners->setIconText(tr("Corners…"));
    connect(&m_session, &Session::boardChanged, this, &PictureActions::refresh);
    connect(&m_session, &Session::currentBoardChanged, this, [this] {
        if (const std::optional<Cell> first = m_session.active().state().doubtAfter(allCells.back()))
            m_grid.setCursorCell(*first);
    });
    refresh();
}

QWidget* PictureActions::createView() const
{
    return new PictureView(m_session, m_grid);
}

QWidget* PictureActions::createButtons() const
{
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->addWidget(buttonFor(m_nextDoubt));
    row->addWidget(buttonFor(m_corners));
    return buttons;
}

void PictureActions::goToNextDoubt()
{
    m_grid.setCursorCell(
        m_session.active().state().doubtAfter(m_grid.cursorCell()).value_or(m_grid.cursorCell()));
    m_grid.setFocus();
}

void PictureActions::askForCorners(const io::Picture& picture)
{
    QDialog dialog(m_window);
    dialog.setObjectName("cornerDialog");
    dialog.setWindowTitle(tr("Place the Corners"));
    auto* help =
        new QLabel(tr("Turn the picture upright, and drag the four handles to the corners of the grid. "
                      "Or choose a handle with Tab, and move it with the arrow keys; Shift is faster."));
    help->setWordWrap(true);
    auto* editor = new CornerEditor(picture);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* read = buttons->addButton(tr("Read"), QDialogButtonBox::AcceptRole);
    connect(buttons->addButton(tr("Turn &Left"), QDialogButtonBox::ResetRole), &QPushButton::clicked, editor,
            [editor] { editor->turn(3); });
    connect(buttons->addButton(tr("Turn &Right"), QDialogButtonBox::ResetRole), &QPushButton::clicked, editor,
            [editor] { editor->turn(1); });
    connect(editor, &CornerEditor::changed, read, [=] { read->setEnabled(editor->isUsable()); });
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(help);
    column->addWidget(editor, 1);
    column->addWidget(buttons);
    read->setDefault(true);
    if (dialog.exec() == QDialog::Accepted)
        m_paster.readWithin(picture, editor->corners());
    m_grid.setFocus();
}

void PictureActions::refresh()
{
    m_nextDoubt->setEnabled(m_session.active().state().doubtCount() > 0);
    m_corners->setEnabled(!m_session.active().picture().page.isEmpty());
}

} // namespace sudoku::ui
