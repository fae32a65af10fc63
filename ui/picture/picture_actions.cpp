#include "ui/picture/picture_actions.h"

#include "ui/grid/grid_view.h"
#include "ui/picture/corner_editor.h"
#include "ui/session/workspace.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/flat_button.h"

#include <QBoxLayout>

namespace sudoku::ui {

namespace {

/// The row shows while `second` is enabled, except to a class.
QWidget* rowOfButtons(const Session& session, QAction* first, QAction* second)
{
    auto* row = new QWidget;
    (new QHBoxLayout(row))->setContentsMargins({});
    for (QAction* command : {first, second})
        row->layout()->addWidget(buttonFor(command));
    QObject::connect(&session, &Session::shownChanged, row,
                     [=, &session] { row->setVisible(second->isEnabled() && !session.isPresenting()); });
    row->hide();
    return row;
}

/// After the last doubt of a board, it goes on to the next board that has one.
void goToNextDoubt(Workspace& workspace, GridView& grid)
{
    Session& session = workspace.session;
    const ListFacts& facts = session.listModel().facts();
    const std::optional<Cell> next = session.active().state().doubtAfter(grid.cursorCell());
    const bool isLast = !next || next->index() <= grid.cursorCell().index();
    grid.setFocus();
    for (qsizetype step = 1; isLast && step < facts.size(); ++step) {
        if (const qsizetype row = (session.currentRow() + step) % facts.size(); facts.at(row).hasDoubts) {
            workspace.opener.showRow(row);
            return;
        }
    }
    if (next)
        grid.setCursorCell(*next);
}

} // namespace

QWidget* addDoubtActions(QMenu* menu, Workspace& workspace, GridView& grid)
{
    Session& session = workspace.session;
    QAction* next = addCommand(menu, "nextDoubt", Tr::tr("Next Dou&btful Cell"), {Qt::Key_F3},
                               [&] { goToNextDoubt(workspace, grid); });
    next->setIconText(Tr::tr("Next Doubt"));
    QAction* confirm = addCommand(menu, "confirmDoubt", {}, {}, [&] {
        grid.setCursorCell(grid.cursorCell()); // so that Enter is not taken for the end of a typed row
        grid.type({TypingKey::Enter});
        grid.setFocus();
    });
    confirm->setIconText(Tr::tr("Confirm"));
    QObject::connect(&grid, &GridView::doubtsSettled, [&] {
        if (!session.list()) // leaving the copy of a row would ask about saving it
            goToNextDoubt(workspace, grid);
    });

    const auto refresh = [=, &session, &grid] {
        const BoardState& state = session.active().state();
        const bool isOnDoubt = state.at(grid.cursorCell()).doubt.has_value();
        next->setEnabled(state.hasDoubt() || session.listModel().facts().hasDoubts());
        confirm->setEnabled(isOnDoubt || state.isAllDoubtful);
        confirm->setText(state.isAllDoubtful && !isOnDoubt ? Tr::tr("Confirm th&e Board")
                                                           : Tr::tr("Confirm This C&ell"));
    };
    const auto goToFirst = [&] {
        if (const std::optional<Cell> first = session.active().state().doubtAfter(allCells.back()))
            grid.setCursorCell(*first);
    };
    QObject::connect(&grid, &GridView::cursorMoved, refresh);
    QObject::connect(&session, &Session::currentBoardChanged, &grid, goToFirst);
    QObject::connect(&session, &Session::boardChanged, &grid, [=, &session, hadDoubt = false]() mutable {
        refresh();
        if (!std::exchange(hadDoubt, session.active().state().hasDoubt()))
            goToFirst();
    });
    refresh();
    return rowOfButtons(session, confirm, next);
}

QWidget* addPictureActions(QMenu* menu, Workspace& workspace, GridView& grid,
                           const std::function<void(bool)>& setHidden)
{
    Session& session = workspace.session;
    const auto placeCorners = [&](const io::Picture& picture) {
        if (const std::optional<io::Corners> corners = CornerEditor::ask(picture, grid.window()))
            workspace.paster.readWithin(picture, *corners);
        grid.setFocus();
    };
    QObject::connect(&workspace.diagnostics, &DiagnosticNotice::cornersWanted, &grid, placeCorners);
    QAction* corners = addCommand(menu, "corners", Tr::tr("Place the Co&rners…"), {Qt::Key_F4},
                                  [=, &session] { placeCorners(io::Picture(session.active().picture())); });
    corners->setIconText(Tr::tr("Corners…"));
    QAction* hide = addAction(menu, "hidePicture", {}, {Qt::Key_F7});
    const auto setShown = [=](bool isShown) {
        hide->setData(isShown);
        hide->setText(isShown ? Tr::tr("Hide the P&icture") : Tr::tr("Show the P&icture"));
        hide->setIconText(isShown ? Tr::tr("Hide Picture") : Tr::tr("Show Picture"));
        setHidden(!isShown);
    };
    QObject::connect(hide, &QAction::triggered, [=] { setShown(!hide->data().toBool()); });
    setShown(true);

    auto refresh = [=, &session, lastPage = QByteArray()]() mutable {
        const QByteArray& page = session.active().picture().page;
        corners->setEnabled(!page.isEmpty());
        hide->setEnabled(!page.isEmpty());
        // A new picture with doubts is shown, even if the last was hidden.
        if (std::exchange(lastPage, page) != page && session.active().state().hasDoubt())
            setShown(true);
    };
    QObject::connect(&session, &Session::boardChanged, &grid, refresh);
    refresh();
    return rowOfButtons(session, hide, corners);
}

} // namespace sudoku::ui
