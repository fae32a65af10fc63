find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(test_support STATIC
    support/boards.cpp
    support/files.cpp
    support/pictures.cpp
    support/pupils.cpp
    support/session_driver.cpp
    support/spellings.cpp
    support/suite.cpp
    support/window_driver.cpp
    support/workbooks.cpp
)
target_link_libraries(test_support PUBLIC sudoku::ui Qt6::Test)
target_compile_definitions(test_support PUBLIC
    SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    SUDOKU_CHECK="$<TARGET_FILE:sudoku-check>"
    SUDOKU_TRY="$<TARGET_FILE:sudoku-try>"
    SUDOKU_VALIDATOR="$<TARGET_FILE:sudoku-validator>"
)
target_precompile_headers(test_support PRIVATE <QtTest> <QtWidgets>)
compile_by_folder(test_support)

# Tests need not be fast code, and unoptimised they build in half the time.
if(NOT MSVC)
    target_compile_options(test_support PUBLIC -O0)
endif()

# Each NAME is the file NAME_test.cpp. They share one program, which is built and linked far sooner than one for each.
set(tests
    app/check
    app/try
    app/try_class
    code/languages
    core/homework/gradebook
    core/io/archives
    core/io/audit
    core/io/cell_styles
    core/io/comma
    core/io/damage
    core/io/edges
    core/io/file_format
    core/io/page_styles
    core/io/reader
    core/io/reader_properties
    core/io/safe_save
    core/io/sheets
    core/io/shown
    core/methods/method
    core/rules/conflicts
    core/solver/copy_review
    core/solver/generator
    core/solver/marking
    core/solver/slips
    core/solver/solver
    ui/grid/typist
    ui/lesson/examples
    ui/lesson/guide
    ui/list/arranging
    ui/list/class_layouts
    ui/list/homework
    ui/model/board_model
    ui/print/worksheet
    ui/session/following
    ui/session/opener
    ui/session/recovery_locks
    ui/widgets/theme
    ui/window/accessibility
    ui/window/classroom
    ui/window/collection
    ui/window/doubts
    ui/window/editor
    ui/window/files
    ui/window/language
    ui/window/list
    ui/window/monkey
    ui/window/notes
    ui/window/recovery
    ui/window/repairs
    ui/window/solving
    ui/window/surprises
    ui/window/transfer
)
if(TARGET sudoku_pictures)
    list(APPEND tests core/picture/forms core/picture/grids core/picture/ink core/picture/pictures ui/picture/fullest ui/picture/picture_window)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    list(APPEND tests app/sandbox)
endif()

list(TRANSFORM tests APPEND _test.cpp OUTPUT_VARIABLE test_sources)
add_executable(sudoku_tests main.cpp ${test_sources})
target_link_libraries(sudoku_tests PRIVATE test_support sudoku::trial)
target_precompile_headers(sudoku_tests REUSE_FROM test_support)
set_target_properties(sudoku_tests PROPERTIES AUTOMOC ON)
compile_by_folder(sudoku_tests)
foreach(name IN LISTS tests)
    add_test(NAME ${name} COMMAND sudoku_tests ${name})
    set_tests_properties(${name} PROPERTIES
        TIMEOUT 900
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_QPA_PLATFORMTHEME=;LANGUAGE=en;LC_ALL=C.UTF-8"
    )
endforeach()
# The longest starts first, so that no core is idle at the end.
set_tests_properties(ui/window/monkey PROPERTIES COST 100)
# These take minutes under the sanitizers, so CI runs them in the optimised build only.
foreach(name core/picture/pictures core/solver/copy_review core/solver/generator)
    if(TEST ${name})
        set_tests_properties(${name} PROPERTIES LABELS long)
    endif()
endforeach()

# The lesson's programs. A language that is not installed is skipped.
if(UNIX)
    foreach(language c py java)
        add_test(NAME code/${language} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/code/check" ${language} $<TARGET_FILE:sudoku-try>)
        set_tests_properties(code/${language} PROPERTIES
            TIMEOUT 900 SKIP_RETURN_CODE 77 COST 100 ENVIRONMENT "LANGUAGE=en")
    endforeach()
endif()

add_executable(screenshots EXCLUDE_FROM_ALL tools/screenshots.cpp)
target_link_libraries(screenshots PRIVATE test_support)

add_executable(write_seeds EXCLUDE_FROM_ALL fuzz/write_seeds.cpp)
target_link_libraries(write_seeds PRIVATE test_support)

# Needs Clang: see the fuzz preset.
add_executable(reader_fuzzer EXCLUDE_FROM_ALL fuzz/reader_fuzzer.cpp support/workbooks.cpp)
target_link_libraries(reader_fuzzer PRIVATE sudoku::words)
target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()
