#pragma once

#include "core/io/record.h"
#include "core/rules/board_state.h"

#include <memory>

namespace sudoku::ui {

/// One board of a document.
struct Item {
    BoardState state;
    QString title;
    io::Picture picture; ///< that it was read from
    /// What the reader gave for it, with its place, its warnings and its error. Null if it is from no file.
    std::shared_ptr<const io::Record> origin;

    /// Whether it stands for a record that gave no board, and nothing has been typed into it since.
    bool isUnreadable() const { return origin && origin->error && state == BoardState(); }
    /// A warning of doubtful cells lasts only until they are settled.
    bool hasWarning() const
    {
        // Without a copy of the warnings, since a list asks this of every board at each key.
        const auto stands = [](const io::Diagnostic& warning) {
            return warning.cause != io::Cause::Doubtful;
        };
        return (origin && std::ranges::any_of(origin->warnings, stands))
               || (picture.hasGrid() && state.doubtCount() > 0);
    }
    /// Whether saving the one would give the same as saving the other.
    bool savesAs(const Item& other) const
    {
        BoardState comparable = other.state;
        comparable.pastTheEnd = state.pastTheEnd;
        comparable.entries = state.entries;
        return state == comparable && title == other.title;
    }
};

/// The boards never change, and lists share them. So a copy of the longest list, for undo or for a job in the
/// background, costs next to nothing.
using Items = QList<std::shared_ptr<const Item>>;

inline Items listOf(const Item& state)
{
    return {std::make_shared<const Item>(state)};
}

} // namespace sudoku::ui
