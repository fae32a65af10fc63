#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace sudoku::ui {

/// A line above the board for what the user should know but need not answer. It takes no focus.
class NoticeBar : public QWidget
{
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    /// With an `offer`, there is a button of that name, which calls `accept`.
    void post(const QString& text, const QString& offer = {}, std::function<void()> accept = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_text;
    QPushButton* m_offer;
    std::function<void()> m_accept;
};

} // namespace sudoku::ui
