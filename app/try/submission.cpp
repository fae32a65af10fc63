#include "app/try/submission.h"

#include "app/try/options.h"
#include "core/io/cancellable_file.h"
#include "core/io/input/zip.h"
#include "core/io/input_files.h"
#include "core/io/record_source.h"

#include <QRegularExpression>

namespace sudoku::trial {

namespace {

struct File {
    QString name;                      ///< its path within the pupil's own folder
    std::optional<QByteArray> content; ///< nothing if it cannot be read
};

/// All files of a class, with those in its zips.
struct ClassFiles {
    QList<HandIn> handIns;
    QList<std::optional<QByteArray>> contents;
    io::Allowance allowance;

    /// A `path` that ends in a slash is a folder with no file.
    void add(const QString& path, const std::optional<QByteArray>& content, [[maybe_unused]] int depth = 0)
    {
#ifdef SUDOKU_HAS_ZIP
        if (content && path.endsWith(".zip", Qt::CaseInsensitive) && depth < io::deepestArchive) {
            const io::Zip zip(*content);
            const auto members = zip.visibleMembers(true);
            for (const io::Zip::Member& member : members) {
                const bool fits = --allowance.members >= 0 && (allowance.bytes -= member.size) >= 0;
                const auto unpacked = fits ? zip.unpack(member) : io::Diagnostic();
                const auto* bytes = std::get_if<QByteArray>(&unpacked);
                // A name must not lead out of the pupil's folder.
                add(path + '/' + QString(member.name).replace("../", "__/"),
                    bytes ? std::optional(*bytes) : std::nullopt, depth + 1);
            }
            if (!members.empty())
                return;
        }
#endif
        handIns.append({.path = path.split('/', Qt::SkipEmptyParts), .isEmptyFolder = path.endsWith('/')});
        contents << content;
    }
};

/// Takes the folders that all files share off their names.
void shortenNames(QList<File>& files)
{
    while (!files.isEmpty() && files[0].name.contains('/')) {
        const QString top = files[0].name.section('/', 0, 0) + '/';
        if (!std::ranges::all_of(files, [&](const File& file) { return file.name.startsWith(top); }))
            return;
        for (File& file : files)
            file.name.remove(0, top.size());
    }
}

/// A zip drops the permission to execute, and some disks give it to every file, so the content decides.
bool isProgram(const QByteArray& content)
{
    return std::ranges::any_of(std::array{"\177ELF", "#!", "\xCF\xFA\xED\xFE", "MZ"},
                               [&](const char* start) { return content.startsWith(start); });
}

/// Returns what went wrong, or an empty text.
QString copyInto(Submission& submission, QList<File> files)
{
    shortenNames(files);
    for (auto& [name, content] : files) {
        if (!content)
            return CommandLine::tr("cannot read %1").arg(name);
        const Language language = languageOf(name);
        // Windows editors write a byte order mark, which javac refuses.
        if (language != Language::None && content->startsWith(io::byteOrderMark))
            *content = content->sliced(QByteArrayView(io::byteOrderMark).size());
        QFile copy(submission.folder.filePath(name));
        submission.folder.mkpath(QFileInfo(name).path());
        if (!copy.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner)
            || copy.write(*content) != content->size() || !copy.flush())
            return CommandLine::tr("cannot write to %1: %2").arg(copy.fileName(), copy.errorString());
        if (language != Language::None)
            submission.sources.append({name, language, *content});
        else if (isProgram(*content))
            submission.programs.append({name});
    }
    return {};
}

} // namespace

Language languageOf(const QString& path)
{
    static const QHash<QString, Language> bySuffix{{"c", Language::C},       {"cpp", Language::Cpp},
                                                   {"cc", Language::Cpp},    {"cxx", Language::Cpp},
                                                   {"py", Language::Python}, {"java", Language::Java}};
    return bySuffix.value(QFileInfo(path).suffix().toLower(), Language::None);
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

bool Submission::includes(const Source& source) const
{
    const QFileInfo file(source.name);
    const QRegularExpression use(source.language == Language::Python
                                     ? R"(\b(import|from)\s+([\w., ]*[., ])?)"
                                           + QRegularExpression::escape(file.completeBaseName()) + R"(\b)"
                                     : R"(#\s*include\s*"([^"]*/)?)"
                                           + QRegularExpression::escape(file.fileName()) + '"');
    return std::ranges::any_of(sources, [&](const Source& other) {
        return other.name != source.name && other.code().contains(use);
    });
}

QList<Source> Submission::entries() const
{
    static const QRegularExpression tools("(?:^|/)(?:CMakeFiles|venv|site-packages)/");
    const auto isEntry = [this](const Source& source) {
        const auto callsIt = [&](const Source& other) {
            return other.language == source.language && other.hasMain()
                   && other.code().contains("isValidSudoku");
        };
        return !source.name.contains(tools) && !includes(source)
               && (source.language == Language::Python || source.hasMain()
                   || (source.hasLeetCodeFunction() && std::ranges::none_of(sources, callsIt)));
    };
    QList<Source> found;
    std::ranges::copy_if(sources, std::back_inserter(found), isEntry);
    if (!found.isEmpty())
        return found;
    return sources.isEmpty() ? programs : sources.first(1);
}

QList<Submission> copyClass(const QStringList& paths, const QDir& root)
{
    ClassFiles found;
    for (const QString& given : paths) {
        const QString path = QDir::cleanPath(QDir::current().absoluteFilePath(given));
        QList<io::InputFile> files =
            QFileInfo(path).isDir() ? io::contentOf(path).files : QList<io::InputFile>{{path}};
        if (files.isEmpty() && paths.size() > 1)
            files.append({path, io::Diagnostic{io::Cause::EmptyFolder}});
        for (const auto& [file, problem] : std::as_const(files)) {
            io::CancellableFile device(file);
            // A pipe, a device or a link to a folder counts as an empty folder.
            const bool isFolder = problem && problem->cause != io::Cause::CannotRead;
            const bool isRead = !problem && device.openToRead() && device.size() <= io::mostUnpacked;
            found.add(isFolder ? file + '/' : file, isRead ? std::optional(device.readAll()) : std::nullopt);
        }
    }

    QList<Submission> all;
    QHash<Pupil, QList<File>> filesOf;
    const QList<std::optional<Owner>> owners = ownersOf(found.handIns);
    for (qsizetype index = 0; index < owners.size(); ++index) {
        const std::optional<Owner>& owner = owners[index];
        if (!owner)
            continue;
        if (!filesOf.contains(owner->pupil))
            all.append({owner->pupil, root.filePath(QString::number(all.size()))});
        if (QList<File>& files = filesOf[owner->pupil]; !found.handIns[index].isEmptyFolder)
            files.append({io::withoutRawBytes(owner->file), found.contents[index]});
    }
    for (Submission& submission : all)
        submission.trouble = copyInto(submission, filesOf[submission.pupil]);
    return all;
}

} // namespace sudoku::trial
