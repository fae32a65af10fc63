#pragma once

#include <QWidget>

namespace sudoku::ui {

class Session;
struct Notice;

/// Above the board: a line for each of the session's notices. It takes no focus, and no room when there is
/// none.
class NoticeBar : public QWidget
{
    Q_OBJECT

public:
    explicit NoticeBar(Session& session, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    QWidget* lineFor(const Notice& notice);

    Session& m_session;
};

} // namespace sudoku::ui
