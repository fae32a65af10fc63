#include "ui/help/manual.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/tr.h"

#include <QBoxLayout>
#include <QDialog>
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

QStringList manualPages()
{
    return {"typing.md",  "pictures.md",  "solving.md", "files.md",    "lists.md",   "collections.md",
            "marking.md", "classroom.md", "try.md",     "settings.md", "command.md", "file-format.md"};
}

void showManual(QWidget* window)
{
    if (auto* shown = window->findChild<QDialog*>("manual")) {
        shown->activateWindow();
        return;
    }
    auto* dialog = new QDialog(window);
    dialog->setObjectName("manual");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Manual"));
    const int unit = em(dialog->font());
    auto* contents = new QListWidget;
    contents->setAccessibleName(Tr::tr("Contents"));
    contents->setWordWrap(true);
    contents->setSpacing(unit / 4);
    contents->setFixedWidth(17 * unit);
    for (const QString& page : manualPages())
        contents->addItem(textOfPage(page).section('\n', 0, 0).mid(2));
    auto* view = new PageView;
    view->setAccessibleName(Tr::tr("Manual"));
    view->setOpenLinks(false);

    QObject::connect(contents, &QListWidget::currentRowChanged, view,
                     [view](int row) { view->showPage(manualPages().value(row)); });
    QObject::connect(view, &QTextBrowser::anchorClicked, [contents, view](const QUrl& link) {
        if (const qsizetype row = manualPages().indexOf(link.path()); row >= 0)
            contents->setCurrentRow(static_cast<int>(row));
        view->scrollToHeading(link.fragment());
    });

    auto* row = new QHBoxLayout;
    row->addWidget(contents);
    row->addWidget(view);
    (new QVBoxLayout(dialog))->addLayout(row);
    addButtons(*dialog, QDialogButtonBox::Close);
    dialog->resize((QSize(72, 52) * unit).boundedTo(dialog->screen()->availableSize() * 0.9));
    contents->setCurrentRow(0);
    dialog->show();
}

} // namespace sudoku::ui
