#pragma once

#include "ui/widgets/theme.h"

#include <QLabel>

namespace sudoku::ui {

/// Plain, wrapping text in a colour of the theme, at a multiple of its parent's text size.
class Label : public QLabel
{
    Q_OBJECT

public:
    using Ink = QColor Theme::*;

    /// `parent` must be the widget that the label stays in.
    explicit Label(QWidget* parent, Ink ink = &Theme::ink, qreal scale = 1,
                   QFont::Weight weight = QFont::Normal);

    void setInk(Ink ink);
    /// Sets the text, and has a screen reader say it unless it was the last one said.
    void announce(const QString& text);

protected:
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QString m_announced;
    Ink m_ink;
    qreal m_scale;
    QFont::Weight m_weight;
};

} // namespace sudoku::ui
