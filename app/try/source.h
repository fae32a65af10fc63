#pragma once

#include <QStringList>

#include <optional>

namespace sudoku::trial {

enum class Language { C, Cpp, Python, Java };

/// Goes by the suffix.
std::optional<Language> languageOf(const QString& path);

struct Source {
    QString name; ///< its path, with slashes
    Language language = Language::C;
    QByteArray text;

    /// Returns the text without its comments.
    QString code() const;
    /// Whether it has a main function or, in Python, reads some input.
    bool hasMain() const;
    /// Whether it has LeetCode's isValidSudoku, which takes the board as characters.
    bool hasLeetCodeFunction() const;
    /// Returns the text with LeetCode's imports, and a main function that calls its isValidSudoku on a line
    /// of 81 characters. Any main function of its own is put aside.
    QByteArray withDriver() const;
    /// Whether one of `all` includes or imports it.
    bool isIncludedBy(const QList<Source>& all) const;
    /// Whether a program starts in this one of `all`.
    bool isEntryOf(const QList<Source>& all) const;
};

} // namespace sudoku::trial
