#include "ui/list/list_panel.h"

#include "ui/list/grader.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QScreen>
#include <QScrollBar>
#include <QSettings>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolButton>

namespace sudoku::ui {

namespace {

constexpr auto widthKey = "listWidth";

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
        const Theme& theme = Theme::current();
        const std::array inks{theme.ink, theme.good, theme.bad, theme.warning, theme.quietInk};
        option->palette.setColor(QPalette::Text, inks[index.data(ListModel::toneRole).toInt()]);
    }
};

QWidget* buttonRow(const QList<QAction*>& commands, Qt::ToolButtonStyle style)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QAction* command : commands) {
        auto* button = new QToolButton;
        button->setDefaultAction(command);
        button->setToolButtonStyle(style);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        layout->addWidget(button);
    }
    return row;
}

} // namespace

ListPanel::ListPanel(ListModel& model, const QList<QAction*>& commands, const QList<QAction*>& editing,
                     QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_grader(new Grader(model, this))
    , m_filter(new QComboBox)
    , m_table(new QTableView)
    , m_totals(new Label(this, &Theme::quietInk))
    , m_editingRow(buttonRow(editing, Qt::ToolButtonIconOnly))
{
    setMinimumWidth(em(font()) * 26);
    m_filter->setObjectName("filter");
    m_filter->setAccessibleName(tr("Show only"));
    m_filter->setFocusPolicy(Qt::TabFocus);
    m_totals->setObjectName("totals");
    m_totals->setAlignment(Qt::AlignTop);
    setUpTable();

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_filter);
    column->addWidget(m_table, 1);
    column->addWidget(m_editingRow);
    column->addWidget(m_totals);
    column->addWidget(buttonRow(commands, Qt::ToolButtonTextOnly));

    connect(m_filter, &QComboBox::currentIndexChanged, this, [this](int choice) {
        m_model.setFilter(choice <= 0 ? std::nullopt : std::optional(m_model.outcomes()[choice - 1]));
    });
    connect(&model, &ListModel::modelReset, this, &ListPanel::onModelReset);
    onModelReset();
}

void ListPanel::setUpTable()
{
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
    m_table->setModel(&m_model);

    QHeaderView* header = m_table->horizontalHeader();
    header->setHighlightSections(false);
    header->setSectionsClickable(false);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ListPanel::onSelectionChanged);
    connect(m_table, &QTableView::doubleClicked, this, &ListPanel::rowDoubleClicked);
    connect(m_table->verticalScrollBar(), &QScrollBar::valueChanged, this, &ListPanel::gradeRowsInView);
}

void ListPanel::onSelectionChanged()
{
    const QModelIndexList rows = m_table->selectionModel()->selectedRows();
    if (rows.isEmpty() || m_model.indexAt(rows[0].row()) == m_marked)
        return;
    // This is put off, so that a question about unsaved work does not open in the middle of a click. If the
    // view has only moved on from a row that went, mark() has put the selection right by then.
    QTimer::singleShot(0, this, [this, row = QPersistentModelIndex(rows[0])] {
        if (row.isValid() && m_table->selectionModel()->isRowSelected(row.row())
            && m_model.indexAt(row.row()) != m_marked)
            emit recordRequested(m_model.indexAt(row.row()));
    });
}

void ListPanel::onModelReset()
{
    QStringList choices{tr("All boards")};
    for (const Outcome outcome : m_model.outcomes())
        choices << OutcomeWords::name(outcome);
    const QSignalBlocker blocker(m_filter);
    if (m_filter->count() != choices.size()) {
        m_filter->clear();
        m_filter->addItems(choices);
    }
    m_filter->setCurrentIndex(
        m_model.filter() ? static_cast<int>(m_model.outcomes().indexOf(*m_model.filter())) + 1 : 0);

    QHeaderView* header = m_table->horizontalHeader();
    header->setSectionResizeMode(ListModel::NameColumn, QHeaderView::Stretch);
    header->resizeSection(ListModel::VerdictColumn, em(font()) * (m_model.assignment() ? 11 : 9));
    for (const int column :
         {ListModel::FilledColumn, ListModel::SolutionsColumn, ListModel::DifficultyColumn})
        header->resizeSection(column, header->sectionSizeHint(column));
    mark(m_marked);
    gradeRowsInView();
}

void ListPanel::mark(std::optional<qsizetype> index)
{
    m_marked = index;
    const int row = index ? m_model.rowFrom(*index) : 0;
    if (!index || row == m_model.rowCount() || m_model.indexAt(row) != index)
        m_table->clearSelection();
    else if (!m_table->selectionModel()->isRowSelected(
                 row)) // setting it again would undo the user's scrolling
        m_table->setCurrentIndex(m_model.index(row, 0));
}

void ListPanel::showTotals()
{
    QStringList totals{tr("In all: %L1").arg(m_model.rows().size())};
    for (const Outcome outcome : m_model.outcomes()) {
        if (m_model.count(outcome) > 0)
            totals << QString("%1: %L2").arg(OutcomeWords::name(outcome)).arg(m_model.count(outcome));
    }
    if (m_model.warningCount() > 0)
        totals << "⚠ " + tr("With a warning: %L1").arg(m_model.warningCount());
    m_totals->setText(totals.join('\n'));
    // With room for the sum and the three verdicts, the table keeps its size while a board is typed.
    m_totals->setMinimumHeight(std::max(4, static_cast<int>(totals.size()))
                               * m_totals->fontMetrics().lineSpacing());
}

void ListPanel::setVerdictsShown(bool shown)
{
    // The solutions of an answer say nothing that its mark does not.
    const bool grades = shown && !m_model.assignment();
    const bool graded = !m_table->isColumnHidden(ListModel::SolutionsColumn);
    m_table->setColumnHidden(ListModel::VerdictColumn, !shown);
    m_table->setColumnHidden(ListModel::SolutionsColumn, !grades);
    fitColumns();
    m_filter->setVisible(shown);
    m_totals->setVisible(shown);
    if (grades != graded)
        gradeRowsInView();
}

void ListPanel::setEditable(bool editable)
{
    m_editingRow->setVisible(editable);
}

QSize ListPanel::sizeHint() const
{
    // The width may have been remembered on a larger screen.
    const int width = QSettings().value(widthKey, 38 * em(font())).toInt();
    return {std::min(width, screen()->availableSize().width() * 2 / 5), 30 * em(font())};
}

void ListPanel::hideEvent(QHideEvent* /*event*/)
{
    QSettings().setValue(widthKey, width());
    m_grader->setVisibleRows(0, 0);
}

void ListPanel::showEvent(QShowEvent* /*event*/)
{
    gradeRowsInView();
}

void ListPanel::resizeEvent(QResizeEvent* /*event*/)
{
    fitColumns();
    gradeRowsInView();
}

void ListPanel::fitColumns()
{
    // In a narrow panel, the names need the room more than the counts do, and then more than the difficulty.
    const int ems = width() / em(font());
    m_table->setColumnHidden(ListModel::FilledColumn, ems < 35);
    m_table->setColumnHidden(ListModel::DifficultyColumn,
                             ems < 29 || m_table->isColumnHidden(ListModel::SolutionsColumn));
}

void ListPanel::gradeRowsInView()
{
    const bool shown = isVisible() && !m_table->isColumnHidden(ListModel::SolutionsColumn);
    const int first = std::max(0, m_table->rowAt(0));
    m_grader->setVisibleRows(
        first, first + (shown ? height() / m_table->verticalHeader()->defaultSectionSize() + 1 : 0));
}

} // namespace sudoku::ui
