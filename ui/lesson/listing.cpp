#include "ui/lesson/listing.h"

#include <QRegularExpression>
#include <QResource>

namespace sudoku::ui {

namespace {

/// Matches the comment that gives a line its tags.
const QRegularExpression& tagComment()
{
    static const QRegularExpression comment(" +(?://|#) (@.*)");
    return comment;
}

QString taggedProgramOf(Method method, CodeLanguage language)
{
    constexpr std::array names{"passes", "bitmask", "sort", "sum", "power_sum"};
    constexpr std::array suffixes{"c", "py", "java"};
    const QResource program(
        QString(":/code/%1.%2")
            .arg(names[static_cast<std::size_t>(method)], suffixes[static_cast<std::size_t>(language)]));
    return QString::fromUtf8(program.uncompressedData()).remove('\r');
}

} // namespace

QString nameOf(CodeLanguage language)
{
    return std::array{"C", "Python", "Java"}[static_cast<std::size_t>(language)];
}

QString programOf(Method method, CodeLanguage language)
{
    return taggedProgramOf(method, language).remove(tagComment());
}

QString arrayOf(const Board& board, CodeLanguage language)
{
    const bool isPython = language == CodeLanguage::Python;
    QString text = std::array{"int board[9][9] = {\n", "board = [\n",
                              "int[][] board = {\n"}[static_cast<std::size_t>(language)];
    for (int row = 0; row < 9; ++row) {
        QStringList values;
        for (const Cell cell : Unit{UnitKind::Row, row}.cells())
            values << QString::number(board.values()[cell.index()]);
        text += QString(isPython ? "    [%1],\n" : "    {%1},\n").arg(values.join(", "));
    }
    return text + (isPython ? "]\n" : "};\n");
}

QString inLanguage(QString expression, CodeLanguage language)
{
    if (language == CodeLanguage::Python)
        expression.replace(" / ", " // ").replace("c - '0'", R"(ord(c) - ord("0"))");
    return expression;
}

QString tagOf(Step::Kind kind)
{
    return std::array{"skip", "take", "repeat", "empty", "clear", "order", "pass", "fail"}[kind];
}

Listing::Listing(Method method, CodeLanguage language, Part part)
{
    static const QRegularExpression heading("^ *(?://|#) .*\n", QRegularExpression::MultilineOption);
    const QStringList lines = taggedProgramOf(method, language).split(heading)[1 + part].split('\n');
    const qsizetype indent = lines[0].indexOf(lines[0].trimmed());
    for (int index = 0; const QString& line : lines) {
        m_lines << line.mid(indent).remove(tagComment());
        m_tags << tagComment().match(line).captured(1).remove('@').split(' ', Qt::SkipEmptyParts);
        if (m_tags.last().contains("section"))
            m_sections << Section{index};
        if (!m_tags.last().isEmpty() && !m_tags.last().contains("yes"))
            m_sections.last().lastOfLoop = index;
        ++index;
        if (!line.isEmpty())
            m_sections.last().end = index;
    }
    m_lines.resize(m_sections.last().end);
}

QList<int> Listing::linesTagged(const QStringList& tags, std::optional<Unit> unit) const
{
    const auto within = [&](int first, int end) {
        QList<int> found;
        for (int index = first; index < end; ++index) {
            if (std::ranges::find_first_of(m_tags[index], tags) != m_tags[index].end())
                found << index;
        }
        return found;
    };
    const Section own =
        unit && m_sections.size() >= 3 ? m_sections.last(3)[static_cast<int>(unit->kind)] : Section();
    const QList<int> found = within(own.first, own.end);
    return found.isEmpty() ? within(0, m_sections.last().end) : found;
}

Listing::Section Listing::sectionOf(int line) const
{
    return *std::prev(std::ranges::upper_bound(m_sections, line, {}, &Section::first));
}

} // namespace sudoku::ui
