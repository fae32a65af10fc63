#include "ui/lesson/lesson_views.h"

#include "ui/lesson/lesson.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/tr.h"

#include <QBoxLayout>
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

QWidget* createTransportBar(Lesson& lesson, const QList<QAction*>& commands, QWidget* parent)
{
    auto* bar = new QWidget(parent);
    auto* controls = new QWidget;
    auto* slider = new LargeSlider;
    auto* speed = new FlatButton({});
    slider->setObjectName("slider");
    slider->setAccessibleName(Tr::tr("Position in the lesson"));
    speed->setToolTip(Tr::tr("Steps a second; + and − change it"));
    for (QWidget* part : QWidgetList{controls, slider}) {
        QSizePolicy policy = part->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        part->setSizePolicy(policy);
    }
    (new QHBoxLayout(bar))->setContentsMargins({});
    bar->layout()->addWidget(controls);
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins({});
    for (QAction* command : commands)
        row->addWidget(buttonWhileEnabled(command));
    row->addWidget(slider, 1);
    row->addWidget(speed);

    QObject::connect(slider, &QSlider::valueChanged, &lesson, [&lesson](int value) {
        if (lesson.state().slide)
            lesson.showSlide(value);
        else
            lesson.seek(value);
    });
    QObject::connect(speed, &QAbstractButton::clicked, &lesson, [&lesson] {
        lesson.set(&Lesson::Settings::speed,
                   (lesson.settings().speed + 1) % int{Lesson::stepsPerSecond.size()});
    });
    QObject::connect(&lesson, &Lesson::changed, bar, [=, &lesson] {
        const QSignalBlocker blocker(slider);
        const std::optional<int> slide = lesson.state().slide;
        slider->setRange(0, slide ? static_cast<int>(lesson.slides().size()) - 1 : lesson.lastPosition());
        slider->setValue(slide.value_or(lesson.state().position));
        // The slider shows how far off a method's end is, which would give a hidden answer away.
        slider->setVisible(slide || !lesson.session().isAnswerHidden());
        speed->setVisible(!slide);
        speed->setText(Tr::tr("Speed %L1").arg(Lesson::stepsPerSecond[lesson.settings().speed]));
    });
    for (const auto change : {&Lesson::changed, &Lesson::controlsChanged})
        QObject::connect(&lesson, change, bar,
                         [=, &lesson] { controls->setVisible(lesson.showsControls()); });
    return bar;
}

} // namespace sudoku::ui
