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

Listing::Listing(Method method, CodeLanguage language)
    : m_method(method)
    , m_language(language)
{
    static const QRegularExpression shown(R"(^( *)(?://|#) [^\n]*\n(.*?)\s*^ *(?://|#) )",
                                          QRegularExpression::MultilineOption
                                              | QRegularExpression::DotMatchesEverythingOption);
    const auto match = shown.match(programOf(method, language));
    for (const QString& line : match.captured(2).split('\n'))
        m_lines << line.mid(match.capturedLength(1));
}

QList<int> Listing::linesOf(const Step& step) const
{
    const QRegularExpression pattern(patternOf(m_method, step.kind));
    QList<int> found;
    for (int index = 0; index < m_lines.size(); ++index) {
        if (m_lines[index].contains(pattern))
            found << index;
    }
    // A method that goes unit by unit has a loop for the rows, one for the columns and one for the boxes.
    if (goesUnitByUnit(m_method) && found.size() == 3)
        found = {found[static_cast<int>(step.unit->kind)]};
    const bool leaves = step.kind == Step::Skip || endsTheMethod(step);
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
    const QString over = m_language == CodeLanguage::Python ? "//" : "/";
    QString variables = QString("i = %1  j = %2").arg(cell.row()).arg(cell.column());
    if (m_method != Method::Sort)
        variables += QString("  d = %1").arg(digit);
    if (goesUnitByUnit(m_method)) {
        const int k = cell.row() % 3 * 3 + cell.column() % 3;
        return step.unit->kind == UnitKind::Box
                   ? QStringList{QString("b = %1  k = %2").arg(cell.box()).arg(k), variables}
                   : QStringList{variables};
    }
    if (digit == 0)
        return {variables};
    if (m_method != Method::Sum)
        variables += QString(m_method == Method::Bitmask ? "  bit = %1" : "  v = %1")
                         .arg(addend(Method::PowerSum, Digit(digit)));
    const QString box =
        hidesBox ? "?"
                 : QString("%1 * 3 + %2 = %3").arg(cell.row() / 3).arg(cell.column() / 3).arg(cell.box());
    return {variables,
            QString("b = %1 %2 3 * 3 + %3 %2 3 = ").arg(cell.row()).arg(over).arg(cell.column()) + box};
}

} // namespace sudoku::ui
