#pragma once

#include "ui/widgets/label.h"

#include <QWidget>

namespace sudoku::ui {

/// An answer that can be read across a room: a sign, a headline and a line of detail.
class VerdictCard : public QWidget
{
    Q_OBJECT

public:
    enum class Tone {
        Neutral, ///< no sign
        Fine,    ///< a tick
        Good,    ///< a tick, on green
        Bad,     ///< a cross, on red
        Unsure,  ///< a question mark, on amber
        Warning, ///< an exclamation mark, on amber
    };

    explicit VerdictCard(QWidget* parent = nullptr);

    /// `solutions` is a second headline.
    void present(Tone tone, const QString& headline, const QString& detail, const QString& solutions = {});

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void updateSpacing();
    Label::Ink ink() const;

    Tone m_tone = Tone::Neutral;
    Label* m_headline;
    Label* m_solutions;
    Label* m_detail;
};

} // namespace sudoku::ui
