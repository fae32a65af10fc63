#pragma once

#include "ui/model/item.h"
#include "ui/print/worksheet.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QSpinBox>

namespace sudoku::ui {

class Prompter;
class Saver;
class Session;
struct Workspace;

/// Chooses boards and how they look on paper, shows the first page, and prints them or exports them.
class PrintDialog : public QDialog
{
    Q_OBJECT

public:
    /// The kinds of boards. Those before NewPuzzles are the user's own.
    enum Kind { Shown, Selected, Listed, NewPuzzles, Duplicates, ValidOrNot };

    /// The dialog starts with the choices that suit `start`: one board as it stands, a booklet or a
    /// worksheet.
    PrintDialog(Workspace& workspace, Kind start, QWidget* parent);

    /// New boards are made from the seed, which is random unless a test sets it.
    void setSeed(unsigned seed) { m_seed = seed; }

private:
    enum Captions { NoCaptions, Titles, FileNames };
    enum Answers { NoAnswers, AtTheBack, Apart };

    void addFields();
    void preset(Kind start);
    QWidget* createButtons();
    Kind kind() const { return static_cast<Kind>(m_kind->currentData().toInt()); }
    void onKindChanged();
    void showFirstPage();

    Worksheet ofOwnBoards(int count) const;
    Worksheet worksheet(int count) const;
    /// Returns the whole worksheet, unless the user declines it on hearing what is wrong with its puzzles.
    std::optional<Worksheet> confirmedWorksheet();
    QString fileName() const;
    void print();
    void exportPdf();
    void exportPng();

    Session& m_session;
    Saver& m_saver;
    Prompter& m_prompter;
    QList<Item> m_own; ///< the user's boards of the chosen kind
    /// The seed lasts as long as the dialog, so that the preview, the print and the PDF have the same boards.
    unsigned m_seed = QRandomGenerator::global()->generate();

    QFormLayout* m_form = new QFormLayout;
    QComboBox* m_kind = new QComboBox;
    QComboBox* m_difficulty = new QComboBox;
    QSpinBox* m_planted = new QSpinBox;
    QSpinBox* m_count = new QSpinBox;
    QComboBox* m_perPage = new QComboBox;
    QComboBox* m_paper = new QComboBox;
    QLineEdit* m_heading = new QLineEdit;
    QComboBox* m_captions = new QComboBox;
    QComboBox* m_answers = new QComboBox;
    QCheckBox* m_cluesOnly = new QCheckBox(tr("C&lues only, without entries and notes"));
    QCheckBox* m_marked = new QCheckBox(tr("With the duplicates mar&ked"));
    QCheckBox* m_withVerdict = new QCheckBox(tr("With the &verdict and coordinates"));
    QCheckBox* m_withNameLine = new QCheckBox(tr("With a line for &name and date"));
    QLabel* m_advice = new QLabel;
    QLabel* m_preview = new QLabel;
    QPushButton* m_png = nullptr;
};

} // namespace sudoku::ui
