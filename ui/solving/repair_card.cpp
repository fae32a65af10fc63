#include "ui/solving/repair_card.h"

#include "core/words/board_words.h"
#include "core/words/solver_words.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QPainter>

namespace sudoku::ui {

RepairCard::RepairCard(QWidget* parent)
    : QWidget(parent)
    , m_place(new Label(this, &Theme::ink, 1, QFont::DemiBold))
    , m_reason(new Label(this, &Theme::quietInk))
    , m_buttonGrid(new QGridLayout)
{
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_place);
    column->addWidget(m_reason);
    column->addLayout(m_buttonGrid);
    m_buttonGrid->setColumnStretch(0, 1);
    m_buttonGrid->setColumnStretch(1, 1);
}

void RepairCard::setSlips(const std::vector<Slip>& slips)
{
    m_slips = slips;
    const int unit = em(font());
    layout()->setContentsMargins(unit, unit * 2 / 3, unit, unit * 2 / 3);
    layout()->setSpacing(unit / 3);
    m_place->setText(BoardWords::capitalisedCell(slips[0].cell));
    while (m_buttons.size() < std::ssize(slips)) {
        auto* button = new FlatButton({}, this);
        button->setCompact();
        button->installEventFilter(this);
        connect(button, &QAbstractButton::clicked, this,
                [this, index = m_buttons.size()] { emit applied(Slip(m_slips[index])); });
        m_buttons << button;
    }

    // Short commands stand two to a row, and a shift has a row to itself.
    QStringList reasons;
    int place = 0;
    for (qsizetype index = 0; FlatButton * button : std::as_const(m_buttons)) {
        m_buttonGrid->removeWidget(button);
        button->setVisible(index < std::ssize(slips));
        if (index >= std::ssize(slips))
            continue;
        const Slip& slip = slips[index++];
        const int span = reasonFor(slip).isEmpty() ? 1 : 2;
        place += span == 2 ? place % 2 : 0;
        m_buttonGrid->addWidget(button, place / 2, place % 2, 1, span);
        place += span;
        button->setText(commandFor(slip));
        button->setAccessibleDescription(m_place->text() + ": " + SolverWords::slip(slip));
        reasons << reasonFor(slip);
    }
    reasons.removeDuplicates();
    m_reason->setText(reasons.join(' ').trimmed());
    m_reason->setVisible(!m_reason->text().isEmpty());
}

bool RepairCard::eventFilter(QObject* watched, QEvent* event)
{
    const qsizetype index = m_buttons.indexOf(watched);
    if ((event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) && index < std::ssize(m_slips))
        emit previewWanted(m_slips[index]);
    else if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
        emit previewWanted(std::nullopt);
    return false;
}

void RepairCard::mousePressEvent(QMouseEvent* /*event*/)
{
    emit clicked(m_slips[0]);
}

void RepairCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintCard(painter, rect(), Theme::current().surface, Theme::current().border);
}

QString RepairCard::commandFor(const Slip& slip)
{
    switch (slip.kind) {
    case Slip::OtherDigit:
        return tr("Make it %1").arg(slip.repaired.at(slip.cell)->value());
    case Slip::StrayDigit:
        return tr("Empty it");
    case Slip::MoveLeft:
        return tr("Move left");
    case Slip::MoveRight:
        return tr("Move right");
    case Slip::ShiftLeft:
        return tr("Shift the row left");
    case Slip::ShiftRight:
        return tr("Shift the row right");
    case Slip::PushRest:
        return tr("Shift all the rest on");
    case Slip::PullRest:
        return tr("Shift all the rest back");
    }
    return {};
}

QString RepairCard::reasonFor(const Slip& slip)
{
    if (slip.kind == Slip::ShiftRight || slip.kind == Slip::PushRest)
        return tr("A blank left out?");
    return slip.kind == Slip::ShiftLeft || slip.kind == Slip::PullRest ? tr("A blank typed twice?")
                                                                       : QString();
}

} // namespace sudoku::ui
