#pragma once

#include <QObject>

#include <memory>

namespace sudoku::test {

using TestFactory = std::unique_ptr<QObject> (*)();

/// Adds a test class to the suite, under the path of its file. It returns true, to initialise a static.
bool addToSuite(const char* file, TestFactory factory) noexcept;

/// The test class in the file `name`_test.cpp, such as "core/io/reader". Null if there is none.
std::unique_ptr<QObject> testNamed(const QString& name);

} // namespace sudoku::test

/// Stands where a test with a program of its own has QTEST_MAIN.
#define SUDOKU_TEST(Class)                                                                                   \
    [[maybe_unused]] const bool added##Class = sudoku::test::addToSuite(                                     \
        __FILE__, [] { return std::unique_ptr<QObject>(std::make_unique<Class>()); });
