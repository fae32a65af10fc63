#include "core/trial/score.h"

#include "core/rules/conflicts.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace sudoku {

std::optional<Fault> faultOf(TrialQuestion question, const TrialBoard& board)
{
    if (board.answer)
        return std::nullopt;
    const std::vector<Conflict> conflicts = findConflicts(board.board().value_or(Board()));
    if (conflicts.empty())
        return Fault::Range;
    // Conflicts come as rows, then columns, then boxes.
    if (const UnitKind kind = conflicts.front().unit.kind; kind == conflicts.back().unit.kind)
        return std::array{Fault::Rows, Fault::Columns, Fault::Boxes}[static_cast<std::size_t>(kind)];
    return question == TrialQuestion::Solved && board.sumsAre45() ? std::optional(Fault::Sums) : std::nullopt;
}

int scoreOf(TrialQuestion question, const std::vector<TrialAnswer>& answers)
{
    const auto isRight = [](const TrialAnswer& answer) { return answer.given == answer.board.answer; };
    std::map<std::optional<Fault>, std::vector<double>> marks; // the boards whose answer is yes have no fault
    for (const TrialAnswer& answer : answers) {
        if (const std::optional<Fault> fault = faultOf(question, answer.board); fault || answer.board.answer)
            marks[fault].push_back(isRight(answer) ? 1 : 0);
    }
    const auto faults = static_cast<double>(marks.size() - marks.count(std::nullopt));
    double score = -1;
    for (const auto& [fault, some] : marks)
        score +=
            std::reduce(some.begin(), some.end()) / static_cast<double>(some.size()) / (fault ? faults : 1);
    return std::clamp(static_cast<int>(std::lround(100 * score)), 0,
                      std::ranges::all_of(answers, isRight) ? 100 : 99);
}

} // namespace sudoku
