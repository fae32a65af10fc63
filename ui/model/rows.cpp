#include "ui/model/rows.h"

#include "ui/model/document.h"

namespace sudoku::ui {

qsizetype DocumentRows::size() const
{
    return m_document.items().size();
}

Item DocumentRows::item(qsizetype index) const
{
    return *m_document.items()[index];
}

std::optional<Board> DocumentRows::board(qsizetype index) const
{
    const Item& item = *m_document.items()[index];
    return item.isUnreadable() ? std::nullopt : std::optional(item.state.board);
}

bool DocumentRows::hasWarning(qsizetype index) const
{
    return m_document.items()[index]->hasWarning();
}

} // namespace sudoku::ui
