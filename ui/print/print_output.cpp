#include "core/words/read_words.h"
#include "ui/print/print_dialog.h"
#include "ui/session/saver.h"
#include "ui/session/session.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>
#include <QRegularExpression>

namespace sudoku::ui {

std::optional<Worksheet> PrintDialog::confirmedWorksheet()
{
    if (m_count->value() == 0) {
        m_prompter.ask({tr("There is nothing to print."), tr("The list shows no board.")});
        return std::nullopt;
    }
    Worksheet chosen = worksheet(m_count->value());
    if (kind() == Shown && m_answers->currentIndex() == NoAnswers && !m_own[0].state.hasDoubt()) {
        // An empty grid, a board with duplicates or a pupil's answer is not meant as a puzzle. In a lesson, a
        // warning would give the answer away.
        const Board& puzzle = m_own[0].state.puzzle();
        if (puzzle == Board() || verdictOf(puzzle) == Verdict::Conflict || m_session.assignment()
            || !m_session.marksShown())
            return chosen;
    }
    const QStringList objections = chosen.objections();
    if (!objections.isEmpty()
        && m_prompter.ask({tr("Not every board is fit to be a puzzle. Print all the same?"),
                           objections.join('\n'),
                           {Choice::Cancel, Choice::GoOn}})
               != Choice::GoOn)
        return std::nullopt;
    return chosen;
}

QString PrintDialog::fileName() const
{
    static const QRegularExpression unfitForNames(R"(^\.+|[/\\:*?"<>|])");
    if (!m_heading->text().isEmpty())
        return printable(m_heading->text()).replace(unfitForNames, " ").simplified().left(60);
    if (kind() != Shown)
        return kind() < NewPuzzles ? m_heading->placeholderText() : tr("worksheet");
    const QString path = m_session.active().source().path();
    return path.isEmpty() ? tr("board") : QFileInfo(path).completeBaseName();
}

void PrintDialog::print()
{
    const std::optional<Worksheet> chosen = confirmedWorksheet();
    if (!chosen)
        return;
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageSize(chosen->paper);
    const auto send = [&](const Worksheet& sheet, const QString& title) {
        QPrintDialog destination(&printer, this);
        destination.setWindowTitle(title);
        destination.setOption(QPrintDialog::PrintPageRange, false); // the print system picks the pages
        if (destination.exec() != QDialog::Accepted)
            return false;
        QPainter painter(&printer);
        if (!painter.isActive())
            m_prompter.ask({tr("Nothing was printed."),
                            tr("The printer, or the file to print to, could not be opened.")});
        else if (sheet.print(printer, painter, progressDialog(tr("Preparing the pages…"))))
            return true;
        printer.abort();
        return false;
    };
    if (!send(*chosen, tr("Print")) || m_answers->currentIndex() != Apart)
        return;
    // A key that is printed to a file must not replace the tasks.
    if (const QFileInfo file(printer.outputFileName()); !printer.outputFileName().isEmpty())
        printer.setOutputFileName(file.path() + '/' + tr("%1 - key").arg(file.completeBaseName()) + ".pdf");
    send(chosen->key(), tr("Print the Answer Key"));
}

void PrintDialog::exportPdf()
{
    const std::optional<Worksheet> chosen = confirmedWorksheet();
    if (!chosen)
        return;
    const auto save = [&](const Worksheet& sheet, const QString& question, const QString& name) {
        return m_saver.exportFile(question, name + ".pdf", tr("PDF documents (*.pdf)"),
                                  [&] { return sheet.toPdf(progressDialog(tr("Preparing the pages…"))); });
    };
    const QString path = save(*chosen, tr("Export as PDF"), fileName());
    if (!path.isEmpty() && m_answers->currentIndex() == Apart)
        save(chosen->key(), tr("Export the Answer Key"),
             tr("%1 - key").arg(QFileInfo(path).completeBaseName()));
}

void PrintDialog::exportPng()
{
    if (const std::optional<Worksheet> chosen = confirmedWorksheet())
        m_saver.exportFile(tr("Export as PNG"), fileName() + ".png", tr("PNG images (*.png)"), [&] {
            QBuffer png;
            chosen->exercises[0].task.toImage().save(&png, "PNG");
            return png.data();
        });
}

} // namespace sudoku::ui
