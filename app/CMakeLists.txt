add_compile_definitions(SUDOKU_VERSION="${PROJECT_VERSION}")

add_executable(sudoku-validator WIN32 validator/main.cpp)
target_link_libraries(sudoku-validator PRIVATE sudoku::ui)

add_executable(sudoku-check
    check/console.cpp
    check/json_report.cpp
    check/main.cpp
    check/options.cpp
    check/report.cpp
    check/set_puzzle.cpp
    check/solver_queue.cpp
    check/terminal_grid.cpp
)
target_link_libraries(sudoku-check PRIVATE sudoku::io)
