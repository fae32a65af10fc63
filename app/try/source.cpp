#include "app/try/source.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace sudoku::trial {

std::optional<Language> languageOf(const QString& path)
{
    static const QHash<QString, Language> bySuffix{{"c", Language::C},       {"cpp", Language::Cpp},
                                                   {"cc", Language::Cpp},    {"cxx", Language::Cpp},
                                                   {"py", Language::Python}, {"java", Language::Java}};
    const auto found = bySuffix.constFind(QFileInfo(path).suffix().toLower());
    return found == bySuffix.cend() ? std::nullopt : std::optional(*found);
}

QString Source::code() const
{
    static const QRegularExpression slashes(R"(//.*|/\*[\s\S]*?\*/)");
    static const QRegularExpression hashes(R"(#.*|"{3}[\s\S]*?"{3})");
    return QString::fromUtf8(text).replace(language == Language::Python ? hashes : slashes, " ");
}

bool Source::hasMain() const
{
    static const QRegularExpression function(R"(\bmain\s*\()");
    static const QRegularExpression reading(R"(\b(input\s*\(|open\s*\(|stdin\b|argv\b|argparse\b))");
    return code().contains(language == Language::Python ? reading : function);
}

bool Source::hasLeetCodeFunction() const
{
    static const QRegularExpression definition(
        R"(\bdef\s+isValidSudoku\b|\bisValidSudoku\s*\(\s*((const|final)\s+)?(char|(std::)?vector)\b)");
    return code().contains(definition);
}

bool Source::isIncludedBy(const QList<Source>& all) const
{
    const QFileInfo file(name);
    const QRegularExpression use(language == Language::Python
                                     ? R"(\b(import|from)\s+([\w., ]*[., ])?)"
                                           + QRegularExpression::escape(file.completeBaseName()) + R"(\b)"
                                     : R"(#\s*include\s*"([^"]*/)?)"
                                           + QRegularExpression::escape(file.fileName()) + '"');
    return std::ranges::any_of(
        all, [&](const Source& other) { return other.name != name && other.code().contains(use); });
}

bool Source::isEntryOf(const QList<Source>& all) const
{
    if (isIncludedBy(all))
        return false;
    const bool hasCaller = std::ranges::any_of(all, [this](const Source& other) {
        return other.language == language && other.hasMain() && other.code().contains("isValidSudoku");
    });
    return language == Language::Python || hasMain() || (hasLeetCodeFunction() && !hasCaller);
}

} // namespace sudoku::trial
