#pragma once

#include "ui/print/worksheet.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace sudoku::ui {

class PrintActions;

/// Chooses what goes on a worksheet or in a booklet, shows its first page, and prints it or exports it.
class WorksheetDialog : public QDialog
{
    Q_OBJECT

public:
    /// A worksheet's key is a file of its own, and a booklet has its answers at the back.
    enum class Purpose { Worksheet, Booklet };

    /// Some of the user's boards, with what the dialog calls them.
    struct OwnBoards {
        QString name;
        QList<BoardPicture> boards;
    };

    /// A booklet needs at least one set of `own` boards.
    WorksheetDialog(QWidget* parent, PrintActions& printing, Purpose purpose, const QList<OwnBoards>& own);

    /// New boards are made from the seed, which is random unless a test sets it.
    void setSeed(unsigned seed) { m_seed = seed; }

private:
    /// The values from Own on stand for the sets of the user's boards.
    enum Kind { NewPuzzles, Duplicates, ValidOrNot, Own };

    void addFields();
    QWidget* createButtons();
    int kind() const;
    void onKindChanged();
    void showFirstPage();
    Worksheet worksheet(int count) const;
    void output(bool asPdf);

    PrintActions& m_printing;
    bool m_isBooklet;
    QList<OwnBoards> m_own;
    QFormLayout* m_form;
    QComboBox* m_kind;
    QComboBox* m_difficulty;
    QSpinBox* m_planted;
    QSpinBox* m_count;
    QComboBox* m_perPage;
    QLineEdit* m_heading;
    QCheckBox* m_withNameLine;
    QCheckBox* m_withCaptions;
    QCheckBox* m_withKey;
    QLabel* m_advice;
    QLabel* m_preview;
    unsigned m_seed; ///< fixed for the dialog's life, so that the preview, the print and the PDF have the
                     ///< same boards
};

} // namespace sudoku::ui
