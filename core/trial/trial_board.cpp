#include "core/trial/trial_board.h"

#include "core/methods/fool_the_sum.h"
#include "core/rules/conflicts.h"
#include "core/rules/verdict.h"

#include <algorithm>
#include <numeric>
#include <random>
#include <set>

namespace sudoku {

namespace {

std::string nameOf(Cell cell)
{
    return {'r', static_cast<char>('1' + cell.row()), 'c', static_cast<char>('1' + cell.column())};
}

std::string nameOf(UnitKind kind)
{
    return std::array{"row", "column", "box"}[static_cast<std::size_t>(kind)];
}

/// Returns the cell at place `k` of a unit, and one that shares only that unit with it. Over the units of a
/// kind, every such pair of places comes up.
std::pair<Cell, Cell> pairIn(Unit unit, int k)
{
    const int shift = unit.kind == UnitKind::Box ? 1 + unit.index % 2 : unit.index % 3;
    return {unit.cells()[k], unit.cells()[(k / 3 + 1) % 3 * 3 + (k + shift) % 3]};
}

template <typename Test>
Board keeping(Board board, Test test)
{
    for (const Cell cell : allCells) {
        if (!test(cell))
            board.set(cell, std::nullopt);
    }
    return board;
}

Board withDigitAt(int digit, std::initializer_list<Cell> cells, Board board = {})
{
    for (const Cell cell : cells)
        board.set(cell, Digit(digit));
    return board;
}

/// Puts `other` at `start`, and trades the two digits along the chain that keeps every row and column whole.
Board withDigitsTraded(const Board& solved, Cell start, Digit other)
{
    const auto placeOf = [&](Digit digit, Unit unit) {
        return std::ranges::max(unit.cells(), {}, [&](Cell cell) { return solved.at(cell) == digit; });
    };
    const Digit digit = *solved.at(start);
    Board board = solved;
    Cell cell = start;
    do {
        const Cell partner = placeOf(other, {UnitKind::Row, cell.row()});
        board.set(cell, other);
        board.set(partner, digit);
        cell = placeOf(digit, {UnitKind::Column, partner.column()});
    } while (cell != start);
    return board;
}

struct TrialMaker {
    TrialQuestion question;
    std::mt19937 random{81};
    std::vector<TrialBoard> boards;

    std::vector<TrialBoard> make(bool thorough)
    {
        for (int count = 0; count < (question == TrialQuestion::Solved ? 20 : 3); ++count)
            add("solved", solvedBoard());
        if (question == TrialQuestion::Valid) {
            addFalseAlarmBoards();
            addPlantedPairs();
        } else {
            addSwaps();
            addLatinSquares();
            addNumbersOutOfRange();
        }
        addFullBoardsWithDuplicates();
        if (thorough)
            addEveryPair();
        return boards;
    }

    /// The standard fixes the engine's output but not its distributions or its shuffle, so neither is used.
    int below(int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); }

    template <std::size_t Size>
    std::array<int, Size> permutation()
    {
        std::array<int, Size> order{};
        std::iota(order.begin(), order.end(), 0);
        for (int last = Size - 1; last > 0; --last)
            std::swap(order[last], order[below(last + 1)]);
        return order;
    }

    /// An order of the rows, or of the columns, that keeps each in its group of three.
    std::array<int, 9> lineOrder()
    {
        std::array<int, 9> lines{};
        for (int at = 0; const int group : permutation<3>()) {
            for (const int line : permutation<3>())
                lines[at++] = 3 * group + line;
        }
        return lines;
    }

    Board solvedBoard()
    {
        static const Board seed = *Board::fromLine(
            "534678912672195348198342567859761423426853791713924856961537284287419635345286179");
        const auto rows = lineOrder();
        const auto columns = lineOrder();
        const auto digits = permutation<9>();
        Board board;
        for (const Cell cell : allCells)
            board.set(cell,
                      allDigits[digits[seed.at({rows[cell.row()], columns[cell.column()]})->value() - 1]]);
        return board;
    }

    Board solvedBoardWith(Cell cell, Digit digit)
    {
        Board board = solvedBoard();
        while (board.at(cell) != digit)
            board = solvedBoard();
        return board;
    }

    /// Makes a board whose only duplicate is at `a` and `b`. How full it is varies, to expose different bugs.
    Board planted(Cell a, Cell b, Digit digit)
    {
        const Board solved = solvedBoardWith(a, digit);
        const int percent = std::array{12, 45, 100}[below(3)];
        const Board others = keeping(solved, [&](Cell cell) {
            return below(100) < percent && (solved.at(cell) != digit || !cell.sees(b));
        });
        return withDigitAt(digit.value(), {a, b}, others);
    }

    TrialBoard& add(const std::string& kind, const Board& board)
    {
        const Verdict verdict = verdictOf(board);
        const std::string number = std::to_string(10001 + boards.size()).substr(1);
        boards.push_back(
            {number + '-' + kind,
             {},
             question == TrialQuestion::Valid ? verdict != Verdict::Conflict : verdict == Verdict::Solved});
        std::ranges::copy(board.values(), boards.back().numbers.begin());
        return boards.back();
    }

    /// Adds valid boards on which a wrong validator sees a duplicate.
    void addFalseAlarmBoards()
    {
        add("empty", {});
        add("one-digit", withDigitAt(1, {{4, 4}}));
        const Board solved = solvedBoard();
        add("one-row", keeping(solved, [](Cell cell) { return cell.row() == 0; }));
        add("one-box", keeping(solved, [](Cell cell) { return cell.box() == 8; }));
        for (const Cell gap : {allCells.front(), allCells.back()})
            add("one-empty-cell", keeping(solvedBoard(), [&](Cell cell) { return cell != gap; }));
        add("one-empty-cell-in-each-unit",
            keeping(solved, [&](Cell cell) { return solved.at(cell) != Digit(9); }));
        for (const Digit digit : allDigits)
            add("only-" + std::to_string(digit.value()) + "s",
                keeping(solved, [&](Cell cell) { return solved.at(cell) == digit; }));
        add("twice-on-a-diagonal", withDigitAt(4, {{1, 1}, {7, 7}}));
        add("twice-on-a-diagonal", withDigitAt(6, {{0, 8}, {5, 3}}));
        add("twice-mirrored", withDigitAt(2, {{1, 4}, {4, 1}}));
        add("twice-across-a-line-end", withDigitAt(7, {{3, 8}, {4, 0}}));
        add("twice-across-a-box-corner", withDigitAt(3, {{2, 5}, {3, 6}}));
        add("twice-in-one-band", withDigitAt(8, {{6, 1}, {7, 4}}));
        add("twice-in-one-stack", withDigitAt(5, {{1, 6}, {4, 7}}));
        for (const int percent : {25, 40, 70})
            add("puzzle", keeping(solvedBoard(), [&](Cell) { return below(100) < percent; }));
        // Row 1 lacks only one digit, and column 9 already has it.
        const Board nearlyARow =
            keeping(solved, [](Cell cell) { return cell.row() == 0 && cell.column() < 8; });
        add("dead-end", withDigitAt(solved.at({0, 8})->value(), {{5, 8}}, nearlyARow));
    }

    /// Each unit has each digit twice on one board, and each cell takes part in six.
    void addPlantedPairs()
    {
        for (const Unit unit : allUnits) {
            for (int k = 0; k < 9; ++k) {
                const auto [a, b] = pairIn(unit, k);
                const Digit digit = allDigits[(k + unit.index + 3 * static_cast<int>(unit.kind)) % 9];
                add(nameOf(unit.kind) + '-' + nameOf(a) + '-' + nameOf(b), planted(a, b, digit));
            }
        }
        add("three-in-a-row", withDigitAt(6, {{1, 0}, {1, 4}, {1, 8}}));
        add("three-in-a-column", withDigitAt(2, {{0, 7}, {4, 7}, {8, 7}}));
        add("three-in-a-box", withDigitAt(9, {{3, 3}, {4, 4}, {5, 5}}));
        add("two-duplicates", withDigitAt(1, {{0, 0}, {0, 5}}, withDigitAt(8, {{6, 2}, {6, 7}})));
    }

    /// Adds full boards that break only rows, only columns or only boxes.
    void addSwaps()
    {
        for (const Cell a : allCells) {
            const bool inRow = a.index() % 2 == 0;
            const auto next = [](int line) { return line / 3 * 3 + (line + 1) % 3; };
            const Cell b = inRow ? Cell(a.row(), next(a.column())) : Cell(next(a.row()), a.column());
            Board::Values values = solvedBoard().values();
            std::swap(values[a.index()], values[b.index()]);
            add("swap-" + nameOf(a) + '-' + nameOf(b), Board(values));
        }
        for (int line = 0; line < 18; ++line) {
            const auto cellsOfLine = [&](int index) {
                return Unit{line < 9 ? UnitKind::Row : UnitKind::Column, index % 9}.cells();
            };
            Board::Values values = solvedBoard().values();
            for (int k = 0; k < 9; ++k)
                std::swap(values[cellsOfLine(line)[k].index()], values[cellsOfLine(line + 3)[k].index()]);
            add("lines-swapped", Board(values));
        }
    }

    /// Adds full boards whose rows and columns are right. Each has a different small set of broken boxes.
    void addLatinSquares()
    {
        std::set<std::set<int>> seen;
        for (int round = 0; round < 1500; ++round) {
            const Board board =
                withDigitsTraded(solvedBoard(), allCells[below(cellCount)], allDigits[below(9)]);
            std::set<int> broken;
            for (const Conflict& conflict : findConflicts(board))
                broken.insert(conflict.unit.index);
            if (!broken.empty() && broken.size() <= 6 && seen.insert(broken).second)
                add("latin-square", board);
        }
    }

    /// Adds boards that have a number out of range, but no duplicate.
    void addNumbersOutOfRange()
    {
        constexpr std::array outside{0, 10, -1};
        for (const Cell cell : allCells) {
            TrialBoard& trial = add("out-of-range-" + nameOf(cell), solvedBoard());
            trial.numbers[cell.index()] = outside[(cell.row() + cell.column()) % 3];
            trial.answer = false;
        }
        for (const auto& [least, most] : {std::pair{0, 9}, {1, 10}, {0, 10}}) {
            TrialBoard& trial = add("out-of-range", solvedBoard());
            std::ranges::replace(trial.numbers, 1, least);
            std::ranges::replace(trial.numbers, 9, most);
            trial.answer = false;
        }
    }

    void addFullBoardsWithDuplicates()
    {
        for (const Cell cell : {Cell(0, 0), Cell(4, 5), Cell(8, 8)})
            add("one-wrong-" + nameOf(cell), withDigitAt(7, {cell}, solvedBoardWith(cell, Digit(2))));
        Board::Values values{};
        std::ranges::transform(allCells, values.begin(),
                               [](Cell cell) { return (cell.row() + cell.column()) % 9 + 1; });
        add("latin-square", Board(values));
        values.fill(5);
        add("all-fives", Board(values));
        for (int count = 0; count < 4; ++count)
            add("fools-the-sum", foolTheSum(solvedBoard()).value_or(Board(values)));
    }

    void addEveryPair()
    {
        for (const Cell a : allCells) {
            for (const Cell b : allCells) {
                if (b <= a || !a.sees(b))
                    continue;
                const Digit digit = allDigits[boards.size() % 9];
                add("pair-" + nameOf(a) + '-' + nameOf(b),
                    question == TrialQuestion::Valid
                        ? planted(a, b, digit)
                        : withDigitAt(digit.value(), {b}, solvedBoardWith(a, digit)));
            }
        }
    }
};

} // namespace

int TrialBoard::filledCount() const
{
    return cellCount - static_cast<int>(std::ranges::count(numbers, 0));
}

std::array<int, 9> TrialBoard::numbersOf(Unit unit) const
{
    std::array<int, 9> nine{};
    std::ranges::transform(unit.cells(), nine.begin(), [this](Cell cell) { return at(cell); });
    return nine;
}

int TrialBoard::sumOf(Unit unit) const
{
    const std::array<int, 9> nine = numbersOf(unit);
    return std::reduce(nine.begin(), nine.end());
}

bool TrialBoard::sumsAre45() const
{
    return std::ranges::all_of(allUnits, [this](Unit unit) { return sumOf(unit) == 45; });
}

std::optional<Board> TrialBoard::board() const
{
    if (std::ranges::any_of(numbers, [](int number) { return number < 0 || number > 9; }))
        return std::nullopt;
    Board::Values values{};
    std::ranges::transform(numbers, values.begin(),
                           [](int number) { return static_cast<std::uint8_t>(number); });
    return Board(values);
}

std::vector<TrialBoard> trialBoards(TrialQuestion question, bool thorough)
{
    return TrialMaker{question}.make(thorough);
}

} // namespace sudoku
