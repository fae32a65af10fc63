# A project of its own, which uses the installed library as a stranger would. `./dev test-package` builds it.
cmake_minimum_required(VERSION 3.22)
project(Consumer LANGUAGES CXX)

find_package(SudokuValidator 0.1 REQUIRED)
add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE sudoku::core)
