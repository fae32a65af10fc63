#pragma once

#include "core/homework/hand_in.h"

#include <QDir>

namespace sudoku::trial {

enum class Language { C, Cpp, Python, Java, None };

/// Goes by the suffix.
Language languageOf(const QString& path);

/// A source file or, with no language and no text, a program that can be run as it is.
struct Source {
    QString name; ///< its path, with slashes
    Language language = Language::None;
    QByteArray text;

    /// Returns the text without its comments.
    QString code() const;
    /// Whether it has a main function or, in Python, reads some input.
    bool hasMain() const;
    /// Whether it has LeetCode's isValidSudoku, which takes the board as characters.
    bool hasLeetCodeFunction() const;
};

/// A copy of the files that one pupil handed in.
struct Submission {
    Pupil pupil;
    QDir folder;
    QList<Source> sources;
    QList<Source> programs;
    QString trouble; ///< why the copy is not whole

    /// Whether another of the sources includes or imports this one.
    bool includes(const Source& source) const;
    /// Returns the sources in which a program starts, but not a build tool's own. If there is none, the first
    /// source is built anyway, for the compiler to say what it lacks. With no sources at all, it returns
    /// `programs`.
    QList<Source> entries() const;
};

/// Reads the files, folders and zips of a class, and copies each pupil's into a folder in `root`. Pupils are
/// named as in the gradebook.
QList<Submission> copyClass(const QStringList& paths, const QDir& root);

} // namespace sudoku::trial
