#include "ui/widgets/dialogs.h"

#include "ui/widgets/read_error_dialog.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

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

} // namespace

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
    return ReadErrorDialog(parent(), headline, error).exec() == QDialog::Accepted;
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
