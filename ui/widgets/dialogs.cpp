#include "ui/widgets/dialogs.h"

#include "core/words/read_words.h"
#include "ui/widgets/label.h"

#include <QApplication>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace sudoku::ui {

namespace {

QPushButton* addButton(QMessageBox& box, Choice choice)
{
    switch (choice) {
    case Choice::Ok:
        return box.addButton(QMessageBox::Ok);
    case Choice::Cancel:
        return box.addButton(QMessageBox::Cancel);
    case Choice::Save:
        return box.addButton(QMessageBox::Save);
    case Choice::Discard:
        box.addButton(QMessageBox::Discard)->setText(Dialogs::tr("&Discard"));
        return static_cast<QPushButton*>(box.button(QMessageBox::Discard));
    case Choice::SaveAs:
        return box.addButton(Dialogs::tr("Save &As…"), QMessageBox::AcceptRole);
    case Choice::Overwrite:
        return box.addButton(Dialogs::tr("&Overwrite"), QMessageBox::DestructiveRole);
    case Choice::Replace:
        return box.addButton(Dialogs::tr("&Replace"), QMessageBox::DestructiveRole);
    case Choice::Reload:
        return box.addButton(Dialogs::tr("&Reload"), QMessageBox::DestructiveRole);
    case Choice::Add:
        return box.addButton(Dialogs::tr("&Add"), QMessageBox::AcceptRole);
    case Choice::OpenInstead:
        return box.addButton(Dialogs::tr("&Open Instead"), QMessageBox::AcceptRole);
    case Choice::FirstOnly:
        return box.addButton(Dialogs::tr("Paste Only the &First"), QMessageBox::AcceptRole);
    case Choice::FromFile:
        return box.addButton(Dialogs::tr("A &File…"), QMessageBox::AcceptRole);
    case Choice::BoardOnShow:
        return box.addButton(Dialogs::tr("The &Board on Show"), QMessageBox::AcceptRole);
    case Choice::GoOn:
        return box.addButton(Dialogs::tr("&Go On"), QMessageBox::AcceptRole);
    case Choice::KeepMine:
        break;
    }
    return box.addButton(Dialogs::tr("&Keep Mine"), QMessageBox::RejectRole);
}

/// Shows the line of an error, with its place marked.
QWidget* excerpt(const io::Diagnostic& error)
{
    const QString& line = error.excerpt;
    constexpr qsizetype context = 90;
    const qsizetype at = std::min<qsizetype>(error.excerptOffset, line.size());
    const qsizetype length = error.onlyCells() ? std::min(error.text.size(), context) : 2 * context;
    const qsizetype from = std::max<qsizetype>(0, at - context);

    QTextCharFormat marked;
    marked.setForeground(Theme::current().bad);
    marked.setBackground(Theme::current().badFill);
    marked.setFontWeight(QFont::Bold);
    marked.setFontUnderline(true);

    auto* view = new QPlainTextEdit;
    view->setReadOnly(true);
    view->setAccessibleName(Dialogs::tr("Line %1").arg(error.place.line));
    view->setFont(fixedFont(view->font()));
    view->setWordWrapMode(QTextOption::WrapAnywhere);
    view->setFixedHeight(view->fontMetrics().lineSpacing() * (std::min(line.size(), 2 * context) / 50 + 2));
    QTextCursor cursor(view->document());
    cursor.insertText(printable(line.mid(from, at - from)), {});
    cursor.insertText(printable(line.mid(at, length)), marked);
    cursor.insertText(printable(line.mid(at + length, context)), {});
    return view;
}

} // namespace

QDialogButtonBox* addButtons(QDialog& dialog, QDialogButtonBox::StandardButtons standard)
{
    auto* buttons = new QDialogButtonBox(standard);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.layout()->addWidget(buttons);
    return buttons;
}

Dialogs::Dialogs(QWidget* window)
    : m_window(window)
{
}

Choice Dialogs::ask(const Question& question)
{
    QMessageBox box(QMessageBox::Warning, QGuiApplication::applicationDisplayName(), {}, {}, parent());
    // Both parts go in the main text, since the informative text ignores setTextFormat() in Qt 6.4.
    box.setTextFormat(Qt::PlainText);
    box.setText(question.headline + "\n\n" + question.detail);
    QList<QPushButton*> buttons;
    for (const Choice choice : question.choices)
        buttons << addButton(box, choice);
    box.setDefaultButton(buttons.constFirst());
    box.exec();
    return question.choices.value(buttons.indexOf(box.clickedButton()), Choice::Cancel);
}

bool Dialogs::acceptsPartOf(const QString& headline, const io::Diagnostic& error)
{
    QDialog dialog(parent());
    dialog.setWindowTitle(QGuiApplication::applicationDisplayName());
    dialog.setMinimumWidth(em(dialog.font()) * 40);
    auto* column = new QVBoxLayout(&dialog);
    column->setSpacing(em(dialog.font()));

    auto* title = new Label(&dialog, &Theme::ink, 1.1, QFont::Bold);
    title->setText(headline);
    column->addWidget(title);
    auto* cause = new Label(&dialog);
    cause->setText(ReadWords::placeAndCause(error));
    column->addWidget(cause);
    if (!error.excerpt.trimmed().isEmpty())
        column->addWidget(excerpt(error));

    QDialogButtonBox* buttons =
        addButtons(dialog, error.leavesBoard() ? QDialogButtonBox::Cancel : QDialogButtonBox::Close);
    if (error.leavesBoard())
        buttons->addButton(error.onlyCells() ? tr("Leave Such Cells &Empty")
                                             : tr("&Open with That Row in Doubt"),
                           QDialogButtonBox::AcceptRole);
    buttons->buttons().constFirst()->setFocus();
    return dialog.exec() == QDialog::Accepted;
}

QString Dialogs::chooseFileToWrite(const QString& title, const QString& suggestion, const QString& filter)
{
    QString chosen;
    const QString path = QFileDialog::getSaveFileName(parent(), title, suggestion, filter, &chosen,
                                                      QFileDialog::DontConfirmOverwrite);
    // A filter ends in a pattern such as "(*.csv)".
    const bool lacksSuffix =
        !path.isEmpty() && !QFileInfo(path).fileName().contains('.') && chosen.contains("(*.");
    return lacksSuffix ? path + chosen.section('*', -1).chopped(1) : path;
}

bool Dialogs::isAsking() const
{
    return QApplication::activeModalWidget() != nullptr;
}

QWidget* Dialogs::parent() const
{
    return isAsking() ? QApplication::activeModalWidget() : m_window;
}

} // namespace sudoku::ui
