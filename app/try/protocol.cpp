#include "app/try/protocol.h"

namespace sudoku::trial {

QStringList inputFormatNames()
{
    return {"comma", "spaces", "digits", "line"};
}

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
        list << "--input" << inputFormatNames().at(static_cast<qsizetype>(input));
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

QString plainTextOf(const QByteArray& output)
{
    static const QRegularExpression colour("\x1B\\[[0-9;]*m");
    return QString::fromUtf8(output).remove(colour);
}

AnswerFinder::AnswerFinder(const Protocol& protocol)
{
    const auto group = [](const QString& name, const QString& text) {
        QStringList words = text.split(' ');
        for (QString& word : words)
            word = QRegularExpression::escape(word);
        return "(?<" + name + '>' + words.join(R"(\s+)") + ')';
    };
    QStringList both{group("yes", protocol.yes), group("no", protocol.no)};
    if (protocol.no.size() > protocol.yes.size())
        both.swapItemsAt(0, 1);
    m_pattern.setPattern(R"((?<!\w)(?:)" + both.join('|') + R"()(?!\w))");
    m_pattern.setPatternOptions(QRegularExpression::CaseInsensitiveOption
                                | QRegularExpression::UseUnicodePropertiesOption);
}

QList<bool> AnswerFinder::answersIn(const QString& output) const
{
    QList<bool> answers;
    for (const auto& match : m_pattern.globalMatch(output))
        answers << match.hasCaptured(u"yes");
    return answers;
}

} // namespace sudoku::trial
