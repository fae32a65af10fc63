add_library(sudoku_core STATIC
    methods/fool_the_sum.cpp
    methods/method.cpp
    rules/board.cpp
    rules/board_state.cpp
    rules/conflicts.cpp
    rules/duplicate_group.cpp
    rules/verdict.cpp
    solver/copy_review.cpp
    solver/deduction.cpp
    solver/generator.cpp
    solver/hint.cpp
    solver/marking.cpp
    solver/matching.cpp
    solver/plain_solver.cpp
    solver/slips.cpp
    solver/solver.cpp
)
add_library(sudoku::core ALIAS sudoku_core)
compile_by_folder(sudoku_core)
target_compile_features(sudoku_core PUBLIC cxx_std_20)
target_include_directories(sudoku_core PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
# The solver's wide vectors are passed only between inlined functions, so their calling convention is moot.
if(NOT MSVC)
    set_source_files_properties(solver/solver.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)
endif()

add_library(sudoku_io STATIC
    io/audit/audit.cpp
    io/audit/leftovers.cpp
    io/cancellable_file.cpp
    io/cells/block_finder.cpp
    io/cells/field.cpp
    io/cells/finding.cpp
    io/cells/nines.cpp
    io/cells/slices.cpp
    io/comma/comments.cpp
    io/comma/writer.cpp
    io/diagnostic.h
    io/documents/bracket_list.cpp
    io/documents/bracket_reader.cpp
    io/documents/xml_reader.cpp
    io/input/line_splitter.cpp
    io/input_files.cpp
    io/lines/line.cpp
    io/lines/line_reader.cpp
    io/lines/one_line.cpp
    io/lines/record_list.cpp
    io/lines/record_table.cpp
    io/lines/row.cpp
    io/lines/row_run.cpp
    io/pictures/picture_reader.cpp
    io/reader.cpp
    io/safe_save.cpp
    io/sheets/colours.cpp
    io/sheets/html.cpp
    io/sheets/html_looks.cpp
    io/sheets/sheet_blocks.cpp
    io/sheets/sheet_reader.cpp
    io/sheets/sheet_view.cpp
    io/sheets/style_sheet.cpp
    io/sheets/web_page.cpp
    io/text/guessing_reader.cpp
    io/text/table_layout.cpp
    io/text/text_reader.cpp
)
add_library(sudoku::io ALIAS sudoku_io)
set_target_properties(sudoku_io PROPERTIES AUTOMOC ON)
target_link_libraries(sudoku_io PUBLIC sudoku::core Qt6::Core)
target_precompile_headers(sudoku_io PRIVATE <QCoreApplication> <QRegularExpression> <QStringList> <algorithm> <deque> <span>)

# optional_library(NAME HEADER FORMATS source...) links a library if it is there. A build without it says so
# when it meets one of its formats. -DSUDOKU_WITH_NAME=OFF leaves it out.
function(optional_library name header formats)
    string(TOUPPER ${name} upper)
    option(SUDOKU_WITH_${upper} "Read ${formats}, if lib${name} is found" ON)
    find_path(${upper}_INCLUDE_DIR ${header} PATH_SUFFIXES lib${name})
    find_library(${upper}_LIBRARY ${name})
    if(SUDOKU_WITH_${upper} AND ${upper}_INCLUDE_DIR AND ${upper}_LIBRARY)
        target_sources(sudoku_io PRIVATE ${ARGN})
        target_include_directories(sudoku_io SYSTEM PUBLIC ${${upper}_INCLUDE_DIR})
        target_link_libraries(sudoku_io PUBLIC ${${upper}_LIBRARY})
        target_compile_definitions(sudoku_io PUBLIC SUDOKU_HAS_${upper})
    else()
        message(STATUS "Without lib${name}, the programs will not read ${formats}")
    endif()
endfunction()

optional_library(zip zip.h "workbooks and archives"
    io/archives/archive_reader.cpp io/input/zip.cpp io/sheets/ods.cpp io/sheets/workbook.cpp io/sheets/xlsx.cpp)
optional_library(xml2 libxml/HTMLparser.h "HTML tables" io/sheets/html_tree.cpp)
compile_by_folder(sudoku_io)

# The reader's property tests take minutes under the sanitizers unless these two are optimised.
if(SUDOKU_SANITIZE AND CMAKE_CXX_FLAGS_DEBUG MATCHES "-O0")
    target_compile_options(sudoku_core PRIVATE -O1)
    target_compile_options(sudoku_io PRIVATE -O1)
endif()

set(plugin_folder ${CMAKE_INSTALL_LIBDIR}/sudoku-validator)
file(RELATIVE_PATH plugin_from_programs ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/sudoku-validator)
target_compile_definitions(sudoku_io PRIVATE SUDOKU_PLUGIN_FOLDER="${plugin_from_programs}")
add_subdirectory(picture)

add_library(sudoku_words STATIC
    words/board_words.cpp
    words/hint_words.cpp
    words/language.cpp
    words/mark_words.cpp
    words/method_words.cpp
    words/read_words.cpp
    words/solver_words.cpp
)
add_library(sudoku::words ALIAS sudoku_words)
target_link_libraries(sudoku_words PUBLIC sudoku::io)
compile_by_folder(sudoku_words)

add_library(sudoku_trial STATIC trial/bugs.cpp trial/diagnosis.cpp trial/trial_board.cpp)
add_library(sudoku::trial ALIAS sudoku_trial)
target_link_libraries(sudoku_trial PUBLIC sudoku::words)
compile_by_folder(sudoku_trial)
if(SUDOKU_SANITIZE AND CMAKE_CXX_FLAGS_DEBUG MATCHES "-O0")
    target_compile_options(sudoku_trial PRIVATE -O1)
endif()

add_library(sudoku_homework STATIC
    homework/assignment_file.cpp
    homework/gradebook.cpp
    homework/hand_in.cpp
    homework/table.cpp
)
add_library(sudoku::homework ALIAS sudoku_homework)
target_link_libraries(sudoku_homework PUBLIC sudoku::words)
find_path(XLSXWRITER_INCLUDE_DIR xlsxwriter.h)
find_library(XLSXWRITER_LIBRARY xlsxwriter)
if(XLSXWRITER_INCLUDE_DIR AND XLSXWRITER_LIBRARY)
    target_include_directories(sudoku_homework SYSTEM PRIVATE ${XLSXWRITER_INCLUDE_DIR})
    target_link_libraries(sudoku_homework PRIVATE ${XLSXWRITER_LIBRARY})
    target_compile_definitions(sudoku_homework PUBLIC SUDOKU_HAS_XLSXWRITER)
else()
    message(STATUS "Without libxlsxwriter, the window will export only CSV")
endif()
compile_by_folder(sudoku_homework)

if(Qt6LinguistTools_FOUND)
    file(GLOB translations "${PROJECT_SOURCE_DIR}/resources/translations/*.ts")
    qt_add_lrelease(sudoku_words TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
    qt_add_resources(sudoku_words translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
else()
    message(STATUS "Qt's translation tools were not found: the programs will speak only English")
endif()
