#include "ui/model/document.h"

#include "core/io/read_words.h"
#include "core/io/sheet_format.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace sudoku::ui {

/// The one undo command. A sheet is small, so every kind of edit just swaps the old one and the new.
class Document::Edit : public QUndoCommand
{
public:
    Edit(Document& document, const Sheet& sheet, io::Picture picture, const QString& what)
        : QUndoCommand(what)
        , m_document(document)
        , m_index(document.current())
        , m_other(sheet)
        , m_otherPicture(std::move(picture))
    {
        const auto changed = std::ranges::find_if(
            allCells, [&](Cell cell) { return sheet.at(cell) != document.sheet().at(cell); });
        m_firstChanged = changed == allCells.end() ? Cell() : *changed;
    }

    void undo() override { swap(); }
    void redo() override { swap(); }

private:
    void swap()
    {
        m_document.m_current = m_index;
        m_document.replaceIn(m_document.m_sheets, std::exchange(m_other, m_document.sheet()));
        std::swap(m_document.m_sheets[m_index].picture, m_otherPicture);
        m_document.announceSheet();
        if (std::exchange(m_done, true))
            emit m_document.stepped(m_firstChanged);
    }

    Document& m_document;
    qsizetype m_index;
    Sheet m_other;
    io::Picture m_otherPicture;
    Cell m_firstChanged;
    bool m_done = false;
};

Document::Document(QObject* parent)
    : QObject(parent)
    , m_sheets(1)
    , m_saved(1)
{
}

void Document::setCurrent(qsizetype index)
{
    if (std::exchange(m_current, index) != index)
        announceSheet();
}

QString Document::name() const
{
    return m_source.name.isEmpty() ? tr("Untitled") : m_source.name;
}

void Document::setLastCopy(bool isLastCopy)
{
    if (std::exchange(m_isLastCopy, isLastCopy) != isLastCopy)
        emit stateChanged();
}

void Document::replace(const Sheet& sheet, const io::Picture& picture, const QString& what)
{
    if (sheet != this->sheet() || picture != this->picture())
        m_undoStack.push(new Edit(*this, sheet, picture, what));
}

void Document::openSheets(const QList<TitledSheet>& sheets, const Source& source)
{
    start(sheets, sheets, source);
}

void Document::restore(const Sheet& sheet, const Sheet& saved, const Source& source,
                       const io::Picture& picture)
{
    start({{sheet, {}, picture}}, {{saved}}, source);
}

void Document::reload(const Sheet& sheet, const Source& source, const io::Picture& picture)
{
    replaceIn(m_saved, sheet);
    replace(sheet, picture, tr("reload"));
    relocate(source);
}

void Document::relocate(const Source& source)
{
    m_source = source;
    m_isLastCopy = false;
    emit stateChanged();
    emit relocated();
}

std::optional<io::SaveError> Document::save(const QString& path)
{
    const QByteArray bytes = io::toSheetFormat(sheet());
    if (auto error = io::saveSafely(path, bytes))
        return error;
    const QFileInfo file(path);
    replaceIn(m_saved, sheet());
    relocate({.path = file.absoluteFilePath(),
              .name = io::printable(file.fileName()),
              .digest = Source::digestOf(bytes),
              .savesInPlace = true,
              .stamp = FileStamp::of(path)});
    emit written();
    return std::nullopt;
}

void Document::start(const QList<TitledSheet>& sheets, const QList<TitledSheet>& saved, const Source& source)
{
    m_undoStack.clear();
    m_sheets = sheets;
    m_saved = saved;
    m_current = 0;
    m_editedCount = 0;
    for (qsizetype index = 0; index < sheets.size(); ++index)
        m_editedCount += static_cast<int>(sheets[index].sheet != saved[index].sheet);
    m_source = source;
    m_isLastCopy = false;
    announceSheet();
    emit opened();
}

void Document::replaceIn(QList<TitledSheet>& list, const Sheet& content)
{
    m_editedCount -= static_cast<int>(sheet() != saved());
    list[m_current].sheet = content;
    m_editedCount += static_cast<int>(sheet() != saved());
}

void Document::announceSheet()
{
    m_conflicts = findConflicts(board());
    emit changed();
    emit stateChanged();
}

} // namespace sudoku::ui
