#pragma once

#include "core/trial/trial_board.h"

#include <QRegularExpression>
#include <QStringList>

namespace sudoku::trial {

enum class InputFormat { Comma, Spaces, Digits, Line };

/// The values of --input, in the order of `InputFormat`.
inline const QStringList inputFormatNames{"comma", "spaces", "digits", "line"};

/// What a validator is asked, how it gets the board, and how it answers.
struct Protocol {
    TrialQuestion question = TrialQuestion::Valid;
    InputFormat input = InputFormat::Comma;
    bool usesFile = false;   ///< the board is in a file, and not on standard input
    bool usesStatus = false; ///< the answer is the exit status, and not a word
    QString yes = "true";
    QString no = "false";
    /// Words whose meaning is certain count too, such as "valid" and "not valid", in English, Korean and
    /// Polish.
    bool takesPlainWords = false;

    /// Returns the trial boards that the input format can express.
    std::vector<TrialBoard> boards(bool thorough) const;
    QByteArray textOf(const TrialBoard& board) const;
    QString wordFor(bool answer) const;
    /// Returns the options that choose this protocol, without the question and the defaults.
    QStringList options() const;
    /// Returns the same as they are typed in a shell.
    QString optionsAsTyped() const;
    /// Matches the words for yes and no, as whole words in any case. Where two overlap, the longer counts:
    /// "not valid" contains "valid".
    QRegularExpression answerPattern() const;
};

/// A word for yes or no, as a program has printed it.
struct PrintedAnswer {
    bool isYes = false;
    QString words;
    QString lineBefore; ///< what stands before it on its line
};

/// Returns what a protocol's answerPattern() finds in a program's output, in the order in which it was
/// printed.
QList<PrintedAnswer> answersIn(const QByteArray& output, const QRegularExpression& pattern);

} // namespace sudoku::trial
