#include "ui/solving/slip_finder.h"

#include "core/rules/verdict.h"

#include <algorithm>

namespace sudoku::ui {

namespace {

void findFor(QPromise<SlipFindings>& promise, const SlipQuery& query)
{
    SlipFindings findings{findSlips(query.board, query.pastTheEnd, [&] { return promise.isCanceled(); })};
    std::ranges::stable_partition(findings.slips, [&](const Slip& slip) {
        return slip.kind == Slip::OtherDigit
               && slip.repaired.at(slip.cell) == query.secondReadings.at(slip.cell);
    });
    if (verdictOf(query.board) != Verdict::Conflict && !promise.isCanceled()) {
        findings.dead = deadCells(query.board);
        if (findings.slips.empty() && findings.dead.empty())
            findings.contradiction = contradictionIn(query.board);
    }
    promise.addResult(std::move(findings));
}

} // namespace

void SlipFinder::ask(const std::optional<SlipQuery>& query)
{
    if (std::exchange(m_asked, query) == query)
        return;
    m_task.cancel();
    if (query) {
        m_task.start([query = *query](QPromise<SlipFindings>& promise) { findFor(promise, query); },
                     [this](const SlipFindings& findings) {
                         m_findings = findings;
                         emit findingsChanged();
                     });
    }
    m_findings = {};
    emit findingsChanged();
}

} // namespace sudoku::ui
