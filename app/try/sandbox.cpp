#include "app/try/sandbox.h"

#include <QDir>
#include <QStandardPaths>

namespace sudoku::trial {

namespace {

constexpr qint64 mostMemory = qint64{1} << 30;
constexpr qint64 mostWritten = qint64{32} << 20; ///< in each folder that can be written
constexpr int mostThreads = 256;
constexpr qsizetype mostLinks = 1000;
constexpr auto ownFolder = "/sandbox";

const QStringList systemFolders{"/usr", "/opt", "/bin", "/sbin", "/lib", "/lib32", "/lib64"};

bool isSystemPath(const QString& path)
{
    return systemFolders.contains(QFileInfo(path).canonicalFilePath().section('/', 0, 1));
}

const QStringList& systemPath()
{
    static const QStringList folders = [] {
        QStringList all = qEnvironmentVariable("PATH").split(':');
        all.removeIf(std::not_fn(isSystemPath));
        return all;
    }();
    return folders;
}

/// Returns the options that all sandboxes have.
QStringList commonOptions()
{
    QStringList options =
        QString(
            "--unshare-all --die-with-parent --new-session --cap-drop ALL --clearenv --setenv LANG C.UTF-8 "
            "--setenv HOME /tmp --proc /proc --dev /dev --remount-ro /dev")
            .split(' ');
    options << "--setenv" << "PATH" << systemPath().join(':');
    QStringList shown = systemFolders;
    for (const QFileInfo& entry : QDir("/etc").entryInfoList({"alternatives", "ld.so.cache", "java*"}))
        shown << entry.filePath();
    for (const QString& path : std::as_const(shown)) {
        if (const QFileInfo entry(path); entry.exists())
            options << (entry.isSymLink() ? "--symlink" : "--ro-bind") << entry.canonicalFilePath() << path;
    }
    for (const char* folder : {"/tmp", ownFolder})
        options << "--size" << QString::number(mostWritten) << "--tmpfs" << folder;
    return options;
}

} // namespace

QString systemProgram(const QString& name)
{
    return systemPath().isEmpty() ? QString() : QStandardPaths::findExecutable(name, systemPath());
}

QStringList inSandbox(const Command& command)
{
    static const QStringList common = QStringList{"bwrap"} + commonOptions();
    const QDir folder(command.folder);
    const bool isCompiler = command.purpose == Command::Compiler;
    QStringList options = common;
    if (!folder.isRoot())
        options << (isCompiler ? "--bind" : "--ro-bind") << folder.path() << folder.path();
    if (command.purpose == Command::Given) {
        for (const QString& name :
             folder.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).mid(0, mostLinks))
            options << "--symlink" << folder.filePath(name) << QDir(ownFolder).filePath(name);
    }

    QStringList words = command.words;
    if (!words[0].contains('/') && systemProgram(words[0]).isEmpty()
        && !QStandardPaths::findExecutable(words[0]).isEmpty())
        words[0] = QStandardPaths::findExecutable(words[0]);
    for (QString& word : words) {
        const QFileInfo file(folder, word);
        const QString path = file.canonicalFilePath();
        const bool isPath = word.contains('/') || (&word != words.data() && file.isSymLink());
        if (isCompiler || !isPath || path.isEmpty() || isSystemPath(path) || QFileInfo(path).isRoot())
            continue;
        if (!path.startsWith(folder.path() + '/'))
            options << "--ro-bind" << path << path;
        word = path;
    }
    // Java would ask for a share of all the machine's memory.
    if (const QString name = QFileInfo(words[0]).fileName(); name == "java" || name == "javac")
        words.insert(1, name == "java" ? "-Xmx512m" : "-J-Xmx512m");
    // The limits are set inside, where only the sandbox's own processes count.
    return options << "--remount-ro" << "/" << "--chdir" << (isCompiler ? folder.path() : ownFolder) << "--"
                   << "prlimit" << "--core=0" << QString("--data=%1").arg(mostMemory)
                   << QString("--fsize=%1").arg(mostWritten) << QString("--nproc=%1").arg(mostThreads) << "--"
                   << words;
}

} // namespace sudoku::trial
