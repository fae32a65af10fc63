#include "app/try/answer_words.h"

#include <QRegularExpression>

namespace sudoku::trial {

namespace {

/// Matches a word for yes or for no, perhaps after a negation. A digit counts only at the very end, since
/// programs print the board too. A bare "no" counts only where no word follows it, as one does in "no
/// clashes".
const QRegularExpression& knownPhrases()
{
    static const QRegularExpression pattern(QString::fromUtf8(R"(
        (?<!\w)
        (?<negation> (?: not | \w+n['’]t | no | nie | non ) [ ] (?: (?: an? | any | been | have | contain | jest | ma | zawiera ) [ ] )* )?
        (?: (?<yes> true | yes | valid | correct | solved | ok | okay | good | right | legal | pass(?:ed)? | success
                  | 1(?=\W*\z) | [✅✓✔] | 참 | 예 | 네 | 유효(?:함|합니다|한)? | 맞습니다 | 정답\w* | 올바(?:릅니다|른) | 성공
                  | tak | prawda | poprawn\w+ | prawidłow\w+ | dobrze )
          | (?<no> false | invalid | incorrect | unsolved | wrong | bad | illegal | fail(?:ed|ure)?
                 | duplicates? | errors? | conflicts? | repeats? | mistakes? | not | \w+n['’]t | (?:no|nie)(?![ ]\pL)
                 | 0(?=\W*\z) | [❌✗✘] | 거짓 | 아니[요오] | 아닙니다 | 무효\w* | 않\w+ | 틀[렸립린]\w* | 오답\w* | 실패
                 | fałsz | niepoprawn\w+ | nieprawidłow\w+ | bł[ąę]d\w* | źle ) )
        (?!\w))"),
                                            QRegularExpression::CaseInsensitiveOption
                                                | QRegularExpression::UseUnicodePropertiesOption
                                                | QRegularExpression::ExtendedPatternSyntaxOption);
    return pattern;
}

bool meaningOf(const QRegularExpressionMatch& phrase)
{
    return phrase.hasCaptured(u"yes") != phrase.hasCaptured(u"negation");
}

QString linesOnlyIn(const QString& output, const QString& other)
{
    QStringList lines = output.split('\n');
    for (const QString& line : other.split('\n'))
        lines.removeAll(line);
    return lines.join('\n');
}

/// Returns the last runs of up to three words in `output`. Those that are not in `other` come first, and
/// among them those with the fewest and longest words.
QStringList phrasesOf(const QString& output, const QString& other)
{
    constexpr qsizetype mostPhrases = 24;
    static const QRegularExpression separator(R"([^\pL\pM\p{So} ]+)");
    QStringList phrases;
    for (const QString& part : output.split(separator)) {
        const QStringList words = part.split(' ', Qt::SkipEmptyParts);
        for (qsizetype first = 0; first < words.size(); ++first) {
            for (qsizetype count = 1; count <= 3 && first + count <= words.size(); ++count)
                phrases.prepend(words.mid(first, count).join(' '));
        }
    }
    phrases = phrases.mid(0, mostPhrases);
    std::ranges::stable_sort(phrases, {}, [&](const QString& phrase) {
        return std::tuple(other.contains(phrase, Qt::CaseInsensitive), phrase.count(' '), -phrase.size());
    });
    return phrases;
}

} // namespace

AnswerWords AnswerWords::knownIn(const QString& output)
{
    AnswerWords words;
    for (const auto& phrase : knownPhrases().globalMatch(output))
        (meaningOf(phrase) ? words.yes : words.no).prepend(phrase.captured());
    return words;
}

AnswerWords AnswerWords::learntFrom(const QString& onYes, const QString& onNo)
{
    const QString yesLines = linesOnlyIn(onYes, onNo);
    const QString noLines = linesOnlyIn(onNo, onYes);
    if (knownAnswerIn(yesLines) == false || knownAnswerIn(noLines) == true)
        return {};
    return {phrasesOf(yesLines, onNo), phrasesOf(noLines, onYes)};
}

std::optional<bool> knownAnswerIn(const QString& output)
{
    std::optional<bool> answer;
    for (const auto& phrase : knownPhrases().globalMatch(output))
        answer = meaningOf(phrase);
    return answer;
}

} // namespace sudoku::trial
