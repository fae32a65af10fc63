add_library(sudoku_core STATIC
    methods/fool_the_sum.cpp
    methods/method.cpp
    rules/board.cpp
    rules/conflicts.cpp
    rules/verdict.cpp
    solver/candidates.cpp
    solver/difficulty.cpp
    solver/generator.cpp
    solver/hint.cpp
    solver/plain_solver.cpp
    solver/seating.cpp
    solver/slips.cpp
    solver/solver.cpp
)
add_library(sudoku::core ALIAS sudoku_core)
target_compile_features(sudoku_core PUBLIC cxx_std_20)
target_include_directories(sudoku_core PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
# The solver's wide vectors are passed only between inlined functions, so their calling convention is moot.
if(NOT MSVC)
    set_source_files_properties(solver/solver.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)
endif()

add_library(sudoku_io STATIC
    io/board_words.cpp
    io/cancellable_file.cpp
    io/language.cpp
    io/method_words.cpp
    io/read_words.cpp
    io/reader.cpp
    io/text/assembler.cpp
    io/records/bracket_reader.cpp
    io/records/bracket_tokenizer.cpp
    io/text/decoder.cpp
    io/text/fast_path.cpp
    io/cells/field.cpp
    io/records/field_picker.cpp
    io/text/grid.cpp
    io/text/judge.cpp
    io/text/line.cpp
    io/text/line_splitter.cpp
    io/text/one_line.cpp
    io/text/padding.cpp
    io/text/row.cpp
    io/text/run.cpp
    io/text/table.cpp
    io/text/wrapped.cpp
    io/records/xml_reader.cpp
    io/safe_save.cpp
    io/sheet_format.cpp
    io/solver_words.cpp
    io/writer.cpp
)
add_library(sudoku::io ALIAS sudoku_io)
target_link_libraries(sudoku_io PUBLIC sudoku::core Qt6::Core)

if(Qt6LinguistTools_FOUND)
    file(GLOB translations "${PROJECT_SOURCE_DIR}/resources/translations/*.ts")
    qt_add_lrelease(sudoku_io TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
    qt_add_resources(sudoku_io translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
else()
    message(STATUS "Qt's translation tools were not found: the programs will speak only English")
endif()
