#include "ui/lesson/comparison.h"

#include "core/words/method_words.h"
#include "ui/lesson/examples.h"
#include "ui/widgets/label.h"

#include <QGridLayout>

namespace sudoku::ui {

Comparison::Comparison(QWidget* parent)
    : QWidget(parent)
{
    setObjectName("comparison");
    auto* table = new QGridLayout(this);
    table->setContentsMargins({});
    table->setHorizontalSpacing(10);
    table->setVerticalSpacing(0);
    const auto add = [&](int row, int column, const QString& text, Label* label) {
        label->setText(text);
        label->setWordWrap(row == 0);
        table->addWidget(label, row, column, row == 0 ? Qt::AlignBottom : Qt::Alignment());
        return label;
    };
    const auto quiet = [this] { return new Label(this, &Theme::quietInk, 0.8); };
    const auto strong = [this] { return new Label(this, &Theme::ink, 1, QFont::DemiBold); };
    for (int column = 1; const QString& heading :
                         {tr("Valid puzzle"), tr("Solved board"), tr("Fools the sum"), tr("This board")})
        m_ownHeading = add(0, column++, heading, new Label(this, &Theme::ink, 0.9));
    for (int row = 2; const Method method : allMethods) {
        table->setRowStretch(row - 1, 1);
        add(row, 0, MethodWords::name(method), strong());
        add(row + 1, 0, MethodWords::question(method) + '\n' + MethodWords::memory(method), quiet());
        for (int column = 1; Result & result : m_results[static_cast<std::size_t>(method)]) {
            result = {add(row, column, {}, strong()), add(row + 1, column, {}, quiet())};
            result.detail->setAlignment(Qt::AlignTop);
            ++column;
        }
        row += 3;
    }
    table->setRowStretch(table->rowCount(), 1);
}

void Comparison::compare(const std::optional<Board>& own, bool hidden)
{
    const std::array<Board, columnCount> boards{Example::boardOf("example-a"), Example::boardOf("solved"),
                                                Example::boardOf("fools-the-sum"), own.value_or(Board())};
    m_ownHeading->setVisible(own.has_value());
    for (const Method method : allMethods) {
        const auto& results = m_results[static_cast<std::size_t>(method)];
        for (std::size_t column = 0; column < columnCount; ++column)
            showResult(results[column], method, boards[column], hidden);
        results.back().answer->setVisible(own.has_value());
        results.back().detail->setVisible(own.has_value());
    }
}

void Comparison::showResult(const Result& result, Method method, const Board& board, bool hidden)
{
    const Trace trace = run(method, board);
    const bool isWrong = !hidden && trace.answer != rightAnswer(method, board);
    const QString answer = (isWrong ? "✗ " : "✓ ") + (trace.answer ? tr("yes") : tr("no"));
    const QString detail = isWrong ? tr("WRONG") : tr("reads %1").arg(trace.cellsRead());
    result.answer->setText(hidden ? "?" : answer);
    result.detail->setText(hidden ? "?" : detail);
    result.answer->setInk(isWrong ? &Theme::bad : &Theme::ink);
    result.detail->setInk(isWrong ? &Theme::bad : &Theme::quietInk);
}

} // namespace sudoku::ui
