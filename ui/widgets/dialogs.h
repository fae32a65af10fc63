#pragma once

#include "ui/session/prompter.h"

#include <QCoreApplication>
#include <QDialogButtonBox>

class QDialog;

namespace sudoku::ui {

/// Adds a row of buttons, which accept or reject the dialog, to the end of its layout.
QDialogButtonBox* addButtons(QDialog& dialog, QDialogButtonBox::StandardButtons standard);

/// Puts the session's questions to the user, in dialogs over `window` or over the dialog that is open.
class Dialogs : public Prompter
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::ui::Dialogs)

public:
    explicit Dialogs(QWidget* window);

    Choice ask(const Question& question) override;
    bool acceptsPartOf(const QString& headline, const io::Diagnostic& error) override;
    QString chooseFileToWrite(const QString& title, const QString& suggestion,
                              const QString& filter) override;
    bool isAsking() const override;

private:
    QWidget* parent() const;

    QWidget* m_window;
};

} // namespace sudoku::ui
