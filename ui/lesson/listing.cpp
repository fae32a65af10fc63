#include "ui/lesson/listing.h"

#include <QRegularExpression>
#include <QResource>

namespace sudoku::ui {

namespace {

/// Returns a pattern that matches the code lines of a step, in all three languages.
const char* patternOf(Method method, Step::Kind kind)
{
    switch (kind) {
    case Step::Clear:
        return R"(seen(\[10\])? =)";
    case Step::Skip:
        return "d == 0";
    case Step::Repeat:
        return R"(if \(?seen|m & bit)";
    case Step::Empty:
        return "d < 1";
    case Step::Order:
        return R"(sort\()";
    case Step::Pass:
    case Step::Fail:
        return R"(\[k\] !=)";
    case Step::Take:
        break;
    }
    return std::array{R"(seen\[d\] =)", R"(\|= bit)", R"(\] = board)", R"(\] \+=)",
                      R"(\] \+=)"}[static_cast<std::size_t>(method)];
}

} // namespace

QString nameOf(CodeLanguage language)
{
    return std::array{"C", "Python", "Java"}[static_cast<std::size_t>(language)];
}

QString programOf(Method method, CodeLanguage language)
{
    constexpr std::array names{"passes", "bitmask", "sort", "sum", "power_sum"};
    constexpr std::array suffixes{"c", "py", "java"};
    const QResource program(
        QString(":/code/%1.%2")
            .arg(names[static_cast<std::size_t>(method)], suffixes[static_cast<std::size_t>(language)]));
    return QString::fromUtf8(program.uncompressedData()).remove('\r');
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

Listing::Listing(Method method, CodeLanguage language, Part part)
    : m_method(method)
    , m_language(language)
{
    static const QRegularExpression shown(R"(^( *)(?://|#) [^\n]*\n(.*?)\s*(?=^ *(?://|#) ))",
                                          QRegularExpression::MultilineOption
                                              | QRegularExpression::DotMatchesEverythingOption);
    const QString program = programOf(method, language);
    const auto match = shown.match(program, part == Check ? 0 : shown.match(program).capturedEnd());
    for (const QString& line : match.captured(2).split('\n'))
        m_lines << line.mid(match.capturedLength(1));
}

QList<int> Listing::linesMatching(const QString& pattern) const
{
    const QRegularExpression expression(pattern);
    QList<int> found;
    for (int index = 0; index < m_lines.size(); ++index) {
        if (m_lines[index].contains(expression))
            found << index;
    }
    return found;
}

QList<int> Listing::linesOf(const Step& step, const QString& pattern) const
{
    QList<int> found = linesMatching(pattern.isEmpty() ? patternOf(m_method, step.kind) : pattern);
    // A method that goes unit by unit has a loop for the rows, one for the columns and one for the boxes.
    if (const qsizetype each = found.size() / 3; goesUnitByUnit(m_method) && found.size() == 3 * each)
        found = found.mid(each * static_cast<int>(step.unit->kind), each);
    const bool leaves = pattern.isEmpty() && (step.kind == Step::Skip || endsTheMethod(step));
    if (leaves && !found.isEmpty() && m_language == CodeLanguage::Python)
        found << found.last() + 1;
    return found;
}

int Listing::lastLineOfLoop(int line) const
{
    const QString inLoop(m_language == CodeLanguage::Python ? 8 : 4, ' ');
    while (m_lines.value(line + 1).startsWith(inLoop) && m_lines[line + 1].trimmed() != "}")
        ++line;
    return line;
}

std::pair<int, int> Listing::sectionOf(int line) const
{
    QList<int> starts = linesMatching(m_language == CodeLanguage::Python ? "^ {4}for" : "^ {2}for").mid(1);
    starts.prepend(0);
    starts.append(static_cast<int>(m_lines.size()));
    const auto next = std::ranges::upper_bound(starts, line);
    return {*std::prev(next), *next};
}

QStringList Listing::valuesAt(const Step& step, const Board& board, bool hidesBox) const
{
    if (step.cell)
        return valuesOfCell(step, board.values()[step.cell->index()], hidesBox);
    if (!goesUnitByUnit(m_method))
        return {QString("k = %1  s[k] = %2").arg(slotOf(*step.unit)).arg(step.memory[slotOf(*step.unit)])};

    QStringList values{QString("%1 = %2")
                           .arg(QChar::fromLatin1("ijb"[static_cast<int>(step.unit->kind)]))
                           .arg(step.unit->index)};
    int k = 0;
    while (k < 8 && step.memory[9 + k] == k + 1)
        ++k;
    if (step.kind == Step::Pass || step.kind == Step::Fail)
        values << QString("k = %1  copy[k] = %2  k + 1 = %3").arg(k).arg(step.memory[9 + k]).arg(k + 1);
    return values;
}

QStringList Listing::valuesOfCell(const Step& step, int digit, bool hidesBox) const
{
    const Cell cell = *step.cell;
    const QString digitValue = m_method == Method::Sort ? QString() : QString("  d = %1").arg(digit);
    if (goesUnitByUnit(m_method) && step.unit->kind == UnitKind::Box) {
        const int b = cell.box();
        const int k = cell.row() % 3 * 3 + cell.column() % 3;
        const auto workedOut = [&](const QString& formula, int corner, int offset) {
            return inLanguage(formula, m_language)
                       .replace('b', QString::number(b))
                       .replace('k', QString::number(k))
                   + QString(" = %1 + %2 = %3").arg(corner).arg(offset).arg(corner + offset);
        };
        return {QString("b = %1  k = %2").arg(b).arg(k) + digitValue,
                workedOut("i = b / 3 * 3 + k / 3", b / 3 * 3, k / 3),
                workedOut("j = b % 3 * 3 + k % 3", b % 3 * 3, k % 3)};
    }
    QString variables = QString("i = %1  j = %2").arg(cell.row()).arg(cell.column()) + digitValue;
    if (digit == 0 || goesUnitByUnit(m_method))
        return {variables};
    if (m_method != Method::Sum)
        variables += QString(m_method == Method::Bitmask ? "  bit = %1" : "  v = %1")
                         .arg(addend(Method::PowerSum, Digit(digit)));
    const QString box =
        hidesBox ? "?"
                 : QString("%1 + %2 = %3").arg(cell.row() / 3 * 3).arg(cell.column() / 3).arg(cell.box());
    return {variables,
            inLanguage(QString("b = %1 / 3 * 3 + %2 / 3 = ").arg(cell.row()).arg(cell.column()), m_language)
                + box};
}

} // namespace sudoku::ui
