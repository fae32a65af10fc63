#include "ui/print/worksheet_dialog.h"

#include "core/io/solver_words.h"
#include "core/solver/generator.h"
#include "ui/model/list_model.h"
#include "ui/print/print_actions.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace sudoku::ui {

namespace {

constexpr int mostBoards = 200;

QList<BoardPicture> boardsOf(const ListModel* list)
{
    QList<BoardPicture> boards;
    for (int row = 0; list && row < list->rowCount() && boards.size() < mostBoards; ++row) {
        if (const io::Record record = list->boards().record(list->indexAt(row)); !record.error)
            boards.append({record.board, false, list->index(row, ListModel::NameColumn).data().toString()});
    }
    return boards;
}

} // namespace

WorksheetDialog::WorksheetDialog(QWidget* parent, PrintActions& printing, const ListModel* list)
    : QDialog(parent)
    , m_listed(boardsOf(list))
    , m_kind(new QComboBox)
    , m_difficulty(new QComboBox)
    , m_planted(new QSpinBox)
    , m_count(new QSpinBox)
    , m_perPage(new QComboBox)
    , m_withKey(new QCheckBox(tr("With an answer &key")))
    , m_seed(QRandomGenerator::global()->generate())
{
    setWindowTitle(tr("Worksheets"));
    m_kind->addItems({tr("New puzzles"), tr("Find the duplicates")});
    if (!m_listed.isEmpty())
        m_kind->addItem(tr("The open list"));
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
        m_difficulty->addItem(io::SolverWords::difficulty(difficulty));
    m_planted->setRange(1, mostPlanted);
    m_planted->setValue(3);
    m_count->setRange(1, mostBoards);
    m_count->setValue(4);
    m_perPage->addItems({"1", "2", "4"});
    m_perPage->setCurrentIndex(1);
    m_withKey->setChecked(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto job = [this] {
        return [sheet = worksheet()](QPagedPaintDevice& device) { return sheet.print(device); };
    };
    QPushButton* print = buttons->addButton(tr("&Print…"), QDialogButtonBox::ActionRole);
    connect(print, &QPushButton::clicked, this, [=, this, &printing] { printing.print(this, job()); });
    connect(buttons->addButton(tr("Export as P&DF…"), QDialogButtonBox::ActionRole), &QPushButton::clicked,
            this, [=, &printing] { printing.exportPdf(job(), tr("worksheet")); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Boards:"), m_kind);
    form->addRow(tr("D&ifficulty:"), m_difficulty);
    form->addRow(tr("Duplicates on &each:"), m_planted);
    form->addRow(tr("How &many:"), m_count);
    form->addRow(tr("&On a page:"), m_perPage);
    form->addRow(QString(), m_withKey);
    form->addRow(buttons);
    print->setDefault(true);

    const auto followKind = [this, form](int kind) {
        form->setRowVisible(m_difficulty, kind == NewPuzzles);
        form->setRowVisible(m_planted, kind == Duplicates);
        m_count->setMaximum(kind == OpenList ? static_cast<int>(m_listed.size()) : mostBoards);
        if (kind == OpenList)
            m_count->setValue(m_count->maximum());
    };
    connect(m_kind, &QComboBox::currentIndexChanged, this, followKind);
    followKind(NewPuzzles);
}

Worksheet WorksheetDialog::worksheet() const
{
    // Each kind has boards of its own, or one sheet's key would solve another.
    std::seed_seq seed{m_seed, static_cast<unsigned>(m_kind->currentIndex()),
                       static_cast<unsigned>(m_difficulty->currentIndex()),
                       static_cast<unsigned>(m_planted->value())};
    std::mt19937 random(seed);
    Worksheet sheet;
    if (m_kind->currentIndex() == NewPuzzles)
        sheet = Worksheet::ofNewPuzzles(static_cast<Difficulty>(m_difficulty->currentIndex()),
                                        m_count->value(), random);
    else if (m_kind->currentIndex() == Duplicates)
        sheet = Worksheet::ofDuplicates(m_planted->value(), m_count->value(), random);
    else
        sheet = Worksheet::ofBoards(m_listed.mid(0, m_count->value()));
    sheet.perPage = m_perPage->currentText().toInt();
    sheet.withKey = m_withKey->isChecked();
    return sheet;
}

} // namespace sudoku::ui
