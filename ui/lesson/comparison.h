#pragma once

#include "core/methods/method.h"

#include <QWidget>

namespace sudoku::ui {

class Label;

/// Compares every method on three boards at once: a valid puzzle, a solved board, and one that fools the sum.
/// On any one of them alone, a wrong method could look best. A further column may show the board on show.
class Comparison : public QWidget
{
    Q_OBJECT

public:
    explicit Comparison(QWidget* parent = nullptr);

    /// With `hidden`, everything that depends on a board shows as a question mark.
    void compare(const std::optional<Board>& own, bool hidden);

private:
    struct Result {
        Label* answer;
        Label* detail;
    };

    static constexpr std::size_t columnCount = 4;

    static void showResult(const Result& result, Method method, const Board& board, bool hidden);

    Label* m_ownHeading = nullptr;
    std::array<std::array<Result, columnCount>, allMethods.size()> m_results{};
};

} // namespace sudoku::ui
