#pragma once

#include "ui/lesson/listing.h"
#include "ui/lesson/slides.h"
#include "ui/session/session.h"

#include <QTimer>

namespace sudoku::ui {

/// The one owner of a lesson's state. It replays the steps of a method on the board on show. All that is
/// shown follows from the state, so going back is free, and the actions only mirror it.
class Lesson : public QObject
{
    Q_OBJECT

public:
    enum class View { Steps, Comparison };
    /// Position 0 is the idea and 1 to N are the steps. The answer follows, and then, if it is wrong, the
    /// truth.
    enum class Phase { Idea, Step, Answer, Truth };

    struct State {
        Method method = Method::Passes;
        int position = 0;
        View view = View::Steps;
        std::optional<int> slide; ///< in the guided lesson; it stays while the teacher tries something else
    };

    /// How it is shown. These are the teacher's, and no slide changes them.
    struct Settings {
        CodeLanguage language = CodeLanguage::C;
        bool countsFromZero = true;
        int speed = 1; ///< an index into stepsPerSecond
    };
    static constexpr std::array stepsPerSecond{0.5, 1.0, 3.0, 10.0, 30.0};

    explicit Lesson(Session& session);

    Session& session() const { return m_session; }
    const State& state() const { return m_state; }
    const Settings& settings() const { return m_settings; }
    bool isOn() const { return m_session.mode() == Mode::Lesson; }
    bool isComparing() const { return m_state.view == View::Comparison; }
    bool isPlaying() const { return m_player.isActive(); }
    /// While presenting, buttons show only for a few seconds after the mouse has moved.
    bool showsControls() const { return !m_session.isPresenting() || m_controls.isActive(); }

    const QList<Slide>& slides() const { return m_slides; }
    /// Returns the guided lesson's slide, or null if there is none or the teacher has moved away from it.
    const Slide* slide() const;
    const Board& board() const { return m_session.active().board(); }
    /// The solved board that the sum was last fooled on.
    const Board& boardBeforeFooling() const { return m_boardBeforeFooling; }
    const Trace& trace() const { return m_trace; }
    int answerPosition() const { return static_cast<int>(m_trace.steps.size()) + 1; }
    int lastPosition() const;
    Phase phase() const;
    int stepsDone() const { return std::min(m_state.position, answerPosition() - 1); }
    /// Returns the current step, or the last one once all are done. Returns null at the start.
    const Step* step() const { return stepsDone() == 0 ? nullptr : &m_trace.steps[stepsDone() - 1]; }
    /// Whether the method gave up at once, because its question is "solved?" and the board is not full.
    bool stoppedForLackOfDigits() const;

    /// Resumes at the slide where it was left, unless that was the last.
    void startGuide();
    /// From the guided lesson, the teacher goes on by hand with the slide's board and method.
    void startByHand();
    void showSlide(int index);
    void choose(Method method, View view = View::Steps);
    void foolTheSum();
    void seek(int position);
    /// Goes to the first step of the next row, column or box.
    void seekNextUnit();
    /// These two are all that a clicker has. They turn the slides, or else step.
    void forward();
    void back();
    void setPlaying(bool playing);
    void showControlsForAWhile();

    /// Changes one of the settings.
    template <typename Value>
    void set(Value Settings::* setting, Value value)
    {
        m_settings.*setting = value;
        onSettingsChanged();
    }

signals:
    /// The state or the settings have changed; or the session's mode, or whether it presents or hides the
    /// answer.
    void changed();
    /// The result of showsControls() has changed by itself.
    void controlsChanged();

private:
    /// Every change of the state goes through here. It pauses playback, unless `plays`.
    void go(State state, bool plays = false);
    void onModeChanged();
    void onBoardChanged();
    void onSettingsChanged();

    Session& m_session;
    State m_state;
    Settings m_settings;
    Trace m_trace;
    QList<Slide> m_slides;
    int m_slideToResume = 0;
    Board m_boardBeforeFooling;
    QTimer m_player;
    QTimer m_controls;
};

} // namespace sudoku::ui
