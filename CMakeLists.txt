cmake_minimum_required(VERSION 3.22)
project(SudokuValidator VERSION 0.1.0 DESCRIPTION "Checks Sudoku boards as you type" LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

option(BUILD_TESTING "Build the tests" ON)
include(GNUInstallDirs)
include(cmake/CompilerOptions.cmake)

find_package(Qt6 QUIET COMPONENTS Core)
if(NOT Qt6_FOUND OR Qt6_VERSION VERSION_LESS 6.4)
    message(FATAL_ERROR "Sudoku Validator needs Qt 6.4 or later, as in Debian 12 and Ubuntu 24.04, and found none that new.")
endif()
find_package(Qt6 REQUIRED COMPONENTS Concurrent Core Gui Widgets PrintSupport Svg)
find_package(Qt6Pdf ${Qt6_VERSION} EXACT QUIET NO_DEFAULT_PATH PATHS "${Qt6_DIR}/..")
find_package(Qt6LinguistTools QUIET HINTS "${Qt6_DIR}/..")

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
include(cmake/Install.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
