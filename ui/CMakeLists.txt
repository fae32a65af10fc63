add_library(sudoku_ui STATIC
    edit/edit_actions.cpp
    edit/transfer_actions.cpp
    files/file_actions.cpp
    grid/board_painter.cpp
    grid/digit_pad.cpp
    grid/grid_parts.cpp
    grid/grid_view.cpp
    grid/highlights.cpp
    grid/typist.cpp
    help/help_actions.cpp
    help/manual.cpp
    lesson/classroom_actions.cpp
    lesson/code_view.cpp
    lesson/comparison.cpp
    lesson/examples.cpp
    lesson/lesson.cpp
    lesson/lesson_commands.cpp
    lesson/lesson_header.cpp
    lesson/lesson_panel.cpp
    lesson/listing.cpp
    lesson/memory_view.cpp
    lesson/narration.cpp
    lesson/scene.cpp
    lesson/slides.cpp
    lesson/transport_bar.cpp
    list/board_table.cpp
    list/collection_actions.cpp
    list/grader.cpp
    list/list_actions.cpp
    list/list_export.cpp
    list/list_panel.cpp
    list/marking_actions.cpp
    model/board_list.cpp
    model/board_model.cpp
    model/document.cpp
    model/item.cpp
    model/list_cells.cpp
    model/list_facts.cpp
    model/list_model.cpp
    model/row_facts.cpp
    picture/corner_editor.cpp
    picture/picture_actions.cpp
    picture/picture_view.cpp
    print/board_picture.cpp
    print/print_actions.cpp
    print/print_dialog.cpp
    print/print_output.cpp
    print/worksheet.cpp
    print/worksheet_pages.cpp
    session/diagnostic_notice.cpp
    session/disk_follower.cpp
    session/loader.cpp
    session/loading.cpp
    session/marking_file.cpp
    session/notices.cpp
    session/opener.cpp
    session/paster.cpp
    session/picture_store.cpp
    session/recent_files.cpp
    session/recovery.cpp
    session/recovery_file.cpp
    session/saver.cpp
    session/session.cpp
    session/versions.cpp
    solving/hint_stages.cpp
    solving/slip_list.cpp
    solving/solving_actions.cpp
    verdict/verdict_card.cpp
    verdict/verdict_panel.cpp
    view/view_actions.cpp
    widgets/actions.cpp
    widgets/announce.cpp
    widgets/card_list.cpp
    widgets/dialogs.cpp
    widgets/flat_button.cpp
    widgets/icons.cpp
    widgets/label.cpp
    widgets/notice_bar.cpp
    widgets/progress.cpp
    widgets/theme.cpp
    widgets/window_size.cpp
    window/board_area.cpp
    window/main_window.cpp
    window/status_line.cpp
)
add_library(sudoku::ui ALIAS sudoku_ui)
set_target_properties(sudoku_ui PROPERTIES AUTOMOC ON)
target_link_libraries(sudoku_ui PUBLIC sudoku::homework Qt6::Concurrent Qt6::Widgets PRIVATE Qt6::PrintSupport Qt6::Svg)
target_precompile_headers(sudoku_ui PRIVATE <QtWidgets> <QtConcurrentRun>)
compile_by_folder(sudoku_ui)
# The window spends its time inside Qt, so more optimisation than this would only slow the build.
if(NOT MSVC)
    target_compile_options(sudoku_ui PRIVATE $<$<CONFIG:Release>:-O1>)
endif()

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB teaching CONFIGURE_DEPENDS "${resources}/examples/*.csv" "${resources}/code/*.*" "${resources}/lesson/*.json")
file(GLOB icons CONFIGURE_DEPENDS "${resources}/icons/actions/*.svg")
file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/images/*.png")
qt_add_resources(sudoku_ui manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})
qt_add_resources(sudoku_ui resources PREFIX / BASE "${resources}"
    FILES ${teaching} ${icons} "${resources}/icons/sudoku-validator-128.png")
