#pragma once

#include <QStringList>

#include <optional>

namespace sudoku::trial {

/// Words that may be a program's yes and its no. The likeliest come first.
struct AnswerWords {
    QStringList yes;
    QStringList no;

    /// Returns the phrases in `output` whose meaning is known, such as "not valid", in English, Korean or
    /// Polish.
    static AnswerWords knownIn(const QString& output);
    /// Returns the phrases that tell a program's output for a good board from that for a bad one. Returns
    /// none if that would give a known phrase the opposite meaning.
    static AnswerWords learntFrom(const QString& onYes, const QString& onNo);
};

/// Returns the meaning of the last known phrase in `output`.
std::optional<bool> knownAnswerIn(const QString& output);

} // namespace sudoku::trial
