#include "ui/lesson/slides.h"

#include "core/io/comma/writer.h"
#include "ui/lesson/examples.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QResource>

namespace sudoku::ui {

namespace {

/// A position is the number of a step; or "last" for the last step, "answer", or "truth" after a wrong
/// answer.
int positionOf(const QJsonValue& json, const Slide& slide)
{
    const qsizetype offset = QStringList{"last", "answer", "truth"}.indexOf(json.toString());
    return offset < 0 ? json.toInt()
                      : static_cast<int>(std::ssize(run(slide.method, slide.board).steps) + offset);
}

Slide slideOf(const QJsonObject& entry, const QString& language)
{
    const QStringList views{"question", "marks", "dead cell", "plain", "steps", "input", "comparison"};
    const QStringList methods{"passes", "bitmask", "sort", "sum", "power sum"};
    Slide slide{.title = entry[language][0].toString(),
                .text = entry[language][1].toString(),
                .board = entry.contains("example") ? Example::boardOf(entry["example"].toString()) : Board(),
                .view = static_cast<Slide::View>(views.indexOf(entry["view"].toString("steps"))),
                .method = allMethods[methods.indexOf(entry["method"].toString("passes"))],
                .tags = entry["lines"].toString().split(' ', Qt::SkipEmptyParts),
                .isBeforeStep = entry["beforeStep"].toBool(),
                .hidesBox = entry["hidesBox"].toBool(),
                .numbersBoxes = entry["numbersBoxes"].toBool()};
    if (slide.view == Slide::Input) {
        slide.input = io::toCommaFormat(slide.board);
        slide.cellRead = allCells[entry["cells"].toInt() - 1];
        for (int index = slide.cellRead.index() + 1; index < cellCount; ++index)
            slide.board.set(allCells[index], std::nullopt);
    }
    slide.hidesAnswer = slide.view == Slide::Question || entry["hidesAnswer"].toBool();
    slide.position = positionOf(entry["at"], slide);
    return slide;
}

} // namespace

QList<Slide> slidesIn(const QString& language)
{
    const QJsonArray entries =
        QJsonDocument::fromJson(QResource(":/lesson/guided.json").uncompressedData()).array();
    QList<Slide> slides;
    for (int firstNumber = 1; const auto& entry : entries) {
        Slide& slide = slides.emplace_back(slideOf(entry.toObject(), language));
        slide.firstNumber = firstNumber = slide.showsOnlyBoard() ? firstNumber : 0;
    }
    return slides;
}

} // namespace sudoku::ui
