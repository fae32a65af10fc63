#include "ui/model/document.h"

#include "core/io/sheet_format.h"
#include "core/words/read_words.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace sudoku::ui {

/// The one undo command. Every edit, from a digit to a reload, swaps a run of sheets for another.
class Document::Splice : public QUndoCommand
{
public:
    Splice(Document& document, qsizetype at, qsizetype count, SheetList sheets, qsizetype current,
           const QString& what)
        : QUndoCommand(what)
        , m_document(document)
        , m_at(at)
        , m_count(count)
        , m_other(std::move(sheets))
        , m_currentBefore(document.current())
        , m_currentAfter(current)
    {
    }

    void undo() override { swap(m_currentBefore); }
    void redo() override { swap(m_currentAfter); }

private:
    void swap(qsizetype current)
    {
        const bool isOneSheet = m_count == 1 && m_other.size() == 1;
        const bool turns = std::exchange(m_document.m_current, current) != current || !isOneSheet;
        m_other = m_document.exchange(m_at, std::exchange(m_count, m_other.size()), m_other);
        m_document.announceSheet();
        if (turns)
            emit m_document.turned();
        if (!std::exchange(m_done, true) || !isOneSheet)
            return;
        const auto changed = std::ranges::find_if(
            allCells, [&](Cell cell) { return m_other[0]->sheet.at(cell) != m_document.sheet().at(cell); });
        if (changed != allCells.end())
            emit m_document.stepped(*changed);
    }

    Document& m_document;
    qsizetype m_at;
    qsizetype m_count; ///< of the run that is in the document
    SheetList m_other;
    qsizetype m_currentBefore;
    qsizetype m_currentAfter;
    bool m_done = false;
};

Document::Document(QObject* parent)
    : QObject(parent)
    , m_sheets(listOf({}))
    , m_saved(m_sheets)
{
}

void Document::setCurrent(qsizetype index)
{
    if (std::exchange(m_current, index) == index)
        return;
    announceSheet();
    emit turned();
}

bool Document::isUnreadable() const
{
    return currentSheet().isUnreadable()
           || (m_source.gaveNoBoard && m_sheets.size() == 1 && board() == Board());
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
        splice(m_current, 1, listOf({sheet, currentSheet().title, picture, currentSheet().origin}), m_current,
               what);
}

void Document::splice(qsizetype at, qsizetype count, const SheetList& sheets, qsizetype current,
                      const QString& what)
{
    m_undoStack.push(new Splice(*this, at, count, sheets, current, what));
}

void Document::restore(const SheetList& sheets, const SheetList& saved, const Source& source,
                       qsizetype current)
{
    m_undoStack.clear();
    m_saved = saved;
    m_current = current;
    m_source = source;
    m_isLastCopy = false;
    exchange(0, m_sheets.size(), sheets);
    announceSheet();
    emit opened();
}

void Document::reload(const SheetList& sheets, const Source& source, qsizetype current)
{
    m_saved = sheets;
    splice(0, m_sheets.size(), sheets, current, tr("reload"));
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
    QByteArray bytes;
    SheetList saved;
    for (const auto& one : std::as_const(m_sheets)) {
        bytes += (bytes.isEmpty() ? "" : "\n") + io::toSheetFormat(one->sheet, one->title);
        // The places and the warnings were those of another text.
        saved += one->origin ? listOf({one->sheet, one->title, one->picture}) : SheetList{one};
    }
    if (auto error = io::saveSafely(path, bytes))
        return error;
    const QFileInfo file(path);
    m_saved = saved;
    exchange(0, m_sheets.size(), saved);
    relocate({.path = file.absoluteFilePath(),
              .name = printable(file.fileName()),
              .digest = Source::digestOf(bytes),
              .savesInPlace = true,
              .stamp = FileStamp::of(path),
              .recordCount = saved.size()});
    emit written();
    return std::nullopt;
}

SheetList Document::exchange(qsizetype at, qsizetype count, const SheetList& sheets)
{
    SheetList old = m_sheets.mid(at, count);
    const qsizetype added = sheets.size();
    if (count == added && count < m_sheets.size()) {
        m_editedCount -= editedWithin(at, at + count);
        std::ranges::copy(sheets, m_sheets.begin() + at);
        m_editedCount += editedWithin(at, at + count);
    } else {
        m_sheets = m_sheets.first(at) + sheets + m_sheets.sliced(at + count);
        m_editedCount = editedWithin(0, m_sheets.size());
    }
    emit spliced(at, count, added);
    return old;
}

qsizetype Document::editedWithin(qsizetype begin, qsizetype end) const
{
    qsizetype count = 0;
    for (qsizetype index = begin; index < std::min(end, m_saved.size()); ++index)
        count +=
            static_cast<int>(m_sheets[index] != m_saved[index] && !m_sheets[index]->savesAs(*m_saved[index]));
    return count;
}

void Document::announceSheet()
{
    m_conflicts = findConflicts(board());
    m_solutionCount = solve(board()).count; // microseconds as a rule, so the verdict never has to wait for it
    emit changed();
    emit stateChanged();
}

} // namespace sudoku::ui
