#include "app/try/class_report.h"

#include "core/homework/csv.h"
#include "core/words/read_words.h"

#include <QJsonDocument>

namespace sudoku::trial {

namespace {

QByteArray csvRowOf(const PupilResult& result)
{
    return csvLine({csvText(result.pupil.name), csvText(result.pupil.id),
                    result.score ? QByteArray::number(*result.score) : QByteArray(),
                    csvText(result.feedback)});
}

QByteArray jsonLineOf(const PupilResult& result)
{
    QJsonObject object = result.report ? result.report->json() : QJsonObject{{"passed", false}};
    object["pupil"] = result.pupil.name;
    if (!result.pupil.id.isEmpty())
        object["id"] = result.pupil.id;
    object["score"] = result.score ? QJsonValue(*result.score) : QJsonValue();
    object["feedback"] = result.feedback;
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray textLineOf(const PupilResult& result)
{
    const QString score = result.score ? QString::number(*result.score) : "-";
    return printable(score.rightJustified(3) + "  " + result.pupil.name + ": " + result.feedback).toUtf8()
           + '\n';
}

} // namespace

QByteArray classReport(const QList<PupilResult>& results, const Options& options)
{
    const auto lineOf = options.csv ? csvRowOf : (options.json ? jsonLineOf : textLineOf);
    QByteArray lines;
    for (const PupilResult& result : results)
        lines += lineOf(result);
    return options.csv ? withMarkIfNeeded(csvLine({"pupil", "id", "score", "feedback"}) + lines) : lines;
}

} // namespace sudoku::trial
