#pragma once

#include "core/solver/slips.h"
#include "ui/session/background.h"

#include <QObject>

namespace sudoku::ui {

/// A board that may have been copied wrongly, with what else is known of how it came in.
struct DoubtedCopy {
    Board board;
    std::optional<Digit> pastTheEnd;
    Board secondReadings; ///< of a picture: a slip that gives a cell this digit is listed first

    bool operator==(const DoubtedCopy&) const = default;
};

struct SlipFindings {
    std::vector<Slip> slips;
    // If the board has no solution, though it has no duplicate:
    CellSet dead;
    CellSet contradiction; ///< if there is neither a slip nor a dead cell
};

/// Looks for slips in the background. Only the last copy asked about gets an answer.
class SlipFinder : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Returns at once. Pass nullopt to cancel.
    void ask(const std::optional<DoubtedCopy>& copy);

    /// Empty until they are known.
    const SlipFindings& findings() const { return m_findings; }
    /// Whether an answer is still to come.
    bool isWorking() const { return m_task.isRunning(); }

signals:
    void findingsChanged();

private:
    Task<SlipFindings> m_task;
    std::optional<DoubtedCopy> m_asked;
    SlipFindings m_findings;
};

} // namespace sudoku::ui
