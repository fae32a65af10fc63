#pragma once

#include "ui/print/worksheet.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace sudoku::ui {

class ListModel;
class PrintActions;

/// Chooses what goes on a worksheet, and prints it or exports it.
class WorksheetDialog : public QDialog
{
    Q_OBJECT

public:
    /// `list` is null if none is open.
    WorksheetDialog(QWidget* parent, PrintActions& printing, const ListModel* list);

private:
    enum Kind { NewPuzzles, Duplicates, OpenList };

    Worksheet worksheet() const;

    QList<BoardPicture> m_listed;
    QComboBox* m_kind;
    QComboBox* m_difficulty;
    QSpinBox* m_planted;
    QSpinBox* m_count;
    QComboBox* m_perPage;
    QCheckBox* m_withKey;
    unsigned m_seed; ///< one for the dialog's life, so that the print and the PDF have the same boards
};

} // namespace sudoku::ui
