#pragma once

#include <QString>

#include <functional>

namespace sudoku::ui {

/// A long job calls this between its steps. Once it returns false, the user has cancelled the job.
using Progress = std::function<bool(qsizetype done, qsizetype total)>;

/// The Progress of a job that nobody watches.
inline bool unattended(qsizetype /*done*/, qsizetype /*total*/)
{
    return true;
}

/// Returns a Progress that shows a dialog once the job has proved to be long. The dialog is modal, so nothing
/// can change what the job reads. It lasts as long as the returned function.
Progress progressDialog(const QString& text);

} // namespace sudoku::ui
