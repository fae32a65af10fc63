#include "ui/window/dialogs.h"

#include <QGuiApplication>

namespace sudoku::ui {

PlainMessageBox::PlainMessageBox(QWidget* parent, Icon icon, const QString& headline, const QString& detail,
                                 StandardButtons buttons)
    : QMessageBox(icon, QGuiApplication::applicationDisplayName(), {}, buttons, parent)
{
    // Both in the main text, since the informative text does not obey setTextFormat() in Qt 6.4.
    setTextFormat(Qt::PlainText);
    setText(headline + "\n\n" + detail);
}

void showProblem(QWidget* parent, const QString& headline, const QString& detail)
{
    PlainMessageBox(parent, QMessageBox::Warning, headline, detail).exec();
}

} // namespace sudoku::ui
