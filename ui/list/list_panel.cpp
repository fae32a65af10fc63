#include "ui/list/list_panel.h"

#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QTimer>
#include <QToolButton>

namespace sudoku::ui {

namespace {

constexpr auto widthKey = "listWidth";
constexpr std::array outcomes{Outcome::Conflict, Outcome::Incomplete, Outcome::Solved, Outcome::Unreadable};

class RowDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        // Paths differ at their ends, so it is the middle that gives way.
        if (index.column() == ListModel::NameColumn)
            option->textElideMode = Qt::ElideMiddle;
        if (index.column() == ListModel::VerdictColumn) {
            const Theme& theme = Theme::current();
            const std::array inks{theme.bad, theme.ink, theme.good, theme.quietInk};
            option->palette.setColor(QPalette::Text, inks[index.data(ListModel::outcomeRole).toInt()]);
        }
    }
};

} // namespace

ListPanel::ListPanel(const QList<QAction*>& commands, QWidget* parent)
    : QWidget(parent)
    , m_filter(new QComboBox)
    , m_table(new QTableView)
    , m_totals(new Label(this, &Theme::quietInk))
    , m_progressRow(new QWidget)
    , m_progress(new QProgressBar)
{
    setMinimumWidth(em(font()) * 26);
    m_filter->setObjectName("filter");
    m_filter->setAccessibleName(tr("Show only"));
    m_filter->setFocusPolicy(Qt::TabFocus);
    m_filter->addItem(tr("All boards"));
    for (const Outcome outcome : outcomes)
        m_filter->addItem(ListModel::nameOf(outcome));
    m_totals->setObjectName("totals");

    m_table->setObjectName("boards");
    m_table->setAccessibleName(tr("Boards"));
    m_table->setFocusPolicy(Qt::TabFocus); // a click shows the board, and typing goes on in the grid
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setItemDelegate(new RowDelegate(this));
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->verticalHeader()->setDefaultSectionSize(em(font()) * 2);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setSectionsClickable(false);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);

    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setFocusPolicy(Qt::TabFocus);
    m_progress->setAccessibleName(tr("Reading"));
    auto* progressRow = new QHBoxLayout(m_progressRow);
    progressRow->setContentsMargins({});
    progressRow->addWidget(m_progress);
    progressRow->addWidget(cancel);

    auto* buttons = new QHBoxLayout;
    for (QAction* command : commands) {
        auto* button = new QToolButton;
        button->setDefaultAction(command);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttons->addWidget(button);
    }

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_filter);
    column->addWidget(m_table, 1);
    column->addWidget(m_totals);
    column->addWidget(m_progressRow);
    column->addLayout(buttons);

    connect(cancel, &QPushButton::clicked, this, &ListPanel::cancelRequested);
    connect(m_filter, &QComboBox::currentIndexChanged, this, &ListPanel::filter);
}

void ListPanel::setModel(ListModel* model)
{
    m_model = nullptr;
    m_marked.reset();
    m_filter->setCurrentIndex(0);
    m_model = model;
    const std::unique_ptr<QItemSelectionModel> oldSelection(m_table->selectionModel());
    m_table->setModel(model);
    if (!model)
        return;

    QHeaderView* header = m_table->horizontalHeader();
    header->setSectionResizeMode(ListModel::NameColumn, QHeaderView::Stretch);
    header->resizeSection(ListModel::VerdictColumn, em(font()) * 9);
    header->setSectionResizeMode(ListModel::FilledColumn, QHeaderView::Fixed);
    header->resizeSection(ListModel::FilledColumn, header->sectionSizeHint(ListModel::FilledColumn));
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QModelIndexList rows = m_table->selectionModel()->selectedRows();
        if (rows.isEmpty() || m_model->indexAt(rows[0].row()) == m_marked)
            return;
        // Later, so that a question about unsaved work does not open in the middle of a click.
        QTimer::singleShot(0, m_model, [this, row = QPersistentModelIndex(rows[0])] {
            if (row.isValid())
                emit recordRequested(m_model->indexAt(row.row()));
        });
    });
    showTotals();
}

void ListPanel::mark(std::optional<qsizetype> index)
{
    m_marked = index;
    const int row = index ? m_model->rowFrom(*index) : 0;
    if (!index || row == m_model->rowCount() || m_model->indexAt(row) != index)
        m_table->clearSelection();
    else if (!m_table->selectionModel()->isRowSelected(row)) // or it would scroll back under a reader's eyes
        m_table->setCurrentIndex(m_model->index(row, 0));
}

void ListPanel::showProgress(std::optional<int> percent)
{
    m_progressRow->setVisible(percent.has_value());
    m_progress->setValue(percent.value_or(0));
}

void ListPanel::showTotals()
{
    if (!m_model)
        return;
    const BoardList& boards = m_model->boards();
    QStringList totals{tr("In all: %L1").arg(boards.size())};
    for (const Outcome outcome : outcomes) {
        if (boards.count(outcome) > 0)
            totals << QString("%1: %L2").arg(ListModel::nameOf(outcome)).arg(boards.count(outcome));
    }
    if (boards.warnedCount() > 0)
        totals << "⚠ " + tr("With a warning: %L1").arg(boards.warnedCount());
    m_totals->setText(totals.join('\n'));
}

void ListPanel::setVerdictsShown(bool shown)
{
    m_table->setColumnHidden(ListModel::VerdictColumn, !shown);
    m_filter->setVisible(shown);
    m_totals->setVisible(shown);
}

QSize ListPanel::sizeHint() const
{
    // The width may have been remembered on a larger screen.
    const int width = QSettings().value(widthKey, 30 * em(font())).toInt();
    return {std::min(width, screen()->availableSize().width() * 2 / 5), 30 * em(font())};
}

void ListPanel::hideEvent(QHideEvent* /*event*/)
{
    QSettings().setValue(widthKey, width());
}

void ListPanel::filter(int choice)
{
    if (!m_model)
        return;
    m_model->setFilter(choice == 0 ? std::nullopt : std::optional(outcomes[choice - 1]));
    mark(m_marked);
}

} // namespace sudoku::ui
