#include "ui/lesson/transport_bar.h"

#include "ui/session/session.h"
#include "ui/widgets/action_button.h"
#include "ui/widgets/theme.h"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QSlider>

namespace sudoku::ui {

namespace {

/// A native slider stays a few pixels thick however large the screen is.
class LargeSlider : public QSlider
{
public:
    LargeSlider()
        : QSlider(Qt::Horizontal)
    {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setFocusPolicy(Qt::TabFocus);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = Theme::current();
        const QLineF line = track();
        const QPointF knob = line.pointAt(static_cast<qreal>(value()) / std::max(1, maximum()));
        const qreal unit = em(font());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.border, unit * 0.35, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(line);
        painter.setPen(QPen(theme.accent, unit * 0.35, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(line.p1(), knob);
        painter.setBrush(hasFocus() ? theme.surface : theme.accent);
        painter.drawEllipse(knob, unit * (hasFocus() ? 0.7 : 0.5), unit * (hasFocus() ? 0.7 : 0.5));
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override
    {
        setValue(qRound((event->position().x() - track().x1()) / track().dx() * maximum()));
    }

private:
    QLineF track() const { return QLineF(em(font()), height() / 2.0, width() - em(font()), height() / 2.0); }
};

} // namespace

TransportBar::TransportBar(const Session& session, Lesson& lesson, const LessonCommands& commands,
                           QWidget* parent)
    : QWidget(parent)
    , m_lesson(lesson)
    , m_slider(new LargeSlider)
    , m_speed(new FlatButton({}))
{
    m_slider->setObjectName("slider");
    m_slider->setAccessibleName(tr("Position in the lesson"));
    m_speed->setToolTip(tr("Steps a second; + and − change it"));
    QSizePolicy policy = m_slider->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_slider->setSizePolicy(policy);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QAction* action : commands.transport())
        row->addWidget(buttonFor(action));
    row->addWidget(m_slider, 1);
    row->addWidget(m_speed);

    connect(m_slider, &QSlider::valueChanged, &lesson, &Lesson::seek);
    connect(m_speed, &QAbstractButton::clicked, this,
            [this] { m_lesson.setSpeed((m_lesson.speed() + 1) % Lesson::speedCount); });
    connect(&lesson, &Lesson::changed, this, &TransportBar::follow);
    follow();

    // The slider shows how far off the end is, which would give a hidden answer away.
    const auto followMode = [this, &session] { m_slider->setVisible(!session.isAnswerHidden()); };
    connect(&session, &Session::modeChanged, this, followMode);
    followMode();
}

void TransportBar::follow()
{
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, m_lesson.lastPosition());
    m_slider->setValue(m_lesson.position());
    m_speed->setText(tr("Speed %L1").arg(Lesson::stepsPerSecond(m_lesson.speed())));
}

} // namespace sudoku::ui
