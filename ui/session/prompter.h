#pragma once

#include "core/io/record.h"

#include <QList>

namespace sudoku::ui {

enum class Choice {
    Ok,
    Cancel,
    Save,
    Discard,
    SaveAs,
    Overwrite,
    Replace,
    Reload,
    KeepMine,
    Add,
    OpenInstead,
    FirstOnly,
    FromFile,
    BoardOnShow,
    GoOn
};

/// Something that must be answered before the program can go on. Its texts are never markup.
struct Question {
    QString headline;
    QString detail;
    QList<Choice> choices{Choice::Ok}; ///< the first is the default
};

/// How the session reaches the user. The window answers with dialogs; tests answer by script.
class Prompter
{
public:
    Prompter() = default;
    virtual ~Prompter() = default;
    Q_DISABLE_COPY_MOVE(Prompter)

    virtual Choice ask(const Question& question) = 0;

    /// Shows why a text gave no board, with the line that is at fault. True if the user wants the cells
    /// that could be read.
    virtual bool acceptsPartOf(const QString& headline, const io::Diagnostic& error) = 0;

    /// The name as the user gave it, whether or not there is such a file. Empty if the user cancels.
    virtual QString chooseFileToWrite(const QString& title, const QString& suggestion,
                                      const QString& filter) = 0;

    /// Whether some question is open. The event loop runs meanwhile, and what it brings must wait.
    virtual bool isAsking() const = 0;
};

} // namespace sudoku::ui
