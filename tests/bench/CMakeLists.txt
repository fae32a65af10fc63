# The benchmarks read /proc and fork, so they are for Linux. `./dev bench` builds and runs them.
add_executable(textbook_checker textbook_checker.cpp)

add_library(bench_support STATIC measure.cpp)
target_link_libraries(bench_support PUBLIC test_support)

function(add_benchmark name)
    add_executable(bench_${name} ${name}.cpp)
    target_link_libraries(bench_${name} PRIVATE bench_support ${ARGN})
    add_dependencies(bench_${name} sudoku-check)
endfunction()

foreach(name reading try)
    add_benchmark(${name})
    target_compile_definitions(bench_${name} PRIVATE TEXTBOOK_CHECKER="$<TARGET_FILE:textbook_checker>")
    add_dependencies(bench_${name} textbook_checker sudoku-try)
endforeach()

add_benchmark(collection)
add_benchmark(folder)
add_benchmark(gradebook)
add_benchmark(list)
add_benchmark(pictures)
add_benchmark(solver)
add_benchmark(workbooks)
add_benchmark(typing)

add_executable(bare_window bare_window.cpp)
target_link_libraries(bare_window PRIVATE Qt6::Widgets)
target_include_directories(bare_window PRIVATE "${PROJECT_SOURCE_DIR}")
add_benchmark(start xcb)
target_compile_definitions(bench_start PRIVATE BARE_WINDOW="$<TARGET_FILE:bare_window>")
add_dependencies(bench_start bare_window sudoku-validator)
