#include "core/solver/slips.h"
#include "core/words/language.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/lesson/code_view.h"
#include "ui/lesson/examples.h"
#include "ui/lesson/memory_view.h"
#include "ui/widgets/theme.h"

#include <QAbstractButton>
#include <QClipboard>

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// The figures above 9 that a slide may quote, worked out by the methods themselves.
QSet<int> figuresOf(const ui::Slide& slide)
{
    QSet<int> figures{static_cast<int>(allUnits.size()), cellCount};
    for (const Method method : allMethods) {
        const Trace trace = run(method, slide.board);
        if (method == slide.method && slide.position >= std::ssize(trace.steps))
            figures << trace.cellsRead();
    }
    if (slide.method >= Method::Sum) {
        const int sum = run(slide.method, solvedA()).steps.back().memory[0];
        figures << sum << QString::number(sum, 2).toInt();
    }
    if (slide.view == ui::Slide::Comparison)
        figures << run(Method::Passes, exampleA()).cellsRead();
    if (slide.method == Method::Passes
        && ui::programOf(slide.method, ui::CodeLanguage::C).contains("seen[10]"))
        figures << 10;
    if (slide.view == ui::Slide::Input)
        figures << '0' << slide.input[0];
    return figures;
}

QList<int> figuresIn(const QString& text)
{
    QList<int> figures;
    for (const auto& match : QRegularExpression(R"(\d\d+)").globalMatch(text))
        figures << match.captured().toInt();
    std::ranges::sort(figures);
    return figures;
}

ui::Slide slideSaying(const QString& words)
{
    const QList<ui::Slide> slides = ui::slidesIn("en");
    return slides.value(
        std::ranges::find_if(slides, [&](const ui::Slide& slide) { return slide.text.contains(words); })
        - slides.begin());
}

Step stepOf(const ui::Slide& slide)
{
    return run(slide.method, slide.board).steps.at(slide.position - 1);
}

} // namespace

class GuideTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { installLanguage("en"); }

    void everyFigureThatASlideQuotesIsTheMethods()
    {
        const QList<ui::Slide> english = ui::slidesIn("en");
        for (const char* language : {"ko", "pl"}) {
            const QList<ui::Slide> slides = ui::slidesIn(language);
            for (qsizetype index = 0; index < english.size(); ++index) {
                QVERIFY(!slides[index].title.isEmpty());
                QCOMPARE(slides[index].text.endsWith('?'), english[index].text.endsWith('?'));
                QCOMPARE(figuresIn(slides[index].text), figuresIn(english[index].text));
            }
        }
        for (const ui::Slide& slide : english) {
            for (const int figure : figuresIn(slide.text))
                QVERIFY2(figuresOf(slide).contains(figure), qPrintable(slide.text));
        }
        QCOMPARE(stepOf(slideSaying("The first row is done")).cell, Cell(0, 8));
        QCOMPARE(stepOf(slideSaying("starts empty again")).kind, Step::Clear);
        QCOMPARE(stepOf(slideSaying("take an empty board")).unit->kind, UnitKind::Box);
        QCOMPARE(stepOf(slideSaying("That makes row 5")).cell, Cell(5, 7));
        QCOMPARE(stepOf(slideSaying("That makes column 7")).cell, Cell(5, 7));
        QCOMPARE(stepOf(slideSaying("row 1, column 7")).cell, Cell(1, 7));
        QCOMPARE(stepOf(slideSaying("Box 2:")).cell->box(), 2);
        QCOMPARE(slideSaying("`n` is 9").cellRead, Cell(1, 0));
        QCOMPARE(slideSaying("has a 6 already").board.values()[9], 6);
        QCOMPARE(stepOf(slideSaying("has a 6 already")).cell, allCells[9]);
        QCOMPARE(stepOf(slideSaying("is not 511")).kind, Step::Fail);
        QCOMPARE(findConflicts(slideSaying("column 9 has two 3s").board), findConflicts(exampleB()));
        QVERIFY(deadCells(slideSaying("row 4, column 4").board).contains({4, 4}));
    }

    void aClickerAlonePagesThroughAndBackWithNothingClipped()
    {
        for (const QString& language : languages()) {
            installLanguage(language);
            WindowDriver user;
            user.type("123");
            user.press(Qt::Key_F5, Qt::ShiftModifier);
            user.press(Qt::Key_F11);
            const QList<ui::Slide> slides = ui::slidesIn(language);
            const auto check = [&](const ui::Slide& slide) {
                QCOMPARE(user.shownBoard(), slide.board);
                QVERIFY(user.textOf("lessonHeader").startsWith(slide.title));
                QCOMPARE(user.textOf(slide.showsOnlyBoard() ? "caption" : "sentence"),
                         QString(slide.text).remove('`'));
                QTRY_COMPARE(user.clippedText(), "");
                QVERIFY(slide.view != ui::Slide::Question || user.grid().highlights().ringed.empty());
                if (slide.view == ui::Slide::Steps) {
                    QTRY_VERIFY(32 * user.part<ui::CodeView>("code")->textSize() >= user.window().height());
                    QTRY_VERIFY(32 * user.part<ui::MemoryView>("memory")->textSize()
                                >= user.window().height());
                    const int codeSize = user.part<ui::CodeView>("code")->textSize();
                    QVERIFY(ui::em(user.part("sentence")->font()) >= codeSize);
                    QVERIFY(user.grid().columnWidth(0) * 0.56 >= codeSize); // the size of the board's digits
                    QCOMPARE(user.part("code")->accessibleDescription().endsWith('?'), slide.hidesBox);
                }
            };
            user.window().resize(1024, 768);
            for (const ui::Slide& slide : slides) {
                user.type(" n.");
                check(slide);
                user.press(Qt::Key_PageDown);
            }
            user.window().resize(1920, 1080);
            for (qsizetype index = slides.size() - 1; index >= 0; --index) {
                check(slides[index]);
                user.press(Qt::Key_PageUp);
            }
            user.press(Qt::Key_Escape);
            user.press(Qt::Key_Escape);
            QCOMPARE(user.shownBoard().filledCount(), 3);
            QVERIFY(user.session().marksShown());
        }
    }

    void whilePresentingAStrayKeyNeitherEditsNorLosesThePlace()
    {
        WindowDriver user;
        user.trigger("example-b");
        for (const Qt::Key key : {Qt::Key_F5, Qt::Key_F5, Qt::Key_PageDown, Qt::Key_PageDown})
            user.press(key);
        const QString sentence = user.textOf("sentence");
        user.type(".b7\b");
        for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_F5, Qt::Key_Escape, Qt::Key_F5})
            user.press(key);
        QVERIFY(user.session().isPresenting());
        QCOMPARE(user.shownBoard(), exampleB());
        QCOMPARE(user.textOf("sentence"), sentence);

        user.click({8, 8});
        user.type("9");
        QCOMPARE(user.shownBoard(), exampleA());
    }

    void everyStepIsOnALineOfTheProgramThatCopyCodeGives()
    {
        for (const ui::CodeLanguage language : ui::allCodeLanguages) {
            QCOMPARE(summary(readAll(ui::arrayOf(exampleA(), language).toUtf8())), summary({{exampleA()}}));
            for (const Method method : allMethods) {
                const ui::Listing listing(method, language);
                QVERIFY(!ui::programOf(method, language).contains('@'));
                QCOMPARE(listing.linesTagged({"yes"}).size(), 1);
                for (const QString& line : listing.lines())
                    QVERIFY2(line.size() <= 41 && ui::programOf(method, language).contains(line),
                             qPrintable(line));
                for (const Board& board : {exampleB(), solvedA(), allFives()}) {
                    for (const Step& step : run(method, board).steps) {
                        const QList<int> marked = listing.linesTagged({ui::tagOf(step.kind)}, step.unit);
                        QVERIFY(!marked.isEmpty());
                        QCOMPARE(listing.sectionOf(marked.first()).first,
                                 listing.sectionOf(marked.last()).first);
                    }
                }
            }
        }
        WindowDriver user;
        for (const char* command : {"example-a", "stepThrough", "codeLanguage-Python", "copyCode"})
            user.trigger(command);
        QCOMPARE(
            QGuiApplication::clipboard()->text(),
            QString(contentOf(SOURCE_DIR "/resources/code/passes.py")).remove(QRegularExpression("  # @.*")));
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.part("code")->accessibleDescription(), "seen = [False] * 10 i = 0");
        user.press(Qt::Key_PageDown);
        QVERIFY(user.textOf("sentence").startsWith("Row 0, column 0 holds 5"));
    }

    void eachSlideMarksSomeLineOfItsCodeInEveryLanguage()
    {
        ui::Session session;
        ui::Lesson lesson(session);
        lesson.startGuide();
        for (const ui::CodeLanguage language : ui::allCodeLanguages) {
            lesson.set(&ui::Lesson::Settings::language, language);
            for (int index = 0; const ui::Slide& slide : lesson.slides()) {
                lesson.showSlide(index++);
                const ui::Code code = ui::codeOf(lesson);
                QVERIFY2(code.marked.isEmpty() == (slide.position == 0 && slide.view != ui::Slide::Input),
                         qPrintable(slide.text));
                if (slide.text.contains("That makes row 5")) {
                    QVERIFY(code.listing.lines()[code.marked[0]].contains("i = b"));
                    QCOMPARE(code.variables[1],
                             ui::inLanguage("i = 5 / 3 * 3 + 7 / 3 = 3 + 2 = 5", language));
                }
                // Asking and recording are never lit together.
                QString lit;
                for (const int line : code.marked)
                    lit += code.listing.lines()[line];
                QVERIFY(!lit.contains("m & bit") || !lit.contains("|="));
                QCOMPARE(slide.isBeforeStep,
                         lit.contains("m = ") || lit.contains("bit = ") || lit.contains(" b = i"));
            }
        }
    }

    void onceTheBoardCountsFromZeroItKeepsDoingSo()
    {
        const QList<ui::Slide> slides = ui::slidesIn("en");
        QCOMPARE(slides.first().firstNumber, 1);
        QCOMPARE(slideSaying("Code counts from 0").firstNumber, 0);
        QVERIFY(std::ranges::is_sorted(slides, std::greater(), &ui::Slide::firstNumber));
    }

    void theActionsMirrorWhereASlideOrAKeyHasLed()
    {
        WindowDriver user;
        user.trigger("guidedLesson");
        while (!user.textOf("sentence").contains("Which method would you ship?"))
            user.press(Qt::Key_PageDown);
        const QString header = user.textOf("lessonHeader");
        user.press(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(user.textOf("lessonHeader").startsWith("Bit masks"));
        user.press(Qt::Key_PageUp);
        QCOMPARE(user.textOf("lessonHeader"), header);

        user.trigger("stepThrough");
        QVERIFY(!user.part<QAction>("guidedLesson")->isChecked());
        QStringList checked;
        for (const QAbstractButton* button : user.part("lessonHeader")->findChildren<QAbstractButton*>()) {
            if (button->isChecked())
                checked << button->text();
        }
        QCOMPARE(checked, QStringList{"Compare"});
        user.press(Qt::Key_Escape);
        user.trigger("guidedLesson");
        QCOMPARE(user.textOf("lessonHeader"), header);
    }

    void whilePresentingTheControlsWaitForTheMouse()
    {
        WindowDriver user;
        user.clickButton("Guided Lesson");
        QVERIFY(user.part("slider")->isVisible());
        user.clickButton("Present");
        QVERIFY(!user.part("slider")->isVisible());
        QTest::mouseMove(user.window().windowHandle(), {300, 200});
        QTRY_VERIFY(user.part("slider")->isVisible());
        user.click({0, 2});
        QTRY_VERIFY_WITH_TIMEOUT(!user.part("slider")->isVisible(), 30'000);
        user.type("4");
        QCOMPARE(user.shownBoard().values()[2], 4);
    }

    void foolingTheSumMarksItsFourCells()
    {
        WindowDriver user;
        user.press(Qt::Key_F6);
        QCOMPARE(user.grid().highlights().changes.size(), 4U);
        for (const auto& [cell, badge] : user.grid().highlights().changes)
            QCOMPARE(badge, user.shownBoard().at(cell) > solvedA().at(cell) ? "+1" : "−1");
    }
};

SUDOKU_TEST(GuideTest)
#include "guide_test.moc"
