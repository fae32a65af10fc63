#include "ui/help/manual.h"

#include "ui/widgets/theme.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include <QResource>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace sudoku::ui {

namespace {

QString textOfPage(const QString& name)
{
    return QString::fromUtf8(QResource(":/docs/" + name).uncompressedData()).remove('\r');
}

/// Returns a heading's anchor as links spell it: "After a crash" is "after-a-crash".
QString anchorOf(const QString& heading)
{
    QString anchor = heading.toLower().replace(' ', '-');
    return anchor.removeIf([](QChar c) { return !c.isLetterOrNumber() && c != '-'; });
}

class PageView : public QTextBrowser
{
public:
    void showPage(const QString& name)
    {
        setMarkdown(textOfPage(name));
        document()->setDocumentMargin(em(font()));
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() == 0)
                continue;
            format.setTopMargin(em(font()));
            format.setBottomMargin(em(font()) / 2.0);
            QTextCursor(block).setBlockFormat(format);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(em(font()) / 3.0);
                format.setBorderCollapse(true);
                format.setBorderBrush(Theme::current().border);
                table->setFormat(format);
            }
        }
    }

    void scrollToHeading(const QString& anchor)
    {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor)
                verticalScrollBar()->setValue(verticalScrollBar()->value()
                                              + cursorRect(QTextCursor(block)).top());
        }
    }

protected:
    QVariant loadResource(int /*type*/, const QUrl& name) override
    {
        const QImage picture(":/docs/" + name.path());
        return picture.scaledToWidth(std::min(picture.width(), 44 * em(font())), Qt::SmoothTransformation);
    }
};

} // namespace

QStringList Manual::pages()
{
    return {"typing.md",  "pictures.md",  "solving.md", "files.md",    "lists.md",   "collections.md",
            "marking.md", "classroom.md", "try.md",     "settings.md", "command.md", "file-format.md"};
}

Manual::Manual(QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Manual"));
    auto* contents = new QListWidget;
    contents->setAccessibleName(tr("Contents"));
    contents->setWordWrap(true);
    contents->setSpacing(em(font()) / 4);
    contents->setFixedWidth(17 * em(font()));
    for (const QString& page : pages())
        contents->addItem(textOfPage(page).section('\n', 0, 0).mid(2));
    auto* view = new PageView;
    view->setAccessibleName(tr("Manual"));
    view->setOpenLinks(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(contents, &QListWidget::currentRowChanged, view,
            [view](int row) { view->showPage(pages().value(row)); });
    connect(view, &QTextBrowser::anchorClicked, this, [contents, view](const QUrl& link) {
        if (const qsizetype row = pages().indexOf(link.path()); row >= 0)
            contents->setCurrentRow(static_cast<int>(row));
        view->scrollToHeading(link.fragment());
    });

    auto* layout = new QGridLayout(this);
    layout->addWidget(contents, 0, 0);
    layout->addWidget(view, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    resize((QSize(72, 52) * em(font())).boundedTo(screen()->availableSize() * 0.9));
    contents->setCurrentRow(0);
}

} // namespace sudoku::ui
