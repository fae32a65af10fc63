#pragma once

#include "core/solver/slips.h"
#include "ui/session/background.h"

#include <QObject>

namespace sudoku::ui {

/// A board that may have been copied wrongly, with what else is known of how it came in.
struct SlipQuery {
    Board board;
    std::optional<Digit> pastTheEnd;
    Board secondReadings; ///< from a picture; a slip that gives a cell this digit is listed first

    bool operator==(const SlipQuery&) const = default;
};

struct SlipFindings {
    std::vector<Slip> slips;
    // These two are set if the board has no duplicate and yet no solution.
    CellSet dead;
    CellSet contradiction; ///< set only if there is neither a slip nor a dead cell
};

/// Looks for slips in the background. Only the latest request gets an answer.
class SlipFinder : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Starts a search, and returns at once. Pass nullopt to cancel.
    void ask(const std::optional<SlipQuery>& query);

    /// The findings are empty until the search has ended.
    const SlipFindings& findings() const { return m_findings; }
    /// Whether an answer is still to come.
    bool isWorking() const { return m_task.isRunning(); }

signals:
    void findingsChanged();

private:
    Task<SlipFindings> m_task;
    std::optional<SlipQuery> m_asked;
    SlipFindings m_findings;
};

} // namespace sudoku::ui
