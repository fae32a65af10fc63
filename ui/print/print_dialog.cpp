#include "ui/print/print_dialog.h"

#include "core/solver/generator.h"
#include "core/words/read_words.h"
#include "core/words/solver_words.h"
#include "ui/session/workspace.h"
#include "ui/widgets/theme.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

namespace sudoku::ui {

namespace {

constexpr auto paperKey = "paper";
/// Making more would keep the user waiting.
constexpr int mostNewBoards = 200;

QList<Item> boardsOf(Session& session, PrintDialog::Kind kind)
{
    if (kind == PrintDialog::Shown)
        return {session.active().currentItem()};
    const ListModel& rows = session.listModel();
    const QList<qsizetype> selected = rows.selected();
    const qsizetype count = kind == PrintDialog::Selected ? selected.size() : rows.rowCount();
    QList<Item> items;
    for (int row = 0; row < std::min<qsizetype>(count, Document::mostItems); ++row)
        items << rows.rows().item(kind == PrintDialog::Selected ? selected[row] : rows.indexAt(row));
    items.removeIf(std::mem_fn(&Item::isUnreadable));
    return items;
}

/// Returns the item's title without the name of a file, which would tell a pupil "solved.csv". A folder or an
/// archive that was saved as a collection has such names in its titles.
QString titleWithoutFile(const Item& item)
{
    static const QRegularExpression path(
        R"(^.*\.([ct]sv|txt|sd[kmx]|ss|jsonl?|xml|html?|md|xlsx|ods|pdf|zip|png|jpe?g|webp|bmp|gif|tiff?)(/.*?)?(: |$))",
        QRegularExpression::CaseInsensitiveOption);
    return item.origin && item.ownTitle() == item.origin->part ? QString() : item.ownTitle().remove(path);
}

} // namespace

PrintDialog::PrintDialog(Workspace& workspace, Kind start, QWidget* parent)
    : QDialog(parent)
    , m_session(workspace.session)
    , m_saver(workspace.saver)
    , m_prompter(workspace.prompter)
{
    setWindowTitle(tr("Print or Export"));
    m_preview->setObjectName("firstPage");
    m_preview->setAccessibleName(tr("The first page"));
    m_preview->setFrameShape(QFrame::StyledPanel);
    auto* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->addLayout(m_form, 0, 0);
    grid->addWidget(m_preview, 0, 1, Qt::AlignTop);
    grid->addWidget(createButtons(), 1, 0, 1, 2);
    addFields();
    preset(start);
    onKindChanged();
    m_kind->setFocus();

    connect(m_kind, &QComboBox::currentIndexChanged, this, &PrintDialog::onKindChanged);
    for (const QComboBox* field : {m_difficulty, m_perPage, m_paper, m_captions})
        connect(field, &QComboBox::currentIndexChanged, this, &PrintDialog::showFirstPage);
    for (const QSpinBox* field : {m_planted, m_count})
        connect(field, &QSpinBox::valueChanged, this, &PrintDialog::showFirstPage);
    for (const QCheckBox* option : {m_cluesOnly, m_marked, m_withVerdict, m_withNameLine})
        connect(option, &QCheckBox::toggled, this, &PrintDialog::showFirstPage);
    connect(m_heading, &QLineEdit::textChanged, this, &PrintDialog::showFirstPage);
    connect(m_marked, &QCheckBox::clicked, this,
            [](bool on) { QSettings().setValue(BoardPicture::marksKey, on); });
    connect(m_paper, &QComboBox::currentIndexChanged, this,
            [this] { QSettings().setValue(paperKey, m_paper->currentData()); });
}

void PrintDialog::addFields()
{
    m_kind->setObjectName("kind");
    m_kind->addItem(tr("The board on show"), Shown);
    if (m_session.listModel().selectedCount() > 1)
        m_kind->addItem(tr("The selected boards"), Selected);
    if (m_session.hasList())
        m_kind->addItem(tr("The list as it is shown"), Listed);
    m_kind->addItem(tr("New puzzles"), NewPuzzles);
    m_kind->addItem(tr("Find the duplicates"), Duplicates);
    m_kind->addItem(tr("Valid or not?"), ValidOrNot);
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
        m_difficulty->addItem(SolverWords::difficulty(difficulty));
    m_planted->setRange(1, mostPlanted);
    m_planted->setValue(3);
    m_perPage->addItems({"1", "2", "4", "6"});
    m_paper->setObjectName("paper");
    for (const auto paper :
         {QPageSize::A4, QPageSize::Letter, QPageSize::A5, QPageSize::Legal, QPageSize::A3})
        m_paper->addItem(QPageSize::key(paper), static_cast<int>(paper));
    m_heading->setObjectName("heading");
    m_heading->setMaxLength(200);
    m_heading->setMinimumWidth(18 * em(font()));
    m_captions->setObjectName("captions");
    m_captions->addItems({tr("No captions"), tr("Titles and difficulty"), tr("File names and difficulty")});
    m_answers->addItems({tr("No answers"), tr("At the back"), tr("Apart, as an answer key")});
    m_advice->setWordWrap(true);

    m_form->addRow(tr("&Boards:"), m_kind);
    m_form->addRow(tr("D&ifficulty:"), m_difficulty);
    m_form->addRow(tr("Duplicates on &each:"), m_planted);
    m_form->addRow(tr("How &many:"), m_count);
    m_form->addRow(tr("&On a page:"), m_perPage);
    m_form->addRow(tr("Pape&r:"), m_paper);
    m_form->addRow(tr("&Title:"), m_heading);
    m_form->addRow(tr("C&aptions:"), m_captions);
    m_form->addRow(tr("Ans&wers:"), m_answers);
    for (QCheckBox* option : {m_cluesOnly, m_marked, m_withVerdict, m_withNameLine})
        m_form->addRow(option);
    m_form->addRow(m_advice);
}

void PrintDialog::preset(Kind start)
{
    const QSettings settings;
    const bool mayTell = !m_session.isAnswerHidden();
    m_kind->setCurrentIndex(m_kind->findData(start));
    const bool isAmerican = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    const int paper =
        settings.value(paperKey, static_cast<int>(isAmerican ? QPageSize::Letter : QPageSize::A4)).toInt();
    m_paper->setCurrentIndex(std::max(0, m_paper->findData(paper)));
    m_captions->setCurrentIndex(mayTell ? Titles : NoCaptions);
    m_marked->setEnabled(mayTell);
    m_withVerdict->setEnabled(mayTell);
}

QWidget* PrintDialog::createButtons()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    const auto add = [&](const QString& text, void (PrintDialog::*output)()) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        connect(button, &QPushButton::clicked, this, output);
        return button;
    };
    add(tr("&Print…"), &PrintDialog::print)->setDefault(true);
    add(tr("Export as P&DF…"), &PrintDialog::exportPdf);
    m_png = add(tr("Export as PN&G…"), &PrintDialog::exportPng);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

void PrintDialog::onKindChanged()
{
    const bool isOwn = kind() < NewPuzzles;
    m_own = isOwn ? boardsOf(m_session, kind()) : QList<Item>();
    const int most = isOwn ? static_cast<int>(m_own.size()) : mostNewBoards;
    const QSignalBlocker blocker(m_count);
    m_count->setRange(std::min(1, most), most);
    m_count->setValue(isOwn ? most : 4);
    m_perPage->setCurrentText(most == 1 ? "1" : "4");
    if (kind() != Shown)
        m_answers->setCurrentIndex(isOwn ? AtTheBack : Apart);
    m_cluesOnly->setChecked(kind() != Shown);
    m_marked->setChecked(kind() == Shown && m_marked->isEnabled()
                         && QSettings().value(BoardPicture::marksKey, true).toBool());
    m_withNameLine->setChecked(!isOwn);

    m_form->setRowVisible(m_difficulty, kind() == NewPuzzles);
    m_form->setRowVisible(m_planted, kind() == Duplicates);
    m_form->setRowVisible(m_count, most > 1);
    for (QCheckBox* option : {m_cluesOnly, m_marked, m_withVerdict})
        m_form->setRowVisible(option, isOwn);
    m_form->setRowVisible(m_advice, !isOwn);
    m_advice->setText(kind() == NewPuzzles
                          ? tr("Export the PDF and keep it: the answers are marked against that file.")
                          : tr("The program cannot mark these exercises, so use the answer key."));
    showFirstPage();
}

void PrintDialog::showFirstPage()
{
    const Worksheet start = worksheet(std::min(m_count->value(), m_perPage->currentText().toInt()));
    if (m_heading->text().isEmpty())
        m_heading->setPlaceholderText(start.heading);
    QPixmap page = QPixmap::fromImage(start.firstPage(qRound(32 * em(font()) * devicePixelRatio())));
    page.setDevicePixelRatio(devicePixelRatio());
    m_preview->setPixmap(page);
    m_png->setEnabled(m_count->value() == 1);
}

Worksheet PrintDialog::ofOwnBoards(int count) const
{
    QList<BoardPicture> boards;
    for (const Item& item : m_own.mid(0, count)) {
        const QString file = item.title.isEmpty() ? m_session.active().source().name : item.title;
        const QString title = m_captions->currentIndex() == FileNames ? file : titleWithoutFile(item);
        boards.append({item.state, m_marked->isChecked(), printable(title.simplified())});
    }
    return Worksheet::ofBoards(
        boards, {.cluesOnly = m_cluesOnly->isChecked(), .withVerdict = m_withVerdict->isChecked()});
}

Worksheet PrintDialog::worksheet(int count) const
{
    // The seed depends on the choices, or one worksheet's answer key would solve another.
    std::seed_seq seed{m_seed, static_cast<unsigned>(kind() - NewPuzzles),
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
        chosen = ofOwnBoards(count);
    if (!m_heading->text().isEmpty())
        chosen.heading = m_heading->text();
    chosen.perPage = m_perPage->currentText().toInt();
    chosen.paper = QPageSize(static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt()));
    chosen.withNameLine = m_withNameLine->isChecked();
    chosen.withCaptions = m_captions->currentIndex() != NoCaptions;
    chosen.withAnswers = m_answers->currentIndex() == AtTheBack;
    chosen.isSingle = m_count->value() == 1;
    return chosen;
}

} // namespace sudoku::ui
