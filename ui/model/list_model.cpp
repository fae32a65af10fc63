#include "ui/model/list_model.h"

#include "core/io/board_words.h"
#include "core/io/read_words.h"

#include <algorithm>

namespace sudoku::ui {

namespace {

int duplicateCount(const Board& board)
{
    return verdictOf(board) == Verdict::Conflict ? static_cast<int>(findConflicts(board).size()) : 0;
}

QString labelOf(const BoardList::File& file, const io::Record& record)
{
    return record.part.isEmpty() ? file.label : file.label + '/' + record.part;
}

/// A spreadsheet would run text that starts like a formula, quoted or not; an apostrophe keeps it text.
QByteArray csvText(const QString& text)
{
    if (text.isEmpty())
        return {};
    QString safe = io::printable(text);
    if (const QString start = safe.trimmed().left(1);
        !start.isEmpty() && QStringView(u"=+-@").contains(start))
        safe.prepend('\'');
    return '"' + safe.replace('"', "\"\"").toUtf8() + '"';
}

} // namespace

void ListModel::append(const BoardList& more)
{
    std::vector<int> rows;
    for (qsizetype index = 0; index < more.size(); ++index) {
        if (shows(more.outcome(index)))
            rows.push_back(static_cast<int>(m_boards.size() + index));
    }
    m_boards.append(more);
    if (rows.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(rows.size()) - 1);
    m_shown.insert(m_shown.end(), rows.begin(), rows.end());
    endInsertRows();
}

void ListModel::replaceAll(BoardList boards)
{
    beginResetModel();
    m_boards = std::move(boards);
    findRows();
    endResetModel();
}

void ListModel::setFilter(std::optional<Outcome> filter)
{
    beginResetModel();
    m_filter = filter;
    findRows();
    endResetModel();
}

void ListModel::findRows()
{
    m_shown.clear();
    for (int index = 0; index < m_boards.size(); ++index) {
        if (shows(m_boards.outcome(index)))
            m_shown.push_back(index);
    }
}

int ListModel::rowFrom(qsizetype index) const
{
    return static_cast<int>(std::ranges::lower_bound(m_shown, index) - m_shown.begin());
}

QByteArray ListModel::toCsv() const
{
    constexpr std::array verdicts{"conflict", "incomplete", "solved", "error"};
    // The byte order mark is what tells Excel that names are UTF-8.
    QByteArray csv = "\xEF\xBB\xBF"
                     "file,board,line,title,verdict,duplicates,filled,error,warnings\r\n";
    for (const int index : m_shown) {
        const io::Record record = m_boards.record(index);
        const BoardList::File& file = m_boards.fileOf(index);
        QByteArrayList fields{csvText(labelOf(file, record)),
                              QByteArray::number(index - file.firstRecord + 1),
                              QByteArray::number(record.line), csvText(record.title),
                              verdicts[static_cast<std::size_t>(m_boards.outcome(index))]};
        if (record.error)
            fields << ""
                   << "" << csvText(io::ReadWords::placeAndCause(*record.error));
        else
            fields << QByteArray::number(duplicateCount(record.board))
                   << QByteArray::number(record.board.filledCount()) << "";
        fields << csvText(io::ReadWords::sentences(record.warnings).join("; "));
        csv += fields.join(',') + "\r\n";
    }
    return csv;
}

QString ListModel::nameOf(Outcome outcome)
{
    return std::array{tr("With duplicates"), tr("No duplicates"), tr("Solved"),
                      tr("Unreadable")}[static_cast<std::size_t>(outcome)];
}

int ListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int ListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : FilledColumn + 1;
}

QVariant ListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const qsizetype at = indexAt(index.row());
    if (role == Qt::DisplayRole)
        return text(at, index.column());
    if ((role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) && index.column() != FilledColumn) {
        QStringList lines{text(at, index.column())};
        if (index.column() == VerdictColumn)
            lines += io::ReadWords::sentences(m_boards.record(at).warnings);
        // A tool tip is markup, so its text is escaped.
        return role == Qt::ToolTipRole
                   ? "<qt>" + lines.join('\n').toHtmlEscaped().replace('\n', "<br>") + "</qt>"
                   : lines.join(". ");
    }
    if (role == Qt::TextAlignmentRole && index.column() == FilledColumn)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (role == outcomeRole)
        return static_cast<int>(m_boards.outcome(at));
    return {};
}

QVariant ListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Board"), tr("Verdict"), tr("Filled")}.value(section);
}

QString ListModel::text(qsizetype index, int column) const
{
    const io::Record record = m_boards.record(index);
    if (column == FilledColumn)
        return record.error ? QString() : QString::number(record.board.filledCount());
    if (column == VerdictColumn) {
        if (record.error)
            return io::BoardWords::capitalised(io::ReadWords::cause(*record.error));
        const QString verdict =
            io::BoardWords::verdict(verdictOf(record.board), duplicateCount(record.board));
        if (!record.doubts.isEmpty())
            return "? " + verdict + ", "
                   + io::BoardWords::restsOnDoubts(static_cast<int>(record.doubts.size()));
        return record.warnings.isEmpty() ? verdict : "⚠ " + verdict;
    }
    return io::printable(nameOf(index, record));
}

QString ListModel::nameOf(qsizetype index, const io::Record& record) const
{
    const BoardList::File& file = m_boards.fileOf(index);
    const qsizetype end = file.firstRecord + m_boards.recordCountOf(file);
    const auto sharesPart = [&](qsizetype other) {
        return other >= file.firstRecord && other < end && m_boards.record(other).part == record.part;
    };
    const bool isOnlyFile = m_boards.fileCount() == 1 && end > 1;
    QString place = isOnlyFile ? record.part : labelOf(file, record);
    if (!sharesPart(index - 1) && !sharesPart(index + 1) && !place.isEmpty())
        return place;
    const QString name =
        record.title.isEmpty() ? tr("Board %1").arg(index - file.firstRecord + 1) : record.title;
    return place.isEmpty() ? name : place + ": " + name;
}

} // namespace sudoku::ui
