add_library(sudoku_ui STATIC
    collection/collection.cpp
    collection/collection_loader.cpp
    collection/collection_model.cpp
    collection/collection_panel.cpp
    examples/examples.cpp
    files/board_file.cpp
    files/file_watch.cpp
    files/recovery.cpp
    grid/board_painter.cpp
    grid/cell_delegate.cpp
    grid/digit_pad.cpp
    grid/grid_view.cpp
    grid/highlights.cpp
    grid/number_header.cpp
    grid/typing_key.cpp
    grid/typist.cpp
    lesson/code_view.cpp
    lesson/comparison.cpp
    lesson/lesson.cpp
    lesson/lesson_commands.cpp
    lesson/lesson_panel.cpp
    lesson/listing.cpp
    lesson/memory_view.cpp
    lesson/transport_bar.cpp
    model/board_model.cpp
    model/document.cpp
    print/board_picture.cpp
    print/page.cpp
    print/worksheet.cpp
    solving/analyst.cpp
    solving/slip_list.cpp
    solving/solution_line.cpp
    theme/announce.cpp
    theme/card_list.cpp
    theme/flat_button.cpp
    theme/label.cpp
    theme/theme.cpp
    verdict/verdict_card.cpp
    verdict/verdict_panel.cpp
    window/actions.cpp
    window/classroom_actions.cpp
    window/dialogs.cpp
    window/disk_follower.cpp
    window/edit_actions.cpp
    window/help_actions.cpp
    window/list_actions.cpp
    window/main_window.cpp
    window/notice_bar.cpp
    window/open_actions.cpp
    window/presenter.cpp
    window/print_actions.cpp
    window/read_error_dialog.cpp
    window/save_actions.cpp
    window/solving_actions.cpp
    window/stage.cpp
    window/status_line.cpp
    window/transfer_actions.cpp
    window/view_actions.cpp
    window/worksheet_dialog.cpp
)
add_library(sudoku::ui ALIAS sudoku_ui)
set_target_properties(sudoku_ui PROPERTIES AUTOMOC ON)
target_link_libraries(sudoku_ui PUBLIC sudoku::io Qt6::Widgets PRIVATE Qt6::PrintSupport Threads::Threads)
target_precompile_headers(sudoku_ui PRIVATE <QtWidgets>)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB examples CONFIGURE_DEPENDS "${resources}/examples/*.csv")
qt_add_resources(sudoku_ui resources PREFIX / BASE "${resources}"
    FILES ${examples} "${resources}/icons/sudoku-validator-128.png")
