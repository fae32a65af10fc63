#include "core/io/lines/title_line.h"

#include <QRegularExpression>

namespace sudoku::io {

namespace {

constexpr QStringView titleStart = u"# title:";
/// What a spreadsheet adds to make the line as wide as the grid.
constexpr QStringView titlePadding = u",,,,,,,,";

} // namespace

QString titleLine(const QString& title)
{
    QString line = titleStart.toString() + ' ';
    for (qsizetype at = 0; at < title.size(); ++at) {
        const QChar c = title[at];
        const bool isLast = at == title.size() - 1;
        const bool wouldBeTrimmed = (c.isSpace() && (at == 0 || isLast)) || (c == ',' && isLast);
        if (c == '\\')
            line += "\\\\";
        else if (c == '\n')
            line += "\\n";
        else if (wouldBeTrimmed || (!c.isPrint() && !c.isSurrogate()))
            line += QString::asprintf("\\u%04x", static_cast<unsigned>(c.unicode()));
        else
            line += c;
    }
    return line;
}

std::optional<QString> titleOfLine(QStringView line)
{
    if (!line.startsWith(titleStart))
        return std::nullopt;
    if (line.endsWith(titlePadding))
        line.chop(titlePadding.size());
    const QString text = line.sliced(titleStart.size()).trimmed().toString();

    static const QRegularExpression escape(R"(\\(?:\\|n|u([0-9a-f]{4})))");
    QString title;
    qsizetype copied = 0;
    for (const auto& match : escape.globalMatch(text)) {
        title += text.mid(copied, match.capturedStart() - copied);
        if (match.hasCaptured(1))
            title += QChar(match.capturedView(1).toUShort(nullptr, 16));
        else
            title += match.capturedView().endsWith('n') ? '\n' : '\\';
        copied = match.capturedEnd();
    }
    return (title + text.mid(copied)).left(longestGivenTitle);
}

} // namespace sudoku::io
