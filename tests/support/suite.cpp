#include "tests/support/suite.h"

#include <QDir>
#include <QMap>

namespace sudoku::test {

namespace {

QMap<QString, TestFactory>& factoriesByFile()
{
    static QMap<QString, TestFactory> factories;
    return factories;
}

} // namespace

bool addToSuite(const char* file, TestFactory factory) noexcept
{
    factoriesByFile().insert(QDir::fromNativeSeparators(file), factory);
    return true;
}

std::unique_ptr<QObject> testNamed(const QString& name)
{
    for (const auto& [file, factory] : factoriesByFile().asKeyValueRange()) {
        if (file.endsWith("tests/" + name + "_test.cpp"))
            return factory();
    }
    return nullptr;
}

} // namespace sudoku::test
