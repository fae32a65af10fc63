#include "ui/print/worksheet_dialog.h"

#include "core/solver/generator.h"
#include "core/words/solver_words.h"
#include "ui/print/print_actions.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace sudoku::ui {

/// Making more would keep the user waiting.
constexpr int mostNewBoards = 200;

WorksheetDialog::WorksheetDialog(QWidget* parent, PrintActions& printing, const QList<BoardPicture>& listed,
                                 Kind kind)
    : QDialog(parent)
    , m_listed(listed)
    , m_kind(new QComboBox)
    , m_difficulty(new QComboBox)
    , m_planted(new QSpinBox)
    , m_count(new QSpinBox)
    , m_perPage(new QComboBox)
    , m_heading(new QLineEdit)
    , m_withNameLine(new QCheckBox(tr("With a line for &name and date")))
    , m_withCaptions(new QCheckBox(tr("With c&aptions: titles and difficulty")))
    , m_withKey(new QCheckBox(tr("With an answer &key")))
    , m_seed(QRandomGenerator::global()->generate())
{
    setWindowTitle(kind == OpenList ? tr("Booklet") : tr("Worksheets"));
    m_kind->addItems({tr("New puzzles"), tr("Find the duplicates"), tr("Valid or not?")});
    if (!m_listed.isEmpty())
        m_kind->addItem(tr("The open list"));
    m_kind->setCurrentIndex(kind < m_kind->count() ? kind : NewPuzzles);
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
        m_difficulty->addItem(SolverWords::difficulty(difficulty));
    m_planted->setRange(1, mostPlanted);
    m_planted->setValue(3);
    m_count->setRange(1, mostNewBoards);
    m_count->setValue(4);
    m_perPage->addItems({"1", "2", "4"});
    m_perPage->setCurrentIndex(1);
    m_heading->setObjectName("heading");
    m_heading->setMaxLength(200);
    m_heading->setMinimumWidth(22 * em(font()));

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Boards:"), m_kind);
    form->addRow(tr("D&ifficulty:"), m_difficulty);
    form->addRow(tr("Duplicates on &each:"), m_planted);
    form->addRow(tr("How &many:"), m_count);
    form->addRow(tr("&On a page:"), m_perPage);
    form->addRow(tr("&Title:"), m_heading);
    for (QCheckBox* option : {m_withNameLine, m_withCaptions, m_withKey}) {
        option->setChecked(true);
        form->addRow(QString(), option);
    }
    addButtons(form, printing);
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this, form] { showFieldsOfKind(form); });
    showFieldsOfKind(form);
}

void WorksheetDialog::addButtons(QFormLayout* form, PrintActions& printing)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto add = [&](const QString& text, const std::function<void(const PrintJob&)>& output) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        connect(button, &QPushButton::clicked, this, [this, output, &printing] {
            const Worksheet chosen = worksheet(m_count->value());
            if (printing.confirmPrinting(chosen.objections()))
                output([&](QPagedPaintDevice& device) { return chosen.print(device); });
        });
        return button;
    };
    QPushButton* print =
        add(tr("&Print…"), [this, &printing](const PrintJob& job) { printing.print(this, job); });
    add(tr("Export as P&DF…"),
        [&printing](const PrintJob& job) { printing.exportPdf(job, tr("worksheet")); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
    print->setDefault(true);
}

void WorksheetDialog::showFieldsOfKind(QFormLayout* form)
{
    const int kind = m_kind->currentIndex();
    form->setRowVisible(m_difficulty, kind == NewPuzzles);
    form->setRowVisible(m_planted, kind == Duplicates);
    m_count->setMaximum(kind == OpenList ? static_cast<int>(m_listed.size()) : mostNewBoards);
    if (kind == OpenList)
        m_count->setValue(m_count->maximum());
    m_heading->setPlaceholderText(worksheet(0).heading);
}

Worksheet WorksheetDialog::worksheet(int count) const
{
    // The seed depends on the choices, or one worksheet's answer key would solve another.
    std::seed_seq seed{m_seed, static_cast<unsigned>(m_kind->currentIndex()),
                       static_cast<unsigned>(m_difficulty->currentIndex()),
                       static_cast<unsigned>(m_planted->value())};
    std::mt19937 random(seed);
    Worksheet chosen;
    if (m_kind->currentIndex() == NewPuzzles)
        chosen =
            Worksheet::ofNewPuzzles(static_cast<Difficulty>(m_difficulty->currentIndex()), count, random);
    else if (m_kind->currentIndex() == Duplicates)
        chosen = Worksheet::ofDuplicates(m_planted->value(), count, random);
    else if (m_kind->currentIndex() == ValidOrNot)
        chosen = Worksheet::ofValidOrNot(count, random);
    else
        chosen = Worksheet::ofBoards(m_listed.mid(0, count));
    if (!m_heading->text().isEmpty())
        chosen.heading = m_heading->text();
    chosen.perPage = m_perPage->currentText().toInt();
    chosen.withNameLine = m_withNameLine->isChecked();
    chosen.withCaptions = m_withCaptions->isChecked();
    chosen.withKey = m_withKey->isChecked();
    return chosen;
}

} // namespace sudoku::ui
