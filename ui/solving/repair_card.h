#pragma once

#include "core/solver/slips.h"

#include <QWidget>

class QGridLayout;

namespace sudoku::ui {

class FlatButton;
class Label;

/// The repairs of one cell, with a button for each.
class RepairCard : public QWidget
{
    Q_OBJECT

public:
    explicit RepairCard(QWidget* parent);

    /// All of `slips` must be of one cell.
    void setSlips(const std::vector<Slip>& slips);

signals:
    /// The pointer or the focus is on this repair's button, or has left it.
    void previewWanted(const std::optional<sudoku::Slip>& slip);
    /// The card itself was clicked. `slip` is its first.
    void clicked(const sudoku::Slip& slip);
    void applied(const sudoku::Slip& slip);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    static QString commandFor(const Slip& slip);
    /// The mistake that a shift would repair; empty for a repair that speaks for itself.
    static QString reasonFor(const Slip& slip);

    std::vector<Slip> m_slips;
    Label* m_place;
    Label* m_reason;
    QGridLayout* m_buttonGrid;
    QList<FlatButton*> m_buttons; ///< those past the number of slips are hidden, and kept for the next time
};

} // namespace sudoku::ui
