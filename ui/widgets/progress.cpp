#include "ui/widgets/progress.h"

#include <QApplication>
#include <QProgressDialog>

#include <memory>

namespace sudoku::ui {

Progress progressDialog(const QString& text)
{
    const auto dialog = std::make_shared<QProgressDialog>(QApplication::activeWindow());
    dialog->setLabelText(text);
    dialog->setWindowModality(Qt::ApplicationModal);
    dialog->setMinimumDuration(500);
    dialog->setRange(0, 1000); // each new value handles events, which must not take longer than the job
    return [dialog](qsizetype done, qsizetype total) {
        dialog->setValue(static_cast<int>(dialog->maximum() * done / total));
        return !dialog->wasCanceled();
    };
}

} // namespace sudoku::ui
