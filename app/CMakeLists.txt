add_compile_definitions(SUDOKU_VERSION="${PROJECT_VERSION}")

add_executable(sudoku-validator WIN32 validator/main.cpp)
target_link_libraries(sudoku-validator PRIVATE sudoku::ui)

add_library(sudoku_terminal STATIC terminal/console.cpp terminal/program.cpp)
target_link_libraries(sudoku_terminal PUBLIC sudoku::homework)
compile_by_folder(sudoku_terminal)

add_executable(sudoku-check check/main.cpp check/options.cpp check/response.cpp)
target_link_libraries(sudoku-check PRIVATE sudoku_terminal)
compile_by_folder(sudoku-check)

add_executable(sudoku-try
    try/builder.cpp
    try/class_trial.cpp
    try/execution.cpp
    try/main.cpp
    try/options.cpp
    try/protocol.cpp
    try/report.cpp
    try/runner.cpp
    try/sandbox.cpp
    try/submission.cpp
    try/trial.cpp
)
target_link_libraries(sudoku-try PRIVATE sudoku_terminal sudoku::trial Qt6::Concurrent)
compile_by_folder(sudoku-try)
