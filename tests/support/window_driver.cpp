#include "tests/support/window_driver.h"

#include "ui/solving/slip_list.h"
#include "ui/view/view_actions.h"
#include "ui/widgets/card_list.h"
#include "ui/widgets/theme.h"

#include <QtWidgets>

namespace sudoku::test {

namespace {

bool isCard(const QWidget& widget)
{
    return qobject_cast<ui::CardList*>(widget.parent()) != nullptr;
}

QString visibleText(const QWidget& within)
{
    QStringList lines;
    QList<const QWidget*> widgets = within.findChildren<const QWidget*>();
    widgets.prepend(&within);
    for (const QWidget* widget : widgets) {
        if (!widget->isVisible() || (widget != &within && isCard(*widget->parentWidget())))
            continue;
        if (isCard(*widget))
            lines << widget->accessibleName();
        if (const auto* label = qobject_cast<const QLabel*>(widget); label && !label->text().isEmpty())
            lines << (label->textFormat() == Qt::RichText ? label->accessibleName() : label->text());
        if (const auto* text = qobject_cast<const QTextEdit*>(widget))
            lines << text->toPlainText();
        if (const auto* text = qobject_cast<const QPlainTextEdit*>(widget))
            lines << text->toPlainText();
    }
    return lines.join('\n');
}

/// Scrolling up and down may be needed, but not sideways.
bool canBeSeenWhole(const QWidget& widget)
{
    for (const QScrollArea* area : widget.window()->findChildren<QScrollArea*>()) {
        if (area->widget() && area->widget()->isAncestorOf(&widget))
            area->verticalScrollBar()->setValue(widget.mapTo(area->widget(), QPoint()).y());
    }
    return widget.visibleRegion().boundingRect() == widget.rect();
}

} // namespace

void clickButtonIn(const QWidget& within, const QString& text)
{
    for (QAbstractButton* button : within.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove('&') == text) {
            QTest::mouseClick(button, Qt::LeftButton, {},
                              QPoint(8, button->height() / 2)); // a check box is there too
            return;
        }
    }
    qFatal("no button \"%s\"", qPrintable(text));
}

bool lookAlike(const QImage& one, const QImage& other)
{
    const QImage a = one.convertToFormat(QImage::Format_Grayscale8);
    const QImage b = other.convertToFormat(QImage::Format_Grayscale8);
    for (int y = 0; y < a.height() && a.size() == b.size(); ++y) {
        if (!std::equal(a.constScanLine(y), a.constScanLine(y) + a.width(), b.constScanLine(y),
                        [](int p, int q) { return std::abs(p - q) < 32; }))
            return false;
    }
    return !a.isNull() && a.size() == b.size();
}

WindowDriver::WindowDriver()
{
    QCoreApplication::setOrganizationName("sudoku-validator-tests");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QGuiApplication::setApplicationDisplayName("Sudoku Validator");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_home.path());
    qApp->installEventFilter(this);
    restart();
}

WindowDriver::~WindowDriver()
{
    if (!m_handlers.isEmpty())
        QTest::qFail("a dialog that was expected did not open", __FILE__, __LINE__);
}

void WindowDriver::restart(const QStringList& paths)
{
    m_window.reset();
    ui::applyChosenAppearance();
    m_window = std::make_unique<ui::MainWindow>(recoveryFolder());
    if (!QSettings().contains("geometry"))
        m_window->resize(960, 740);
    m_window->show();
    m_window->opener().start(paths);
    waitForOpener();
    activate();
}

void WindowDriver::open(const QStringList& paths)
{
    m_window->opener().open(paths);
    waitForOpener();
}

void WindowDriver::waitForOpener()
{
    QVERIFY(QTest::qWaitFor([this] { return !m_window->opener().isReading(); }, 200'000));
}

void WindowDriver::activate()
{
    // With no window manager, nothing gives the focus back when a dialog closes.
    const auto isActive = [this] {
        m_window->activateWindow();
        return QApplication::activeWindow() == m_window.get();
    };
    if (m_window->isVisible() && QApplication::activeWindow() != m_window.get()
        && !QTest::qWaitFor(isActive, 30'000))
        qFatal("the window did not become active");
}

void WindowDriver::type(const QString& keys)
{
    activate();
    for (const QChar key : keys) {
        if (key == '\n' || key == '\b')
            press(key == '\n' ? Qt::Key_Return : Qt::Key_Backspace);
        else
            QTest::keyClick(QApplication::focusWidget(), key.toLatin1());
    }
    QApplication::processEvents();
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    activate();
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    QApplication::processEvents();
}

void WindowDriver::click(Cell cell)
{
    activate();
    const QRect rect = grid().visualRect(grid().model()->index(cell.row(), cell.column()));
    QTest::mouseClick(grid().viewport(), Qt::LeftButton, {}, rect.center());
}

void WindowDriver::clickRow(const QString& list, int row, Qt::KeyboardModifiers modifiers)
{
    activate();
    auto* view = part<QAbstractItemView>(list);
    if (!view) {
        QTest::mouseClick(part(list)->layout()->itemAt(row)->widget(), Qt::LeftButton, modifiers, {8, 8});
        QApplication::processEvents();
        return;
    }
    const QModelIndex index = view->model()->index(row, 0);
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers, view->visualRect(index).center());
    QApplication::processEvents();
}

void WindowDriver::clickButton(const QString& text)
{
    activate();
    clickButtonIn(*m_window, text);
    QApplication::processEvents();
}

void WindowDriver::trigger(const QString& action)
{
    activate();
    part<QAction>(action)->trigger();
    QApplication::processEvents();
}

Board WindowDriver::shownBoard()
{
    Board shown;
    for (const Cell cell : allCells)
        shown = with(shown, cell, grid().model()->index(cell.row(), cell.column()).data().toInt());
    return shown;
}

QString WindowDriver::textOf(const QString& name)
{
    const QWidget* widget = part(name);
    return widget ? visibleText(*widget) : QString();
}

QStringList WindowDriver::columnOf(int column)
{
    const auto* table = part<QTableView>("boards");
    QStringList texts;
    for (int row = 0; table && table->isVisible() && row < table->model()->rowCount(); ++row)
        texts << table->model()->index(row, column).data().toString();
    return texts;
}

QString WindowDriver::status()
{
    return m_window->statusBar()->currentMessage();
}

QString WindowDriver::clippedText()
{
    QStringList clipped;
    for (const QWidget* widget : m_window->centralWidget()->findChildren<QWidget*>()) {
        const QString text = widget->property("text").toString();
        const auto* label = qobject_cast<const QLabel*>(widget);
        if (text.isEmpty() || !widget->isVisible()
            || widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored)
            continue;
        const QRect room = widget->rect().adjusted(label ? std::max(0, label->indent()) : 0, 0, 0, 0);
        const QSize needed =
            label && label->textFormat() == Qt::RichText
                ? QSize(0, label->heightForWidth(label->width()))
                : widget->fontMetrics()
                      .boundingRect(room, label && label->wordWrap() ? Qt::TextWordWrap : 0, text)
                      .size();
        if (needed.width() > room.width() || needed.height() > room.height() + 1 || !canBeSeenWhole(*widget))
            clipped << text;
    }
    return clipped.join('\n');
}

CellSet WindowDriver::flaggedCells()
{
    CellSet cells;
    for (const Cell cell : allCells) {
        if (static_cast<ui::BoardModel*>(grid().model())->stateOf(cell).flagged)
            cells.insert(cell);
    }
    return cells;
}

QString WindowDriver::solverSays()
{
    const auto* finder = window().findChild<ui::SlipList*>();
    if (!QTest::qWaitFor([finder] { return !finder->isSearching(); }, 30'000))
        return "no answer came";
    return textOf("solutions") + textOf("slipList");
}

CellSet WindowDriver::markedCells()
{
    const QImage picture = grid().viewport()->grab().toImage();
    const qreal side = grid().gridRect().width() / 9.0 * picture.devicePixelRatio();
    CellSet cells;
    for (const Cell cell : allCells) {
        // At the bottom, since the top corners may have a badge.
        const QPointF betweenRingAndCorner((cell.column() + 0.17) * side, (cell.row() + 0.83) * side);
        if (picture.pixelColor(betweenRingAndCorner.toPoint()) == ui::Theme::current().badFill)
            cells.insert(cell);
    }
    return cells;
}

void WindowDriver::willAnswer(QMessageBox::StandardButton button)
{
    willHandle([button](QDialog& dialog) { dynamic_cast<QMessageBox&>(dialog).button(button)->click(); });
}

void WindowDriver::willClick(const QString& buttonText)
{
    willHandle([buttonText](QDialog& dialog) { clickButtonIn(dialog, buttonText); });
}

void WindowDriver::willClickAndClose(const QStringList& buttonTexts)
{
    willHandle([buttonTexts](QDialog& dialog) {
        for (const QString& text : buttonTexts)
            clickButtonIn(dialog, text);
        dialog.reject();
    });
}

void WindowDriver::willChooseFile(const QString& path)
{
    willHandle([path](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

void WindowDriver::willHandle(const std::function<void(QDialog&)>& handler)
{
    m_handlers.enqueue(handler);
}

bool WindowDriver::eventFilter(QObject* watched, QEvent* event)
{
    if (auto* dialog = qobject_cast<QDialog*>(watched);
        dialog && event->type() == QEvent::Show
        && !qobject_cast<QProgressDialog*>(dialog)) // whether one shows depends on the machine's speed
        QTimer::singleShot(0, dialog, [this, dialog] { handle(*dialog); });
    return false;
}

void WindowDriver::handle(QDialog& dialog)
{
    m_lastMessage = visibleText(dialog);
    if (m_handlers.isEmpty()) {
        if (!m_cancelsOthers)
            QTest::qFail(qPrintable("unexpected dialog: " + m_lastMessage), __FILE__, __LINE__);
        dialog.reject();
    } else {
        m_handlers.dequeue()(dialog);
    }
}

} // namespace sudoku::test
