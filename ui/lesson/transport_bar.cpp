#include "ui/lesson/transport_bar.h"

#include "ui/lesson/projector.h"
#include "ui/session/session.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/theme.h"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QSlider>

namespace sudoku::ui {

namespace {

/// A slider that grows with the font. A native one stays a few pixels thick on any screen.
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

TransportBar::TransportBar(const Session& session, const Projector& projector, Lesson& lesson, Guide& guide,
                           const LessonCommands& commands, QWidget* parent)
    : QWidget(parent)
    , m_session(session)
    , m_projector(projector)
    , m_lesson(lesson)
    , m_guide(guide)
    , m_controls(new QWidget)
    , m_slider(new LargeSlider)
    , m_speed(new FlatButton({}))
{
    m_slider->setObjectName("slider");
    m_slider->setAccessibleName(tr("Position in the lesson"));
    m_speed->setToolTip(tr("Steps a second; + and − change it"));
    for (QWidget* part : QList<QWidget*>{m_controls, m_slider}) {
        QSizePolicy policy = part->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        part->setSizePolicy(policy);
    }

    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(m_controls);
    auto* row = new QHBoxLayout(m_controls);
    row->setContentsMargins({});
    for (QAction* action : commands.transport()) {
        FlatButton* button = buttonFor(action);
        row->addWidget(button);
        if (!commands.isBackOrStep(action))
            m_hiddenWhenGuided << button;
    }
    m_hiddenWhenGuided << m_speed;
    row->addWidget(m_slider, 1);
    row->addWidget(m_speed);

    connect(m_slider, &QSlider::valueChanged, this, [this](int value) {
        if (m_guide.slide())
            m_guide.seek(value);
        else
            m_lesson.seek(value);
    });
    connect(m_speed, &QAbstractButton::clicked, this,
            [this] { m_lesson.setSpeed((m_lesson.speed() + 1) % Lesson::speedCount); });
    connect(&lesson, &Lesson::changed, this, &TransportBar::refresh);
    connect(&projector, &Projector::changed, this, &TransportBar::refresh);
    refresh();
}

void TransportBar::refresh()
{
    const QSignalBlocker blocker(m_slider);
    const bool isGuided = m_guide.slide() != nullptr;
    m_controls->setVisible(m_projector.showsControls());
    m_slider->setRange(0, isGuided ? m_guide.size() - 1 : m_lesson.lastPosition());
    m_slider->setValue(isGuided ? m_guide.index() : m_lesson.position());
    // The slider shows how far off a method's end is, which would give a hidden answer away.
    m_slider->setVisible(isGuided || !m_session.isAnswerHidden());
    for (QWidget* widget : std::as_const(m_hiddenWhenGuided))
        widget->setVisible(!isGuided);
    m_speed->setText(tr("Speed %L1").arg(Lesson::stepsPerSecond(m_lesson.speed())));
}

} // namespace sudoku::ui
