#pragma once

#include "core/trial/trial_board.h"

#include <QRegularExpression>
#include <QStringList>

namespace sudoku::trial {

enum class InputFormat { Comma, Spaces, Digits, Line };

/// Returns the values of --input, in the order of `InputFormat`.
QStringList inputFormatNames();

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
};

/// A word for yes or no, as a program has printed it.
struct PrintedAnswer {
    bool isYes = false;
    QString words;
    QString lineBefore; ///< what stands before it on its line
};

/// Finds the words for yes and no in a program's output, as whole words in any case.
class AnswerFinder
{
public:
    explicit AnswerFinder(const Protocol& protocol);

    /// Returns the answers in the order in which they were printed. Where two overlap, the longer counts:
    /// "not valid" contains "valid".
    QList<PrintedAnswer> answersIn(const QByteArray& output) const;

private:
    QRegularExpression m_pattern;
};

} // namespace sudoku::trial
