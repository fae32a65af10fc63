#include "app/try/builder.h"

#include "app/try/execution.h"
#include "app/try/options.h"
#include "core/io/safe_save.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>

namespace sudoku::trial {

namespace {

constexpr double buildTimeout = 120;
constexpr auto product = "sudoku-try.out";

// In each frame, %1 is the pupil's text, and %2 is what stands before the function's name in a call.

constexpr auto cFrame = R"(#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define main own_main
#line 1
%1

#undef main
int main(void) {
    char cells[9][10] = {{0}}, *rows[9];
    int sizes[9];
    for (int n = 0; n < 81; n++) {
        cells[n / 9][n % 9] = getchar();
        rows[n / 9] = cells[n / 9];
        sizes[n / 9] = 9;
    }
    puts(%2isValidSudoku(rows, 9, sizes) ? "\ntrue" : "\nfalse");
    return 0;
}
)";

constexpr auto cppFrame = R"(#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <iostream>
#include <set>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
using namespace std;
#define main own_main
#line 1
%1

#undef main
int main() {
    vector<vector<char>> rows(9, vector<char>(9));
    for (int n = 0; n < 81; n++)
        cin >> rows[n / 9][n % 9];
    const bool answer = %2isValidSudoku(rows);
    cout << (answer ? "\ntrue" : "\nfalse") << endl;
}
)";

constexpr auto pythonFrame =
    R"(__name__ = "solution"; exec("".join(f"from {m} import *; " for m in "string re collections heapq bisect copy math random statistics itertools functools operator builtins typing".split())); import string, re, collections, heapq, bisect, copy, math, random, statistics, itertools, functools, operator, sys
%1

sudoku_try_line = input()
print("\n", bool(%2isValidSudoku([list(sudoku_try_line[n:n + 9]) for n in range(0, 81, 9)])))
)";

constexpr auto javaFrame =
    R"(import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; %1

class SudokuTryDriver {
    public static void main(String[] args) throws Exception {
        char[][] rows = new char[9][9];
        for (int n = 0; n < 81; n++)
            rows[n / 9][n % 9] = (char) System.in.read();
        System.out.println("\n" + %2isValidSudoku(rows));
    }
}
)";

/// How a language is built.
struct Toolchain {
    QStringList compilers; ///< the names under which it may be installed, the usual one first
    const char* frame = nullptr;
    QStringList options;
    QStringList libraries; ///< these must follow the files
};

Toolchain toolchainFor(const Source& entry)
{
    if (entry.language == Language::C)
        return {{"cc", "gcc", "clang"}, cFrame, {"-x", "c", "-I.", "-o", product}, {"-lm"}};
    if (entry.language == Language::Cpp)
        return {{"c++", "g++", "clang++"}, cppFrame, {"-x", "c++", "-std=gnu++20", "-I.", "-o", product}};
    // This checks the syntax, and names the interpreter itself. A version manager's wrapper is far slower.
    constexpr auto pythonCheck =
        "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
    if (entry.language == Language::Python)
        return {{"python3", "python"}, pythonFrame, {"-I", "-c", pythonCheck}};
    // Latin-1 accepts any bytes, such as comments in an older encoding.
    const char* encoding = entry.text.isValidUtf8() ? "UTF-8" : "ISO-8859-1";
    return {
        {"javac"}, javaFrame, {"-J-Duser.language=en", "-proc:none", "-encoding", encoding, "-d", product}};
}

/// Returns the text with LeetCode's imports, and a main function that calls its isValidSudoku on a line of 81
/// characters. Any main function of its own is put aside.
QByteArray withDriver(const Source& source, const QString& frame)
{
    static const QRegularExpression solution(R"(\b(?:class|struct)\s+(Solution)\b)");
    static const QRegularExpression anyClass(R"(\bclass\s+(\w+))");
    // These would have to stand first, and a lone file needs neither.
    static const QRegularExpression firstStatement(R"(^[ \t]*(package [\w.]+;|from __future__ import.*))",
                                                   QRegularExpression::MultilineOption);
    const QString bare = source.code();
    const QString type = (bare.contains(solution) ? solution : anyClass).match(bare).captured(1);
    const QString object = (source.language == Language::Java ? "new " : "") + type + "().";
    return frame
        .arg(QString::fromUtf8(source.text).remove(firstStatement), type.isEmpty() ? QString() : object)
        .toUtf8();
}

QString firstInstalled(const QStringList& names, bool isSandboxed)
{
    for (const QString& name : names) {
        if (QString path = isSandboxed ? systemProgram(name) : QStandardPaths::findExecutable(name);
            !path.isEmpty())
            return path;
    }
    return {};
}

QString firstErrorIn(const QString& output)
{
    static const QRegularExpression error(
        R"((?:.*(?:\berror|Error):|undefined reference|multiple definition).*)");
    static const QRegularExpression pythonPlace(R"re(File "\./(.*)", line (\d+))re");
    const QRegularExpressionMatch match = error.match(output);
    const QRegularExpressionMatch place = pythonPlace.match(output);
    const QString line = (place.hasMatch() ? place.captured(1) + ':' + place.captured(2) + ": " : QString())
                         + (match.hasMatch() ? match.captured() : output.trimmed().section('\n', 0, 0));
    return line.mid(line.startsWith("./") ? 2 : 0).simplified().left(300);
}

/// Java wants a public class in a file of its name, but hand-ins are often named after the pupil.
QString javaNameOf(const Source& source)
{
    static const QRegularExpression publicClass(R"(^[^{]*?\bpublic\s+(?:final\s+)?class\s+(\w+))");
    static const QRegularExpression atLineStart(R"(\npublic\s+(?:final\s+)?class\s+(\w+))");
    const QString code = source.code();
    const QString name = (code.contains(publicClass) ? publicClass : atLineStart).match(code).captured(1);
    return name.isEmpty() ? source.name
                          : QDir::cleanPath(QFileInfo(source.name).path() + '/' + name + ".java");
}

/// Returns the full name of the compiled class that has a main method. A class file holds the method's name
/// after its length.
QString mainClassIn(const QDir& classes)
{
    if (classes.exists("SudokuTryDriver.class"))
        return "SudokuTryDriver";
    const QByteArray methodName = QByteArray::fromHex("010004") + "main";
    for (QDirIterator files(classes.path(), {"*.class"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (QFile file(files.next()); file.open(QIODevice::ReadOnly) && file.readAll().contains(methodName))
            return classes.relativeFilePath(file.fileName()).chopped(6).replace('/', '.');
    }
    return "Main";
}

QStringList wordsToRun(const QDir& folder, const Source& entry, const QString& compiler,
                       const QString& compilerOutput)
{
    if (entry.language == Language::Python)
        return {compilerOutput.trimmed(), "-X", "utf8", folder.filePath(entry.name)};
    if (entry.language != Language::Java)
        return {folder.filePath(product)};
    // These options halve the time that Java takes to start.
    const QString options = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData";
    return QStringList{QFileInfo(compiler).dir().filePath("java")}
           << options.split(' ') << "-Dfile.encoding=UTF-8" << "-Dstdout.encoding=UTF-8" << "-cp"
           << folder.filePath(product) << mainClassIn(folder.filePath(product));
}

} // namespace

Build build(const Submission& submission, Source entry, bool hasDriver, bool isSandboxed)
{
    const QDir& folder = submission.folder;
    if (entry.language == Language::None)
        return {Build::Built, {Command::Pupil, {folder.filePath(entry.name)}, folder.path(), isSandboxed}};
    const Toolchain tools = toolchainFor(entry);
    const QString compiler = firstInstalled(tools.compilers, isSandboxed);
    if (compiler.isEmpty())
        return {Build::NotTried, {}, CommandLine::tr("%1 is not installed").arg(tools.compilers[0])};

    // Each name starts with "./", so that none is taken for an option.
    QStringList files;
    for (const Source& source : submission.sources) {
        if (source.name != entry.name && source.language == entry.language
            && entry.language != Language::Python && !source.hasMain() && !submission.includes(source))
            files << "./" + source.name;
    }
    if (entry.language == Language::Java)
        entry.name = javaNameOf(entry);
    files.prepend("./" + entry.name);
    const QByteArray text = hasDriver ? withDriver(entry, tools.frame) : entry.text;
    if (const auto error = io::saveSafely(folder.filePath(entry.name), text))
        return {Build::NotTried, {}, compiler + ": " + error->reason};

    QDir(folder.filePath(product)).removeRecursively();
    const QStringList words = QStringList{compiler} + tools.options + files + tools.libraries;
    const Execution run = execute({Command::Compiler, words, folder.path(), isSandboxed}, {}, buildTimeout);
    if (run.end == Execution::NotStarted)
        return {Build::NotTried, {}, compiler + ": " + run.errors};
    if (!run.hasSucceeded())
        return {Build::Failed, {}, firstErrorIn(run.errors + run.output)};
    return {Build::Built,
            {Command::Pupil, wordsToRun(folder, entry, compiler, QString::fromLocal8Bit(run.output)),
             folder.path(), isSandboxed}};
}

} // namespace sudoku::trial
