#include "ui/solving/slip_finder.h"

namespace sudoku::ui {

void SlipFinder::ask(const std::optional<Copy>& copy)
{
    if (std::exchange(m_asked, copy) == copy)
        return;
    m_task.cancel();
    if (copy) {
        m_task.start(
            [copy = *copy](QPromise<CopyReview>& promise) {
                promise.addResult(reviewOf(copy, [&] { return promise.isCanceled(); }));
            },
            [this](const CopyReview& findings) {
                m_findings = findings;
                emit findingsChanged();
            });
    }
    m_findings = {};
    emit findingsChanged();
}

} // namespace sudoku::ui
