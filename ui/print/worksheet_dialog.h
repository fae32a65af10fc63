#pragma once

#include "ui/print/worksheet.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace sudoku::ui {

class PrintActions;

/// Chooses what goes on a worksheet or in a booklet, and prints it or exports it.
class WorksheetDialog : public QDialog
{
    Q_OBJECT

public:
    enum Kind { NewPuzzles, Duplicates, ValidOrNot, OpenList };

    /// `listed` holds the boards of the list, if there is one.
    WorksheetDialog(QWidget* parent, PrintActions& printing, const QList<BoardPicture>& listed, Kind kind);

private:
    void addButtons(QFormLayout* form, PrintActions& printing);
    void showFieldsOfKind(QFormLayout* form);
    Worksheet worksheet(int count) const;

    QList<BoardPicture> m_listed;
    QComboBox* m_kind;
    QComboBox* m_difficulty;
    QSpinBox* m_planted;
    QSpinBox* m_count;
    QComboBox* m_perPage;
    QLineEdit* m_heading;
    QCheckBox* m_withNameLine;
    QCheckBox* m_withCaptions;
    QCheckBox* m_withKey;
    unsigned m_seed; ///< fixed for the dialog's life, so that the print and the PDF have the same boards
};

} // namespace sudoku::ui
