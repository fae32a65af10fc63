#pragma once

#include "ui/session/prompter.h"

#include <QCoreApplication>

class QWidget;

namespace sudoku::ui {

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
