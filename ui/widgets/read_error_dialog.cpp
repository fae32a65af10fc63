#include "ui/widgets/read_error_dialog.h"

#include "core/words/read_words.h"
#include "ui/widgets/label.h"

#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace sudoku::ui {

namespace {

QWidget* excerpt(const io::Diagnostic& error)
{
    const QString& line = error.excerpt;
    constexpr qsizetype context = 90;
    const qsizetype at = std::min<qsizetype>(error.excerptOffset, line.size());
    const qsizetype length = error.onlyCells() ? std::min(error.text.size(), context) : 2 * context;
    const qsizetype from = std::max<qsizetype>(0, at - context);

    QTextCharFormat marked;
    marked.setForeground(Theme::current().bad);
    marked.setBackground(Theme::current().badFill);
    marked.setFontWeight(QFont::Bold);
    marked.setFontUnderline(true);

    auto* view = new QPlainTextEdit;
    view->setReadOnly(true);
    view->setAccessibleName(ReadErrorDialog::tr("Line %1").arg(error.place.line));
    view->setFont(fixedFont(view->font()));
    view->setWordWrapMode(QTextOption::WrapAnywhere);
    view->setFixedHeight(view->fontMetrics().lineSpacing() * (std::min(line.size(), 2 * context) / 50 + 2));
    QTextCursor cursor(view->document());
    cursor.insertText(printable(line.mid(from, at - from)), {});
    cursor.insertText(printable(line.mid(at, length)), marked);
    cursor.insertText(printable(line.mid(at + length, context)), {});
    return view;
}

} // namespace

ReadErrorDialog::ReadErrorDialog(QWidget* parent, const QString& headline, const io::Diagnostic& error)
    : QDialog(parent)
{
    setWindowTitle(QGuiApplication::applicationDisplayName());
    setMinimumWidth(em(font()) * 40);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(em(font()));
    auto* title = new Label(this, &Theme::ink, 1.1, QFont::Bold);
    title->setText(headline);
    column->addWidget(title);
    auto* cause = new Label(this);
    cause->setText(ReadWords::placeAndCause(error));
    column->addWidget(cause);
    if (!error.excerpt.trimmed().isEmpty())
        column->addWidget(excerpt(error));

    auto* buttons =
        new QDialogButtonBox(error.leavesBoard() ? QDialogButtonBox::Cancel : QDialogButtonBox::Close);
    if (error.leavesBoard())
        buttons->addButton(error.onlyCells() ? tr("Leave Such Cells &Empty")
                                             : tr("&Open with That Row in Doubt"),
                           QDialogButtonBox::AcceptRole);
    column->addWidget(buttons);
    buttons->buttons().constFirst()->setFocus();
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace sudoku::ui
