#include "ui/lesson/guide.h"

#include "core/methods/fool_the_sum.h"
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
                      : static_cast<int>(std::ssize(run(slide.method, slide.board()).steps) + offset);
}

} // namespace

Board Slide::board() const
{
    const Board plain = Example::boardOf(example);
    return isFooled ? foolTheSum(plain).value_or(plain) : plain;
}

QList<Slide> Guide::slidesIn(const QString& language)
{
    const QJsonArray entries =
        QJsonDocument::fromJson(QResource(":/lesson/guided.json").uncompressedData()).array();
    const QStringList views{"question", "marks", "dead cell", "plain", "steps", "comparison"};
    const QStringList methods{"passes", "bitmask", "sort", "sum", "power sum"};
    QList<Slide> slides;
    for (const auto& item : entries) {
        const QJsonObject entry = item.toObject();
        Slide slide{.text = entry[language].toString(),
                    .example = entry["example"].toString(),
                    .isFooled = entry["fooled"].toBool(),
                    .view = static_cast<Slide::View>(views.indexOf(entry["view"].toString("steps"))),
                    .method = allMethods[methods.indexOf(entry["method"].toString("passes"))],
                    .hidesBox = entry["hidesBox"].toBool()};
        slide.isQuestion = slide.view == Slide::Question || entry["hidesAnswer"].toBool();
        slide.position = positionOf(entry["at"], slide);
        slides << slide;
        // Each step up to "to" becomes a further slide, which shows the step's own sentence.
        for (slide.text.clear(); slide.position++ < positionOf(entry["to"], slide);)
            slides << slide;
    }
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
