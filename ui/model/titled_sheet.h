#pragma once

#include "core/io/record.h"
#include "core/rules/sheet.h"

#include <memory>

namespace sudoku::ui {

/// One board of a document.
struct TitledSheet {
    Sheet sheet;
    QString title;
    io::Picture picture; ///< that it was read from
    /// What the reader gave for it, with its place, its warnings and its error. Null if it is from no file.
    std::shared_ptr<const io::Record> origin;

    /// Whether it stands for a record that gave no board, and nothing has been typed into it since.
    bool isUnreadable() const { return origin && origin->error && sheet == Sheet(); }
    /// A warning of doubtful cells lasts only until they are settled.
    bool hasWarning() const
    {
        // Without a copy of the warnings, since a list asks this of every sheet at each key.
        const auto stands = [](const io::Diagnostic& warning) {
            return warning.cause != io::Cause::Doubtful;
        };
        return (origin && std::ranges::any_of(origin->warnings, stands))
               || (picture.hasGrid() && sheet.doubtCount() > 0);
    }
    /// Whether saving the one would give the same as saving the other.
    bool savesAs(const TitledSheet& other) const
    {
        Sheet comparable = other.sheet;
        comparable.pastTheEnd = sheet.pastTheEnd;
        comparable.entries = sheet.entries;
        return sheet == comparable && title == other.title;
    }
};

/// The sheets never change, and lists share them. So a copy of the longest list, for undo or for a job in the
/// background, costs next to nothing.
using SheetList = QList<std::shared_ptr<const TitledSheet>>;

inline SheetList listOf(const TitledSheet& sheet)
{
    return {std::make_shared<const TitledSheet>(sheet)};
}

} // namespace sudoku::ui
