#pragma once

#include "core/methods/method.h"
#include "ui/grid/highlights.h"
#include "ui/lesson/guide.h"
#include "ui/lesson/listing.h"

#include <QObject>
#include <QTimer>

namespace sudoku::ui {

/// Replays the steps of a method on a board. All that is shown follows from the position, so going back is
/// free.
class Lesson : public QObject
{
    Q_OBJECT

public:
    /// Position 0 is the idea and 1 to N are the steps. The answer follows, and then, if it is wrong, the
    /// truth.
    enum class Phase { Idea, Step, Answer, Truth };

    static constexpr int speedCount = 5;

    explicit Lesson(QObject* parent = nullptr);

    /// This and setMethod() go back to the start.
    void setBoard(const Board& board);
    void setMethod(Method method);

    /// While the board equals Example::fooled(solved), the cells that differ from `solved` are marked.
    void setBoardBeforeFooling(const Board& solved) { m_boardBeforeFooling = solved; }
    void setLanguage(CodeLanguage language);
    void setCountsFromZero(bool fromZero);
    /// Goes to the slide's position. The board and the method must be the slide's already.
    void setSlide(const std::optional<Slide>& slide);
    /// Returns the guided lesson's slide, or null if there is none or the teacher has moved away from it.
    const Slide* slide() const;
    bool hidesBox() const { return slide() && slide()->hidesBox; }
    const Reading* reading() const { return slide() && slide()->reading ? &*slide()->reading : nullptr; }

    CodeLanguage language() const { return m_language; }
    const Listing& listing() const;
    /// Returns the indices of the listing's lines to mark, in ascending order.
    QList<int> currentLines() const;
    /// Returns the variables to show under the listing.
    QStringList values() const;
    const Board& board() const { return m_board; }
    Method method() const { return m_method; }
    const Trace& trace() const { return m_trace; }

    int position() const { return m_position; }
    int answerPosition() const { return static_cast<int>(m_trace.steps.size()) + 1; }
    int lastPosition() const;
    Phase phase() const;

    /// The number of steps that have been done.
    int stepsDone() const { return std::min(m_position, answerPosition() - 1); }
    /// Returns the current step, or the last one once all are done. Returns null at the start.
    const Step* step() const { return m_position == 0 ? nullptr : &m_trace.steps[stepsDone() - 1]; }

    /// Whether the method gave up at once, because its question is "solved?" and the board is not full.
    bool stoppedForLackOfDigits() const;

    QString sentence() const;
    Highlights spotlight(bool answerHidden) const;

    /// Goes to `position`, and pauses playback.
    void seek(int position);
    /// Goes to the first step of the next row, column or box.
    void seekNextUnit();

    bool isPlaying() const { return m_player.isActive(); }
    void setPlaying(bool playing);
    int speed() const { return m_speed; }
    /// `speed` counts from 0, which is the slowest.
    void setSpeed(int speed);
    static double stepsPerSecond(int speed);

signals:
    void changed();

private:
    void restart();
    int firstNumber() const;
    Highlights spotlightOnStep() const;
    void markDuplicates(Highlights& highlights) const;
    void markForSlide(Highlights& highlights) const;
    bool hasAnsweredYes() const { return phase() >= Phase::Answer && m_trace.answer; }

    Board m_board;
    Method m_method = Method::Passes;
    Trace m_trace;
    Board m_boardBeforeFooling;
    CodeLanguage m_language = CodeLanguage::C;
    /// One for each Listing::Part. Each is read when it is first shown, to keep the start quick.
    mutable std::array<std::optional<Listing>, 2> m_listings;
    bool m_countsFromZero = true;
    std::optional<Slide> m_slide;
    Board m_boardOfSlide;
    int m_position = 0;
    int m_speed = 0;
    QTimer m_player;
};

} // namespace sudoku::ui
