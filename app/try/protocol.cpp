#include "app/try/protocol.h"

namespace sudoku::trial {

namespace {

/// A digit counts only if it is all of the last line, or follows a prompt's colon or question mark, since
/// programs print counts and the board too. A bare "no" counts only where no word follows it, as one does in
/// "no clashes".
constexpr auto plainWords = R"(|(?x:
    (?<negation> (?: not | \w+n['’]t | nie ) [ ] (?: (?: an? | been | jest ) [ ] )* )?
    (?: (?<no> false | invalid | incorrect | unsolved | wrong | bad | illegal | fail(?:ed)? | (?:no|nie)(?![ ]\pL) | (?<![^\n:?][ ]|[^\s:?])0(?=\s*\z)
             | 거짓 | 아니[요오] | 무효\w* | (?:유효하|올바르|맞)지[ ]않\w+ | 틀[렸립린]\w* | 오답\w* | fałsz | niepoprawn\w+ | nieprawidłow\w+ | źle )
      | (?<yes> true | valid | correct | solved | right | good | legal | pass(?:ed)? | ok | yes | (?<![^\n:?][ ]|[^\s:?])1(?=\s*\z)
             | 참 | 예 | 네 | 유효(?:함|합니다|한)? | 올바(?:릅니다|른) | 맞습니다 | 정답\w* | prawda | poprawn\w+ | prawidłow\w+ | dobrze | tak ) ) ))";

} // namespace

std::vector<TrialBoard> Protocol::boards(bool thorough) const
{
    std::vector<TrialBoard> all = trialBoards(question, thorough);
    if (input == InputFormat::Digits || input == InputFormat::Line)
        std::erase_if(all, [](const TrialBoard& board) { return !board.board(); });
    return all;
}

QByteArray Protocol::textOf(const TrialBoard& board) const
{
    const bool hasDots =
        question == TrialQuestion::Valid && (input == InputFormat::Comma || input == InputFormat::Line);
    const char* betweenCells = std::array{",", " ", "", ""}[static_cast<std::size_t>(input)];
    QByteArray text;
    for (const Cell cell : allCells) {
        const bool endsLine = input == InputFormat::Line ? cell == allCells.back() : cell.column() == 8;
        text += board.at(cell) == 0 && hasDots ? "." : QByteArray::number(board.at(cell));
        text += endsLine ? "\n" : betweenCells;
    }
    return text;
}

QString Protocol::wordFor(bool answer) const
{
    if (usesStatus)
        return answer ? "exit 0" : "exit 1";
    return answer ? yes : no;
}

QStringList Protocol::options() const
{
    const Protocol usual;
    QStringList list;
    if (input != usual.input)
        list << "--input" << inputFormatNames.at(static_cast<qsizetype>(input));
    if (usesFile)
        list << "--file";
    if (usesStatus)
        return list << "--status";
    if (yes.compare(usual.yes, Qt::CaseInsensitive) != 0)
        list << "--yes" << yes;
    if (no.compare(usual.no, Qt::CaseInsensitive) != 0)
        list << "--no" << no;
    return list;
}

QString Protocol::optionsAsTyped() const
{
    QStringList list = options();
    for (QString& option : list) {
        if (option.contains(' ') || option.contains('\''))
            option = '"' + option + '"';
    }
    return list.join(' ');
}

QRegularExpression Protocol::answerPattern() const
{
    const auto group = [](const QString& name, const QString& text) {
        QStringList words = text.split(' ');
        for (QString& word : words)
            word = QRegularExpression::escape(word);
        return "(?<" + name + '>' + words.join(R"(\s+)") + ')';
    };
    QStringList both{group("givenYes", yes), group("givenNo", no)};
    if (no.size() > yes.size())
        both.swapItemsAt(0, 1);
    return QRegularExpression(
        R"((?<!\w)(?:)" + both.join('|') + (takesPlainWords ? plainWords : "") + R"()(?!\w))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
}

QList<PrintedAnswer> answersIn(const QByteArray& output, const QRegularExpression& pattern)
{
    static const QRegularExpression colour("\x1B\\[[0-9;]*m");
    constexpr qsizetype longestLine = 200;
    const QString text = QString::fromUtf8(output).remove(colour);
    QList<PrintedAnswer> answers;
    for (const auto& match : pattern.globalMatch(text)) {
        const bool isYes =
            match.hasCaptured(u"givenYes") || match.hasCaptured(u"yes") != match.hasCaptured(u"negation");
        const qsizetype from = std::max<qsizetype>(0, match.capturedStart() - longestLine);
        answers.append(
            {isYes, match.captured(), text.sliced(from, match.capturedStart() - from).section('\n', -1)});
    }
    return answers;
}

} // namespace sudoku::trial
