#include "core/io/lines/line_joiner.h"

#include "core/io/comma/comments.h"

#include <QRegularExpression>

namespace sudoku::io {

namespace {

/// This allows for a boxed grid and a long note. A quote that stays open longer was a stray one.
constexpr qsizetype mostLinesInAField = 50;

bool endsInOpenField(const QString& text)
{
    static const QRegularExpression opening(R"re((?:^|[,;\t])"(?:[^"]|"")*+$)re");
    return text.contains('"') && text.count('"') % 2 == 1 && text.contains(opening);
}

/// Joins a record's lines into one. The rows of a grid in a field get the same separator as its cells.
QString joined(const QStringList& lines)
{
    QString text = lines[0];
    for (qsizetype at = 1; at < lines.size(); ++at) {
        const QStringView before = QStringView(lines[at - 1]).sliced(lines[at - 1].lastIndexOf('"') + 1);
        text += (before.count(',') == 8 ? ',' : ' ') + lines[at];
    }
    return text;
}

} // namespace

std::vector<Line> LineJoiner::add(const QString& text, qint64 number, bool mayBeRecord)
{
    std::vector<Line> lines;
    if (m_held.isEmpty()) {
        const QStringView trimmed = QStringView(text).trimmed();
        if (m_inComment || trimmed.startsWith(u"/*")) {
            m_inComment = !trimmed.contains(u"*/");
            if (m_inComment || trimmed.endsWith(u"*/"))
                return {};
        }
        // Without a header, a quote that starts the line is taken for a quotation in a title.
        if (!endsInOpenField(text) || isTitleLine(text) || (!mayBeRecord && text.startsWith('"'))) {
            lines.push_back(classify(text, number));
            return lines;
        }
        m_firstHeld = number;
    }
    m_held << text;
    const QString record = joined(m_held);
    if (record.count('"') % 2 == 1)
        return m_held.size() < mostLinesInAField && record.size() < longestLine ? lines : finish();
    Line line = classify(record, m_firstHeld);
    if (line.kind != Line::Boards && m_held.size() >= 9) // two stray quotes, with a grid between them
        return finish();
    m_held.clear();
    line.lastNumber = number;
    lines.push_back(std::move(line));
    return lines;
}

std::vector<Line> LineJoiner::finish()
{
    std::vector<Line> lines;
    for (qint64 number = m_firstHeld; const QString& text : std::exchange(m_held, {}))
        lines.push_back(classify(text, number++));
    return lines;
}

} // namespace sudoku::io
