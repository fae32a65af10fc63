#include "ui/solving/slip_finder.h"

#include "core/rules/verdict.h"

#include <algorithm>

namespace sudoku::ui {

namespace {

void findFor(QPromise<SlipFindings>& promise, const DoubtedCopy& copy)
{
    SlipFindings findings{findSlips(copy.board, copy.pastTheEnd, [&] { return promise.isCanceled(); })};
    std::ranges::stable_partition(findings.slips, [&](const Slip& slip) {
        return slip.kind == Slip::OtherDigit
               && slip.repaired.at(slip.cell) == copy.secondReadings.at(slip.cell);
    });
    if (verdictOf(copy.board) != Verdict::Conflict && !promise.isCanceled()) {
        findings.dead = deadCells(copy.board);
        if (findings.slips.empty() && findings.dead.empty())
            findings.contradiction = contradictionIn(copy.board);
    }
    promise.addResult(std::move(findings));
}

} // namespace

void SlipFinder::ask(const std::optional<DoubtedCopy>& copy)
{
    if (std::exchange(m_asked, copy) == copy)
        return;
    m_task.cancel();
    if (copy) {
        m_task.start([copy = *copy](QPromise<SlipFindings>& promise) { findFor(promise, copy); },
                     [this](const SlipFindings& findings) {
                         m_findings = findings;
                         emit findingsChanged();
                     });
    }
    m_findings = {};
    emit findingsChanged();
}

} // namespace sudoku::ui
