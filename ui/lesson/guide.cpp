#include "ui/lesson/guide.h"

#include "core/words/language.h"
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
    const QJsonArray words = entry[language].toArray();
    Slide slide{.title = words[0].toString(),
                .text = words[1].toString(),
                .board = entry.contains("example") ? Example::boardOf(entry["example"].toString()) : Board(),
                .isFooled = entry["fooled"].toBool(),
                .view = static_cast<Slide::View>(views.indexOf(entry["view"].toString("steps"))),
                .method = allMethods[methods.indexOf(entry["method"].toString("passes"))],
                .linePattern = entry["lines"].toString(),
                .hidesBox = entry["hidesBox"].toBool(),
                .numbersBoxes = entry["numbersBoxes"].toBool()};
    if (slide.isFooled)
        slide.board = Example::fooled(slide.board).value_or(slide.board);
    if (slide.view == Slide::Input)
        slide.board = slide.reading.emplace(slide.board, entry["characters"].toInt()).board();
    slide.hidesAnswer = slide.view == Slide::Question || entry["hidesAnswer"].toBool();
    slide.position = positionOf(entry["at"], slide);
    return slide;
}

} // namespace

QList<Slide> Guide::slidesIn(const QString& language)
{
    const QJsonArray entries =
        QJsonDocument::fromJson(QResource(":/lesson/guided.json").uncompressedData()).array();
    QList<Slide> slides;
    for (const auto& entry : entries)
        slides << slideOf(entry.toObject(), language);
    return slides;
}

void Guide::start()
{
    m_slides = slidesIn(installedLanguage());
    m_isRunning = true;
    seek(m_index == size() - 1 ? 0 : m_index);
}

void Guide::stop()
{
    if (std::exchange(m_isRunning, false))
        emit changed();
}

void Guide::seek(int index)
{
    m_index = std::clamp(index, 0, size() - 1);
    emit changed();
}

} // namespace sudoku::ui
