#pragma once

#include <QObject>

class QMenu;

namespace sudoku::ui {

struct Offered;
class Opener;
class Paster;
class Prompter;
class Session;

/// Boards in and out by the clipboard, and in by drag and drop on `window`.
class TransferActions : public QObject
{
    Q_OBJECT

public:
    TransferActions(Session& session, Opener& opener, Paster& paster, Prompter& prompter, QWidget* window);

    /// Returns the "Copy As" menu.
    QMenu* addTo(QMenu* menu);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Copies the selected boards if there are several, and otherwise the board on show.
    void copyBoards();
    void copy(const QByteArray& text, const QString& html = {});
    void paste();
    void receive(const QStringList& paths, const Offered& offered);

    Session& m_session;
    Opener& m_opener;
    Paster& m_paster;
    Prompter& m_prompter;
};

} // namespace sudoku::ui
