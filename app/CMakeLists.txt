add_compile_definitions(SUDOKU_VERSION="${PROJECT_VERSION}")

add_executable(sudoku-validator WIN32 validator/main.cpp)
target_link_libraries(sudoku-validator PRIVATE sudoku::ui)

add_library(sudoku_terminal STATIC terminal/console.cpp)
target_link_libraries(sudoku_terminal PUBLIC sudoku::homework)

add_executable(sudoku-check
    check/json_report.cpp
    check/main.cpp
    check/options.cpp
    check/read_assignment.cpp
    check/report.cpp
    check/solver_queue.cpp
    check/terminal_grid.cpp
)
target_link_libraries(sudoku-check PRIVATE sudoku_terminal)
compile_by_folder(sudoku-check)

add_executable(sudoku-try
    try/builder.cpp
    try/class_trial.cpp
    try/execution.cpp
    try/detection.cpp
    try/fairness.cpp
    try/leetcode_driver.cpp
    try/main.cpp
    try/options.cpp
    try/pattern_words.cpp
    try/protocol.cpp
    try/report.cpp
    try/runner.cpp
    try/sandbox.cpp
    try/source.cpp
    try/submission.cpp
)
target_link_libraries(sudoku-try PRIVATE sudoku_terminal Qt6::Concurrent)
compile_by_folder(sudoku-try)
