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
    Edit(Document& document, const Sheet& sheet, const QString& what)
        : QUndoCommand(what)
        , m_document(document)
        , m_other(sheet)
        , m_firstChanged(*std::ranges::find_if(
              allCells, [&](Cell cell) { return sheet.at(cell) != document.sheet().at(cell); }))
    {
    }

    void undo() override { swap(); }
    void redo() override { swap(); }

private:
    void swap()
    {
        m_document.setSheet(std::exchange(m_other, m_document.sheet()));
        if (std::exchange(m_done, true))
            emit m_document.stepped(m_firstChanged);
    }

    Document& m_document;
    Sheet m_other;
    Cell m_firstChanged;
    bool m_done = false;
};

Document::Document(QObject* parent)
    : QObject(parent)
{
}

QString Document::name() const
{
    return m_source.name.isEmpty() ? tr("Untitled") : m_source.name;
}

void Document::edit(const Sheet& sheet, const QString& what)
{
    if (sheet != m_sheet)
        m_undoStack.push(new Edit(*this, sheet, what));
}

void Document::restore(const Sheet& sheet, const Sheet& saved, const Source& source)
{
    m_undoStack.clear();
    m_source = source;
    m_saved = saved;
    setSheet(sheet);
    emit opened();
}

void Document::reload(const Sheet& sheet, const Source& source)
{
    m_source = source;
    m_saved = sheet;
    edit(sheet, tr("reload"));
    emit stateChanged();
    emit reloaded();
}

std::optional<io::SaveError> Document::save(const QString& path)
{
    const QByteArray bytes = io::toSheetFormat(m_sheet);
    if (auto error = io::saveSafely(path, bytes))
        return error;
    const QFileInfo file(path);
    m_source = {.path = file.absoluteFilePath(),
                .name = io::printable(file.fileName()),
                .digest = Source::digestOf(bytes),
                .savesInPlace = true};
    m_saved = m_sheet;
    emit stateChanged();
    emit written(m_source.path);
    return std::nullopt;
}

void Document::setSheet(const Sheet& sheet)
{
    m_sheet = sheet;
    m_conflicts = findConflicts(board());
    emit changed();
    emit stateChanged();
}

} // namespace sudoku::ui
