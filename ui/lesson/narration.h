#pragma once

#include <QLabel>

namespace sudoku::ui {

/// What a lesson says. Text between backquotes is code, in a fixed-width font. A text that ends in a question
/// mark stands on a card, so that a class sees when it is being asked.
class Narration : public QLabel
{
    Q_OBJECT

public:
    explicit Narration(QWidget* parent = nullptr);

    /// `size` is in pixels. With `isAlarm`, the text has the colour of a duplicate.
    void say(const QString& text, int size, bool isAlarm = false);
    bool isQuestion() const { return m_said.endsWith('?'); }
    /// Returns the height that `count` lines need.
    int heightOfLines(int count) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_said;
    bool m_isAlarm = false;
};

} // namespace sudoku::ui
