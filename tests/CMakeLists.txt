find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)

add_library(test_support STATIC support/boards.cpp support/files.cpp support/spellings.cpp support/workbooks.cpp)
target_link_libraries(test_support PUBLIC sudoku::io Qt6::Test)
target_compile_definitions(test_support PUBLIC
    SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    SUDOKU_CHECK="$<TARGET_FILE:sudoku-check>"
    SUDOKU_TRY="$<TARGET_FILE:sudoku-try>"
    SUDOKU_VALIDATOR="$<TARGET_FILE:sudoku-validator>"
)
target_precompile_headers(test_support PRIVATE <QtTest>)

add_library(window_support STATIC support/pictures.cpp support/session_driver.cpp support/window_driver.cpp)
target_link_libraries(window_support PUBLIC test_support sudoku::ui)
target_precompile_headers(window_support PRIVATE <QtTest> <QtWidgets>)

# Tests need not be fast code, and unoptimised they build in half the time.
if(NOT MSVC)
    target_compile_options(test_support PUBLIC -O0)
endif()

# add_tests(SUPPORT FOLDER/NAME...) builds each FOLDER/NAME_test.cpp as a test program of its own.
function(add_tests support)
    foreach(path IN LISTS ARGN)
        get_filename_component(name ${path} NAME)
        add_executable(${name}_test ${path}_test.cpp)
        set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
        target_link_libraries(${name}_test PRIVATE ${support})
        target_precompile_headers(${name}_test REUSE_FROM ${support})
        add_test(NAME ${path} COMMAND ${name}_test)
        set_tests_properties(${path} PROPERTIES
            TIMEOUT 600
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_QPA_PLATFORMTHEME=;LANGUAGE=en;LC_ALL=C.UTF-8;QT_PLUGIN_PATH=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
        )
    endforeach()
endfunction()

add_tests(test_support
    app/check
    app/try
    core/io/account
    core/io/archives
    core/io/damage
    core/io/sheets
    core/io/file_format
    core/io/reader
    core/io/reader_properties
    core/io/safe_save
    core/methods/method
    core/io/sheet_format
    core/rules/conflicts
    core/solver/generator
    core/solver/marking
    core/solver/slips
    core/solver/solver
)
add_tests(window_support
    ui/lesson/examples
    ui/lesson/guide
    ui/grid/typist
    ui/model/board_model
    ui/session/following
    ui/session/opener
    ui/session/recovery_locks
    ui/widgets/theme
    ui/window/accessibility
    ui/window/classroom
    ui/window/collection
    ui/window/editor
    ui/window/files
    ui/window/language
    ui/window/list
    ui/window/monkey
    ui/window/recovery
    ui/window/solving
    ui/window/transfer
)
if(TARGET sudoku_pictures)
    add_tests(window_support core/picture/pictures ui/picture/picture_window)
endif()

# The lesson's programs. A language that is not installed is skipped.
if(UNIX)
    foreach(language c py java)
        add_test(NAME code/${language} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/code/check" ${language} $<TARGET_FILE:sudoku-try>)
        set_tests_properties(code/${language} PROPERTIES
            TIMEOUT 900 SKIP_RETURN_CODE 77 COST 100 ENVIRONMENT "LANGUAGE=en")
    endforeach()
endif()

add_executable(screenshots EXCLUDE_FROM_ALL tools/screenshots.cpp)
target_link_libraries(screenshots PRIVATE window_support)

add_executable(write_seeds EXCLUDE_FROM_ALL fuzz/write_seeds.cpp)
target_link_libraries(write_seeds PRIVATE test_support)

# Needs Clang: see the fuzz preset.
add_executable(reader_fuzzer EXCLUDE_FROM_ALL fuzz/reader_fuzzer.cpp support/workbooks.cpp)
target_link_libraries(reader_fuzzer PRIVATE sudoku::io)
target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()
