#include "ui/lesson/lesson_views.h"

#include "core/words/method_words.h"
#include "ui/lesson/examples.h"
#include "ui/lesson/lesson.h"
#include "ui/widgets/label.h"
#include "ui/widgets/tr.h"

#include <QGridLayout>

namespace sudoku::ui {

namespace {

/// A method's answer stands plain, as it gave it. Only a wrong one is marked.
void showResult(Label& answer, Label& detail, Method method, const Board& board, bool isHidden)
{
    const Trace trace = run(method, board);
    const bool isWrong = !isHidden && trace.answer != rightAnswer(method, board);
    answer.setText(isHidden ? "?" : (trace.answer ? Tr::tr("yes") : Tr::tr("no")));
    detail.setText(isHidden ? "?" : (isWrong ? Tr::tr("WRONG") : Tr::tr("reads %1").arg(trace.cellsRead())));
    answer.setInk(isWrong ? &Theme::bad : &Theme::ink);
    detail.setInk(isWrong ? &Theme::bad : &Theme::quietInk);
}

} // namespace

QWidget* createComparison(const Lesson& lesson, QWidget* parent)
{
    auto* view = new QWidget(parent);
    view->setObjectName("comparison");
    auto* table = new QGridLayout(view);
    table->setContentsMargins({});
    table->setHorizontalSpacing(16);
    table->setVerticalSpacing(0);
    const auto add = [=](int row, int column, const QString& text, Label* label) {
        label->setText(text);
        label->setWordWrap(row == 0);
        label->setAlignment(row == 0 ? Qt::AlignBottom : Qt::AlignTop);
        table->addWidget(label, row, column);
        return label;
    };
    const auto quiet = [=] { return new Label(view, &Theme::quietInk, 0.8); };
    const auto strong = [=] { return new Label(view, &Theme::ink, 1, QFont::DemiBold); };
    const auto whenShown = [&](const std::function<void()>& refresh) {
        QObject::connect(&lesson, &Lesson::changed, view, [&lesson, refresh] {
            if (lesson.isComparing())
                refresh();
        });
    };

    // The last column is for the board on show.
    const std::array<std::optional<Board>, 4> examples{Example::boardOf("example-a"),
                                                       Example::boardOf("solved"),
                                                       Example::boardOf("fools-the-sum"), std::nullopt};
    Label* lastHeading = nullptr;
    for (int column = 1; const QString& heading : {Tr::tr("Valid puzzle"), Tr::tr("Solved board"),
                                                   Tr::tr("Fools the sum"), Tr::tr("This board")})
        lastHeading = add(0, column++, heading, new Label(view, &Theme::ink, 0.9));
    whenShown([&lesson, lastHeading] { lastHeading->setVisible(!lesson.slide()); });
    for (int row = 2; const Method method : allMethods) {
        table->setRowStretch(row - 1, 1);
        add(row, 0, MethodWords::name(method), strong());
        add(row + 1, 0, MethodWords::question(method) + '\n' + MethodWords::memory(method), quiet());
        for (int column = 1; const std::optional<Board>& example : examples) {
            Label* answer = add(row, column, {}, strong());
            Label* detail = add(row + 1, column++, {}, quiet());
            whenShown([=, &lesson] {
                showResult(*answer, *detail, method, example.value_or(lesson.board()),
                           lesson.session().isAnswerHidden());
                for (Label* label : {answer, detail})
                    label->setVisible(example || !lesson.slide());
            });
        }
        row += 3;
    }
    table->setRowStretch(table->rowCount(), 1);
    return view;
}

} // namespace sudoku::ui
