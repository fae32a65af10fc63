#include "ui/lesson/comparison.h"

#include "core/words/method_words.h"
#include "ui/widgets/label.h"

#include <QGridLayout>

namespace sudoku::ui {

Comparison::Comparison(QWidget* parent)
    : QWidget(parent)
{
    setObjectName("comparison");
    auto* table = new QGridLayout(this);
    table->setContentsMargins(0, 14, 0, 0);
    table->setHorizontalSpacing(14);
    table->setVerticalSpacing(0);
    table->setColumnStretch(0, 3);
    for (int column = 1; column < 5; ++column)
        table->setColumnStretch(column, 1);
    const auto add = [&](int row, int column, const QString& text, Label* label) {
        label->setText(text);
        label->setWordWrap(row == 0 || column == 4);
        table->addWidget(label, row, column, row > 0 && column > 0 ? 2 : 1, 1);
        return label;
    };
    const auto quiet = [this] { return new Label(this, &Theme::quietInk, 0.85); };
    for (int column = 0; const QString& heading :
                         {tr("Method"), tr("Answer"), tr("Correct?"), tr("Cells read"), tr("Memory")})
        add(0, column++, heading, quiet());
    for (int row = 2; const Method method : allMethods) {
        table->setRowStretch(row - 1, 1);
        add(row, 0, MethodWords::name(method), new Label(this, &Theme::ink, 1, QFont::DemiBold));
        add(row + 1, 0, MethodWords::question(method), quiet());
        m_rows.push_back({add(row, 1, {}, new Label(this)), add(row, 2, {}, new Label(this)),
                          add(row, 3, {}, new Label(this))});
        add(row, 4, MethodWords::memory(method), quiet());
        row += 3;
    }
    table->setRowStretch(table->rowCount(), 3);
}

void Comparison::compare(const Board& board, bool hidden)
{
    for (const Method method : allMethods) {
        const Trace trace = run(method, board);
        const bool right = trace.answer == rightAnswer(method, board);
        const Row& row = m_rows[static_cast<std::size_t>(method)];
        const auto show = [hidden](Label* label, const QString& text) {
            label->setText(hidden ? "?" : text);
        };
        show(row.answer, trace.answer ? tr("yes") : tr("no"));
        show(row.right, right ? tr("right") : tr("WRONG"));
        show(row.cellsRead, QString::number(trace.cellsRead()));
        row.right->setInk(right || hidden ? &Theme::ink : &Theme::bad);
    }
}

} // namespace sudoku::ui
