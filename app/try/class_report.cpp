#include "app/try/class_report.h"

#include "core/homework/table.h"
#include "core/words/read_words.h"

#include <QJsonDocument>

namespace sudoku::trial {

namespace {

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
    Table table{{"pupil", "id", "score", "feedback"}};
    QByteArray lines;
    for (const PupilResult& result : results) {
        table.rows.append({result.pupil.name, result.pupil.id,
                           result.score ? Table::Value(qint64{*result.score}) : "", result.feedback});
        lines += options.json ? jsonLineOf(result) : textLineOf(result);
    }
    return options.csv ? table.toCsv() : lines;
}

} // namespace sudoku::trial
