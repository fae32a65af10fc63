#include "ui/list/list_panel.h"

#include "ui/list/board_table.h"
#include "ui/list/grader.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/label.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QSettings>
#include <QToolButton>

namespace sudoku::ui {

namespace {

constexpr auto widthKey = "listWidth";

/// A count that stays on one line with its name.
QString total(const QString& name, qsizetype count)
{
    return QString("%1: %L2").arg(name).arg(count).replace(' ', QChar::Nbsp);
}

} // namespace

ListPanel::ListPanel(ListModel& rows, const QList<QAction*>& editing, const QList<QAction*>& exports)
    : m_rows(rows)
    , m_search(new QLineEdit)
    , m_filter(new QComboBox)
    , m_table(new BoardTable(rows))
    , m_totals(new Label(this, &Theme::quietInk))
{
    m_table->setMinimumWidth(em(font()) * 24);
    m_search->setObjectName("search");
    m_search->setAccessibleName(tr("Search by name"));
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->setClearButtonEnabled(true);
    // In the search field, Ctrl+Delete takes a word, and no board.
    filterEvents(m_search, [](QEvent& event) {
        if (event.type() != QEvent::ShortcutOverride
            || static_cast<QKeyEvent&>(event).key() != Qt::Key_Delete)
            return false;
        event.accept();
        return true;
    });
    m_filter->setObjectName("filter");
    m_filter->setAccessibleName(tr("Show only"));
    m_filter->setFocusPolicy(Qt::TabFocus);
    m_filter->setMaxVisibleItems(20);
    m_totals->setObjectName("totals");
    m_totals->setAlignment(Qt::AlignTop);
    // With room for two lines, the table keeps its size while a board is typed.
    m_totals->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* column = new QVBoxLayout(this);
    auto* top = new QHBoxLayout;
    auto* buttons = new QHBoxLayout;
    column->addLayout(top);
    column->addWidget(m_table, 1);
    column->addWidget(m_totals);
    column->addLayout(buttons);
    top->addWidget(m_search, 1);
    top->addWidget(m_filter, 1);
    for (QAction* command : editing + exports) {
        auto* button = new QToolButton;
        button->setDefaultAction(command);
        button->setToolButtonStyle(editing.contains(command) ? Qt::ToolButtonIconOnly
                                                             : Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        buttons->addWidget(button);
        button->setVisible(command->isVisible());
        connect(command, &QAction::visibleChanged, button, [=] { button->setVisible(command->isVisible()); });
    }

    const auto narrow = [this] { m_rows.narrow(m_filter->currentData().toInt(), m_search->text()); };
    connect(m_search, &QLineEdit::textChanged, this, narrow);
    connect(m_filter, &QComboBox::currentIndexChanged, this, narrow);
    connect(&rows, &ListModel::modelReset, this, &ListPanel::onModelReset);
    connect(&rows, &ListModel::arranged, this, &ListPanel::onArranged);
    connect(&rows.selection(), &QItemSelectionModel::selectionChanged, this, &ListPanel::showTotals);
    connect(&rows, &ListModel::recordsChanged, this, &ListPanel::showTotals);
    connect(&rows, &ListModel::gradesChanged, this, [this] {
        showTotals();
        if (!m_rows.selection().hasSelection()) // the grade may have brought its row into the filter
            mark(m_marked);
    });
    gradeInBackground(rows, *m_table);
    onModelReset();
}

void ListPanel::onModelReset()
{
    const QSignalBlocker blocker(m_filter);
    m_filter->clear();
    for (int index = 0; const Filter& filter : m_rows.facts().filters()) {
        if (filter.startsGroup)
            m_filter->insertSeparator(m_filter->count());
        m_filter->addItem(filter.name, index++);
    }
    m_search->setVisible(!m_rows.facts().isLong());
    onArranged();
}

void ListPanel::onArranged()
{
    const QSignalBlocker filterBlocker(m_filter);
    m_filter->setCurrentIndex(m_filter->findData(m_rows.filter()));
    if (m_search->text() != m_rows.search())
        m_search->setText(m_rows.search());
    if (!m_marked
        || m_rows.rowOf(*m_marked) >= 0) // otherwise the selected rows that still show stay selected
        mark(m_marked);
    m_table->scrollToTop();
    showTotals();
}

void ListPanel::mark(std::optional<qsizetype> index)
{
    m_marked = index;
    const int row = index ? m_rows.rowOf(*index) : -1;
    if (!index || row < 0)
        m_rows.selection().clear();
    else if (m_table->currentIndex().row() != row || !m_rows.selection().hasSelection())
        m_rows.select({*index}, *index);
}

void ListPanel::showTotals()
{
    const ListFacts& facts = m_rows.facts();
    QStringList totals{total(tr("In all"), facts.size())};
    if (m_rows.rowCount() < facts.size())
        totals << total(tr("Shown"), m_rows.rowCount());
    if (const int selected = m_rows.selectedCount(); selected > 1)
        totals << total(tr("Selected"), selected);
    for (qsizetype index = 0; const Filter& filter : facts.filters()) {
        if (const qsizetype count = facts.counts()[index++]; count > 0 && !filter.isUsual)
            totals << total(filter.name, count);
    }
    m_totals->setText(totals.join(QChar::Nbsp + QString("· ")));
}

void ListPanel::setVerdictsShown(bool shown)
{
    m_table->setVerdictsShown(shown);
    m_filter->setVisible(shown);
    m_totals->setVisible(shown);
}

void ListPanel::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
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
}

} // namespace sudoku::ui
