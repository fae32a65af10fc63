#include "ui/print/worksheet_dialog.h"

#include "core/solver/generator.h"
#include "core/words/solver_words.h"
#include "ui/print/print_actions.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace sudoku::ui {

/// Making more would keep the user waiting.
constexpr int mostNewBoards = 200;

WorksheetDialog::WorksheetDialog(QWidget* parent, PrintActions& printing, Purpose purpose,
                                 const QList<OwnBoards>& own)
    : QDialog(parent)
    , m_printing(printing)
    , m_isBooklet(purpose == Purpose::Booklet)
    , m_own(own)
    , m_form(new QFormLayout)
    , m_kind(new QComboBox)
    , m_difficulty(new QComboBox)
    , m_planted(new QSpinBox)
    , m_count(new QSpinBox)
    , m_perPage(new QComboBox)
    , m_heading(new QLineEdit)
    , m_withNameLine(new QCheckBox(tr("With a line for &name and date")))
    , m_withCaptions(new QCheckBox(tr("With c&aptions: titles and difficulty")))
    , m_withKey(new QCheckBox(m_isBooklet ? tr("With the answers at the bac&k")
                                          : tr("With an answer &key, as a file of its own")))
    , m_advice(new QLabel)
    , m_preview(new QLabel)
    , m_seed(QRandomGenerator::global()->generate())
{
    setWindowTitle(m_isBooklet ? tr("Booklet") : tr("Worksheets"));
    m_preview->setObjectName("firstPage");
    m_preview->setAccessibleName(tr("The first page"));
    m_preview->setFrameShape(QFrame::StyledPanel);
    auto* column = new QVBoxLayout(this);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addLayout(m_form, 1);
    row->addWidget(m_preview, 0, Qt::AlignTop);
    addFields();
    column->addWidget(createButtons());
    onKindChanged();

    connect(m_kind, &QComboBox::currentIndexChanged, this, &WorksheetDialog::onKindChanged);
    for (const QComboBox* field : {m_difficulty, m_perPage})
        connect(field, &QComboBox::currentIndexChanged, this, &WorksheetDialog::showFirstPage);
    for (const QSpinBox* field : {m_planted, m_count})
        connect(field, &QSpinBox::valueChanged, this, &WorksheetDialog::showFirstPage);
    for (const QCheckBox* option : {m_withNameLine, m_withCaptions})
        connect(option, &QCheckBox::toggled, this, &WorksheetDialog::showFirstPage);
    connect(m_heading, &QLineEdit::textChanged, this, &WorksheetDialog::showFirstPage);
}

void WorksheetDialog::addFields()
{
    m_kind->setObjectName("kind");
    if (!m_isBooklet)
        m_kind->addItems({tr("New puzzles"), tr("Find the duplicates"), tr("Valid or not?")});
    for (const OwnBoards& set : std::as_const(m_own))
        m_kind->addItem(set.name);
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
        m_difficulty->addItem(SolverWords::difficulty(difficulty));
    m_planted->setRange(1, mostPlanted);
    m_planted->setValue(3);
    m_count->setMinimum(1);
    m_perPage->addItems({"1", "2", "4", "6"});
    m_perPage->setCurrentText("4");
    m_heading->setObjectName("heading");
    m_heading->setMaxLength(200);
    m_heading->setMinimumWidth(18 * em(font()));

    m_form->addRow(tr("&Boards:"), m_kind);
    m_form->addRow(tr("D&ifficulty:"), m_difficulty);
    m_form->addRow(tr("Duplicates on &each:"), m_planted);
    m_form->addRow(tr("How &many:"), m_count);
    m_form->addRow(tr("&On a page:"), m_perPage);
    m_form->addRow(tr("&Title:"), m_heading);
    for (QCheckBox* option : {m_withNameLine, m_withCaptions, m_withKey}) {
        option->setChecked(option != m_withNameLine || !m_isBooklet);
        m_form->addRow(option);
    }
    m_advice->setWordWrap(true);
    m_form->addRow(m_advice);
    m_form->setRowVisible(m_advice, !m_isBooklet);
}

QWidget* WorksheetDialog::createButtons()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    QPushButton* print = buttons->addButton(tr("&Print…"), QDialogButtonBox::ActionRole);
    QPushButton* pdf = buttons->addButton(tr("Export as P&DF…"), QDialogButtonBox::ActionRole);
    print->setDefault(true);
    connect(print, &QPushButton::clicked, this, [this] { output(false); });
    connect(pdf, &QPushButton::clicked, this, [this] { output(true); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

int WorksheetDialog::kind() const
{
    return m_kind->currentIndex() + (m_isBooklet ? Own : 0);
}

void WorksheetDialog::onKindChanged()
{
    const QSignalBlocker blocker(m_count);
    m_count->setMaximum(kind() < Own ? mostNewBoards : static_cast<int>(m_own[kind() - Own].boards.size()));
    m_count->setValue(kind() < Own ? 4 : m_count->maximum());
    m_form->setRowVisible(m_difficulty, kind() == NewPuzzles);
    m_form->setRowVisible(m_planted, kind() == Duplicates);
    m_form->setRowVisible(m_count, m_count->maximum() > 1);
    m_advice->setText(kind() == Duplicates || kind() == ValidOrNot
                          ? tr("The program cannot mark these exercises, so use the answer key.")
                          : tr("Export the PDF and keep it: the answers are marked against that file."));
    if (m_count->maximum() == 1)
        m_perPage->setCurrentText("1");
    showFirstPage();
}

void WorksheetDialog::showFirstPage()
{
    const Worksheet start = worksheet(std::min(m_count->value(), m_perPage->currentText().toInt()));
    if (m_heading->text().isEmpty())
        m_heading->setPlaceholderText(start.heading);
    QPixmap page = QPixmap::fromImage(start.firstPage(qRound(32 * em(font()) * devicePixelRatio())));
    page.setDevicePixelRatio(devicePixelRatio());
    m_preview->setPixmap(page);
}

void WorksheetDialog::output(bool asPdf)
{
    const Worksheet chosen = worksheet(m_count->value());
    if (!m_printing.confirmPrinting(chosen.objections()))
        return;
    const bool withKey = m_withKey->isChecked();
    const PrintJob tasks =
        chosen.jobFor(m_isBooklet && withKey ? Worksheet::Part::TasksAndAnswers : Worksheet::Part::Tasks);
    const PrintJob key = chosen.jobFor(Worksheet::Part::Key);
    const bool hasOwnKey = withKey && !m_isBooklet;
    if (!asPdf) {
        if (m_printing.print(this, tasks) && hasOwnKey)
            m_printing.print(this, key);
        return;
    }
    const QString name = m_heading->text().isEmpty() && !m_isBooklet ? tr("worksheet") : chosen.heading;
    const QString path = m_printing.exportPdf(tasks, tr("Export as PDF"), name);
    if (!path.isEmpty() && hasOwnKey)
        m_printing.exportPdf(key, tr("Export the Answer Key"),
                             tr("%1 - key").arg(QFileInfo(path).completeBaseName()));
}

Worksheet WorksheetDialog::worksheet(int count) const
{
    // The seed depends on the choices, or one worksheet's answer key would solve another.
    std::seed_seq seed{m_seed, static_cast<unsigned>(m_kind->currentIndex()),
                       static_cast<unsigned>(m_difficulty->currentIndex()),
                       static_cast<unsigned>(m_planted->value())};
    std::mt19937 random(seed);
    Worksheet chosen;
    if (kind() == NewPuzzles)
        chosen =
            Worksheet::ofNewPuzzles(static_cast<Difficulty>(m_difficulty->currentIndex()), count, random);
    else if (kind() == Duplicates)
        chosen = Worksheet::ofDuplicates(m_planted->value(), count, random);
    else if (kind() == ValidOrNot)
        chosen = Worksheet::ofValidOrNot(count, random);
    else
        chosen = Worksheet::ofBoards(m_own[kind() - Own].boards.mid(0, count));
    if (!m_heading->text().isEmpty())
        chosen.heading = m_heading->text();
    chosen.perPage = m_perPage->currentText().toInt();
    chosen.withNameLine = m_withNameLine->isChecked();
    chosen.withCaptions = m_withCaptions->isChecked();
    return chosen;
}

} // namespace sudoku::ui
