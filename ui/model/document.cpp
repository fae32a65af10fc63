#include "ui/model/document.h"

#include "core/io/read_words.h"
#include "core/io/writer.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace sudoku::ui {

/// The one undo command. A board is small, so every kind of edit just swaps the old one and the new.
class Document::Edit : public QUndoCommand
{
public:
    Edit(Document& document, const Board& board, const QString& what)
        : QUndoCommand(what)
        , m_document(document)
        , m_other(board)
        , m_firstChanged(*std::ranges::find_if(
              allCells, [&](Cell cell) { return board.at(cell) != document.board().at(cell); }))
    {
    }

    void undo() override { swap(); }
    void redo() override { swap(); }

private:
    void swap()
    {
        m_document.setBoard(std::exchange(m_other, m_document.board()));
        if (std::exchange(m_done, true))
            emit m_document.stepped(m_firstChanged);
    }

    Document& m_document;
    Board m_other;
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

void Document::edit(const Board& board, const QString& what)
{
    if (board != m_board)
        m_undoStack.push(new Edit(*this, board, what));
}

void Document::restore(const Board& board, const Board& saved, const Source& source)
{
    m_undoStack.clear();
    m_source = source;
    m_saved = saved;
    setBoard(board);
    emit opened();
}

void Document::reload(const Board& board, const Source& source)
{
    m_source = source;
    m_saved = board;
    edit(board, tr("reload"));
    emit stateChanged();
    emit reloaded();
}

std::optional<io::SaveError> Document::save(const QString& path)
{
    const QByteArray bytes = io::toCommaFormat(m_board);
    if (auto error = io::saveSafely(path, bytes))
        return error;
    const QFileInfo file(path);
    m_source = {.path = file.absoluteFilePath(),
                .name = io::printable(file.fileName()),
                .digest = Source::digestOf(bytes),
                .savesInPlace = true};
    m_saved = m_board;
    emit stateChanged();
    emit written(m_source.path);
    return std::nullopt;
}

void Document::setBoard(const Board& board)
{
    m_board = board;
    m_conflicts = findConflicts(m_board);
    emit changed();
    emit stateChanged();
}

} // namespace sudoku::ui
