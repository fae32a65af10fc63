#include "ui/list/list_export.h"

#include "core/homework/gradebook.h"
#include "core/words/board_words.h"
#include "core/words/mark_words.h"
#include "core/words/read_words.h"
#include "ui/session/workspace.h"
#include "ui/widgets/actions.h"

namespace sudoku::ui {

namespace {

Table::Row verdictFields(const Item& item)
{
    if (item.isUnreadable())
        return {"error", "", "", ReadWords::placeAndCause(*item.origin->error)};
    return {BoardWords::keyword(item.state), qint64{std::ssize(findConflicts(item.state.board))},
            qint64{item.state.board.filledCount()}, ""};
}

Table::Row markFields(const Item& item, const Assignment& assignment)
{
    if (item.isUnreadable())
        return {"error", ""};
    const Marking marking = markingOf(item.state, assignment);
    return {MarkWords::keyword(marking.mark),
            marking.mark == Mark::Unsure
                ? QString()
                : MarkWords::feedback(marking, item.state.board, assignment).join(' ')};
}

Table::Row puzzleFields(const Item& item, Grade grade)
{
    if (item.isUnreadable())
        return {"", "", ""};
    // The spaces keep a spreadsheet from taking a full board for a number.
    QString cells = QString::fromStdString(item.state.board.toLine());
    for (int row = 8; row > 0; --row)
        cells.insert(9 * row, ' ');
    const std::optional<Board> puzzle = item.puzzle();
    const auto at = static_cast<std::size_t>(grade == Grade::Unknown && puzzle ? gradeOf(*puzzle) : grade);
    return {cells, std::array{"unsure", "none", "multiple", "unique", "unique", "unique", "unique"}[at],
            std::array{"", "", "", "", "easy", "medium", "hard"}[at]};
}

/// Whether the user wants an export that lacks the changes to a copy of a row, if there are any.
bool mayExport(Workspace& workspace)
{
    const Document& document = workspace.session.userDocument();
    return !workspace.session.list() || !document.isEdited()
           || workspace.prompter.ask({Tr::tr("Export without your changes to “%1”?").arg(document.name()),
                                      Tr::tr("The list is of the files as they are on disk."),
                                      {Choice::Cancel, Choice::GoOn}})
                  == Choice::GoOn;
}

} // namespace

std::optional<Table> tableOfList(const ListModel& rows, const QString& documentName, const Progress& progress)
{
    const ListFacts& facts = rows.facts();
    Table table{{"file", "board", "line", "title", "verdict", "duplicates", "filled", "error", "warnings"}};
    if (facts.set())
        table.header << "mark" << "feedback";
    table.header << "cells" << "solutions" << "difficulty";
    // The order is noted first, since grades that arrive meanwhile may change it.
    QList<qsizetype> indexes = rows.selected();
    if (indexes.size() <= 1) {
        indexes.clear();
        for (int row = 0; row < rows.rowCount(); ++row)
            indexes << rows.indexAt(row);
    }
    for (const qsizetype index : std::as_const(indexes)) {
        if (!progress(table.rows.size(), indexes.size()))
            return std::nullopt;
        const Item item = facts.rows().item(index);
        static const Origin typedIn;
        const Origin& origin = item.origin ? *item.origin : typedIn;
        const QString file = origin.file.isEmpty() ? documentName : origin.file;
        Table::Row row{origin.part.isEmpty() ? file : file + '/' + origin.part,
                       qint64{origin.file.isEmpty() ? index + 1 : origin.number}, origin.line,
                       item.ownTitle()};
        row << verdictFields(item) << ReadWords::sentences(item.warnings()).join("; ");
        if (facts.set())
            row << markFields(item, facts.set()->puzzles);
        table.rows << row + puzzleFields(item, facts.at(index).grade);
    }
    return table;
}

Table gradebookOf(const ListFacts& facts)
{
    QList<Answer> answers;
    for (qsizetype index = 0; index < facts.size(); ++index) {
        const Item item = facts.rows().item(index);
        answers.append({item.handIn(index), item.toRecord(), item.corrections()});
    }
    return Gradebook::of(answers, *facts.set()).table;
}

QList<QAction*> addExportActions(QMenu* menu, Workspace& workspace)
{
    Session& session = workspace.session;
    const ListModel& rows = session.listModel();
    const auto exportGradebook = [&] {
        if (mayExport(workspace))
            workspace.saver.exportTable(Tr::tr("Export the Gradebook"), Tr::tr("gradebook"),
                                        [&] { return gradebookOf(rows.facts()); });
    };
    const auto exportList = [&] {
        const QString title =
            rows.selectedCount() > 1 ? Tr::tr("Export the Selected Boards") : Tr::tr("Export List");
        if (mayExport(workspace))
            workspace.saver.exportTable(title, Tr::tr("results"), [&] {
                return tableOfList(rows, session.userDocument().name(),
                                   progressDialog(Tr::tr("Exporting the list…")));
            });
    };
    QAction* gradebook = addCommand(menu, "exportGradebook", Tr::tr("Export the &Gradebook…"),
                                    {Qt::CTRL | Qt::SHIFT | Qt::Key_G}, exportGradebook);
    gradebook->setIconText(Tr::tr("Gradebook…"));
    gradebook->setVisible(false);
    QObject::connect(&session, &Session::assignmentChanged, gradebook,
                     [&session, gradebook] { gradebook->setVisible(session.assignment() != nullptr); });
    QAction* list = addCommand(menu, "exportList", Tr::tr("Export the &List…"), {}, exportList);
    list->setIconText(Tr::tr("Export…"));
    return {list, gradebook};
}

} // namespace sudoku::ui
