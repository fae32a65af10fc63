#include "core/trial/diagnosis.h"

#include "core/rules/conflicts.h"
#include "core/trial/bugs.h"
#include "core/words/board_words.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace sudoku {

namespace {

using Answers = std::vector<TrialAnswer>;

/// Fewer boards than this could be wrong by chance.
constexpr std::ptrdiff_t fewestForAPattern = 3;

std::vector<Repeat> repeatsOf(const TrialBoard& board)
{
    std::vector<Repeat> repeats;
    for (const Unit unit : allUnits) {
        const std::array<int, 9> numbers = board.numbersOf(unit);
        const auto firstEmpty = std::ranges::find(numbers, 0) - numbers.begin();
        for (int second = 1; second < 9; ++second) {
            for (int first = 0; first < second; ++first) {
                if (const int number = numbers[first]; number != 0 && number == numbers[second])
                    repeats.push_back({unit, first, second, number, std::ranges::count(numbers, number),
                                       firstEmpty < second});
            }
        }
    }
    std::set<UnitKind> broken;
    for (const Repeat& repeat : repeats)
        broken.insert(repeat.unit.kind);
    for (Repeat& repeat : repeats)
        repeat.everyKindIsBroken = broken.size() == 3;
    return repeats;
}

/// A board that deserves a no, with all that is wrong with it.
struct Faulty {
    bool isMissed = false;
    std::vector<Repeat> repeats;
    std::vector<int> strays; ///< the numbers out of range

    bool isHiddenBy(const std::vector<BlindSpot>& spots) const
    {
        const auto isOverlooked = [&](const Repeat& repeat) {
            return std::ranges::any_of(spots, [&](const BlindSpot& spot) { return spot.overlooks(repeat); });
        };
        const auto isAccepted = [&](int number) {
            return std::ranges::count(spots, std::optional(number), &BlindSpot::accepted) > 0;
        };
        return std::ranges::all_of(repeats, isOverlooked) && std::ranges::all_of(strays, isAccepted);
    }
};

/// Counts the boards that the blind spots together would miss. Returns -1 if the validator caught one.
std::ptrdiff_t missesExplainedBy(const std::vector<BlindSpot>& spots, const std::vector<Faulty>& boards)
{
    std::ptrdiff_t count = 0;
    for (const Faulty& board : boards) {
        if (!board.isHiddenBy(spots))
            continue;
        if (!board.isMissed)
            return -1;
        ++count;
    }
    return count;
}

/// Greedily takes the candidates that explain most. Returns none unless they explain all the misses.
std::vector<BlindSpot> explanation(const std::vector<Faulty>& boards,
                                   const std::vector<BlindSpot>& candidates)
{
    std::vector<BlindSpot> taken;
    while (missesExplainedBy(taken, boards) < std::ranges::count_if(boards, &Faulty::isMissed)) {
        const auto explainedWith = [&](const BlindSpot& spot) {
            std::vector<BlindSpot> more = taken;
            more.push_back(spot);
            // Enough single cells can be made to fit any misses at all.
            return spot.isOneCell && !taken.empty() ? -1 : missesExplainedBy(more, boards);
        };
        const BlindSpot& best = *std::ranges::max_element(candidates, {}, explainedWith);
        if (explainedWith(best) < missesExplainedBy(taken, boards) + fewestForAPattern)
            return {};
        taken.push_back(best);
    }
    return taken;
}

std::vector<BlindSpot> blindSpotsIn(TrialQuestion question, const Answers& answers)
{
    std::vector<Faulty> boards;
    for (const auto& [board, given] : answers) {
        if (board.answer)
            continue;
        boards.push_back({given, repeatsOf(board)});
        std::ranges::copy_if(board.numbers, std::back_inserter(boards.back().strays), [&](int number) {
            return number > 9 || number < (question == TrialQuestion::Solved ? 1 : 0);
        });
    }
    if (std::ranges::count_if(boards, &Faulty::isMissed) < fewestForAPattern)
        return {};
    const std::vector<BlindSpot> all = Bugs::blindSpots();
    std::vector<BlindSpot> wholeUnits = all;
    std::erase_if(wholeUnits, [](const BlindSpot& spot) { return spot.units.empty(); });
    for (const std::vector<BlindSpot>& candidates : {wholeUnits, all}) {
        if (std::vector<BlindSpot> taken = explanation(boards, candidates); !taken.empty())
            return taken;
    }
    // With no full explanation, one kind of unit may still be the only one that reveals each miss.
    const std::array sentences{Bugs::tr("It misses some duplicates, and all of them are in rows."),
                               Bugs::tr("It misses some duplicates, and all of them are in columns."),
                               Bugs::tr("It misses some duplicates, and all of them are in boxes.")};
    for (std::size_t kind = 0; kind < sentences.size(); ++kind) {
        if (std::ranges::all_of(boards, [&](const Faulty& board) {
                return !board.isMissed || board.isHiddenBy({all[kind]});
            }))
            return {{sentences[kind]}};
    }
    return {};
}

/// Returns the one sentence for all the single units among `spots`, or an empty text.
QString sentenceOnUnits(const std::vector<BlindSpot>& spots)
{
    QStringList missed;
    QStringList checked;
    for (const Unit unit : allUnits) {
        const auto missesIt = [&](const BlindSpot& spot) { return std::ranges::count(spot.units, unit) > 0; };
        if (std::ranges::count(spots, std::vector{unit}, &BlindSpot::units) > 0)
            missed << BoardWords::unit(unit);
        else if (std::ranges::none_of(spots, missesIt))
            checked << BoardWords::unit(unit);
    }
    if (missed.size() > checked.size() && !checked.isEmpty())
        return Bugs::tr("It finds duplicates only in %1.").arg(BoardWords::list(checked));
    return missed.isEmpty() ? QString()
                            : Bugs::tr("It misses every duplicate in %1.").arg(BoardWords::list(missed));
}

/// Whether the validator accepts every full board whose sums are all 45, and refuses several on which a row,
/// a column and a box sum to more.
bool seemsToSum(const Answers& answers)
{
    std::ptrdiff_t fooled = 0;
    std::ptrdiff_t caught = 0;
    for (const TrialAnswer& answer : answers) {
        const TrialBoard& board = answer.board;
        if (board.answer || board.filledCount() < cellCount)
            continue;
        const auto tooLarge =
            std::ranges::count_if(allUnits, [&](Unit unit) { return board.sumOf(unit) > 45; });
        if (board.sumsAre45() && board.board()) {
            if (!answer.given)
                return false;
            ++fooled;
        } else if (tooLarge == 3 && !answer.given) {
            ++caught;
        }
    }
    return fooled >= fewestForAPattern && caught >= fewestForAPattern;
}

} // namespace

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

QStringList diagnose(TrialQuestion question, const std::vector<TrialAnswer>& answers)
{
    const auto count = [&](bool right, bool given) {
        return std::ranges::count_if(answers, [&](const TrialAnswer& answer) {
            return answer.board.answer == right && answer.given == given;
        });
    };
    const auto misses = count(false, true);
    const auto alarms = count(true, false);
    if (count(true, true) + alarms < fewestForAPattern || count(false, false) + misses < fewestForAPattern)
        return {};
    if (count(false, false) + alarms == 0)
        return {Bugs::tr("It says yes to every board.")};
    if (count(true, true) + misses == 0)
        return {Bugs::tr("It says no to every board.")};
    if (misses + alarms == std::ssize(answers))
        return {Bugs::tr("It has yes and no the wrong way round.")};

    const std::vector<BlindSpot> spots = blindSpotsIn(question, answers);
    QStringList sentences;
    std::ranges::transform(spots, std::back_inserter(sentences), &BlindSpot::sentence);
    if (spots.empty() && seemsToSum(answers))
        sentences << Bugs::tr(
            "It seems to add up the digits: boards with duplicates pass if every sum is 45.");
    // False alarms show a bug only if some good boards were refused and some were accepted.
    for (const FalseAlarm& alarm : Bugs::falseAlarms()) {
        const auto isPredicted = [&](const TrialAnswer& one) {
            return !one.board.answer || one.given != alarm.isRaisedBy(one.board);
        };
        if (alarms > 0 && count(true, true) > 0 && std::ranges::all_of(answers, isPredicted)) {
            sentences << alarm.sentence;
            break;
        }
    }
    sentences << sentenceOnUnits(spots);
    sentences.removeAll({});
    return sentences;
}

} // namespace sudoku
