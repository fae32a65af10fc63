// What the cells of ListModel say.

#include "core/words/board_words.h"
#include "core/words/mark_words.h"
#include "core/words/read_words.h"
#include "ui/model/list_model.h"

namespace sudoku::ui {

namespace {

QString verdictText(const ListFacts& list, qsizetype index)
{
    const RowFacts& facts = list.at(index);
    const Item item = list.rows().item(index);
    if (!facts.isBoard)
        return BoardWords::capitalised(ReadWords::cause(*item.origin->error));
    QStringList parts;
    if (list.set())
        parts << (facts.mark ? MarkWords::name(*facts.mark) : ListModel::tr("The file that was set"));
    else if (!facts.is(Verdict::Incomplete) || facts.hasWarning || !facts.isRepeat)
        parts << BoardWords::verdict(item.state);
    if (facts.isRepeat)
        parts << ListModel::tr("same as %1").arg(list.nameOf(list.originalOf(index)));
    if (facts.isDisputed)
        parts << ListModel::tr("answers that differ");
    if (facts.hasDoubts)
        return "? " + (parts << BoardWords::doubts(item.state)).join(", ");
    if (facts.mark && !item.corrections().empty())
        parts << ListModel::tr("corrected");
    return (facts.hasWarning || facts.isDisputed ? "⚠ " : "") + BoardWords::capitalised(parts.join(", "));
}

QString textOfCell(const ListFacts& list, qsizetype index, int column)
{
    const RowFacts& facts = list.at(index);
    switch (column) {
    case ListModel::NameColumn:
        return list.nameOf(index);
    case ListModel::VerdictColumn:
        return verdictText(list, index);
    case ListModel::FilledColumn:
        return facts.isBoard ? QString::number(list.rows().boardOf(index).filledCount()) : QString();
    case ListModel::SolutionsColumn:
        return RowWords::solutions(list.gradeAt(index));
    case ListModel::DifficultyColumn:
        return RowWords::difficulty(list.gradeAt(index));
    case ListModel::PuzzleColumn:
        return facts.mark && facts.mark != Mark::Other ? QString::number(facts.puzzle + 1) : QString();
    default:
        return list.titleOf(index);
    }
}

/// The whole text of a name or a verdict, with the warnings, a line each.
QStringList detailsOfCell(const ListFacts& list, qsizetype index, int column)
{
    QStringList lines{textOfCell(list, index, column)};
    if (column == ListModel::NameColumn && lines[0] != list.titleOf(index))
        lines << list.titleOf(index);
    if (column == ListModel::VerdictColumn)
        lines += ReadWords::sentences(list.rows().item(index).warnings());
    return lines;
}

ListModel::Tone toneOfCell(const ListFacts& list, qsizetype index, int column)
{
    using enum ListModel::Tone;
    const RowFacts& facts = list.at(index);
    if (column == ListModel::SolutionsColumn)
        return list.gradeAt(index) < Grade::Full ? Warning : Plain;
    if (column != ListModel::VerdictColumn)
        return column == ListModel::FileColumn ? Quiet : Plain;
    if (!facts.isBoard || (list.set() && !facts.mark))
        return Quiet;
    if (facts.isDisputed || facts.isUnsure)
        return Warning;
    if (facts.mark)
        return std::array{Warning, Bad, Bad, Bad, Quiet, Plain, Good}[static_cast<std::size_t>(*facts.mark)];
    return std::array{Bad, facts.isRepeat ? Warning : Quiet, Good}[static_cast<std::size_t>(facts.verdict)];
}

} // namespace

QVariant ListModel::data(const QModelIndex& index, int role) const
{
    // While a splice is being announced, a row may have no record.
    const qsizetype at = index.isValid() ? indexAt(index.row()) : m_facts.size();
    if (at >= m_facts.size())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return textOfCell(m_facts, at, index.column());
    case Qt::AccessibleTextRole:
        return detailsOfCell(m_facts, at, index.column()).join(". ");
    case Qt::ToolTipRole: // a tool tip is markup, so its text is escaped
        if (const QString lines = detailsOfCell(m_facts, at, index.column()).join('\n'); !lines.isEmpty())
            return "<qt>" + lines.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
        return {};
    case Qt::TextAlignmentRole:
        return index.column() == FilledColumn || index.column() == PuzzleColumn
                   ? QVariant(static_cast<int>(Qt::AlignCenter))
                   : QVariant();
    case toneRole:
        return toneOfCell(m_facts, at, index.column());
    default:
        return {};
    }
}

QVariant ListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{m_facts.set() && !m_facts.isLong() ? tr("Pupil") : tr("Board"),
                       m_facts.set() ? tr("Mark") : tr("Verdict"),
                       tr("Filled"),
                       tr("Solutions"),
                       tr("Difficulty"),
                       tr("Puzzle"),
                       tr("File")}
        .value(section);
}

} // namespace sudoku::ui
