add_library(sudoku_ui STATIC
    grid/board_painter.cpp
    grid/cell_delegate.cpp
    grid/digit_pad.cpp
    grid/grid_view.cpp
    grid/highlights.cpp
    grid/typing_key.cpp
    grid/typist.cpp
    model/board_model.cpp
    model/document.cpp
    theme/card_list.cpp
    theme/flat_button.cpp
    theme/label.cpp
    theme/theme.cpp
    verdict/verdict_card.cpp
    verdict/verdict_panel.cpp
    window/actions.cpp
    window/dialogs.cpp
    window/edit_actions.cpp
    window/file_actions.cpp
    window/help_actions.cpp
    window/main_window.cpp
    window/stage.cpp
    window/status_line.cpp
)
add_library(sudoku::ui ALIAS sudoku_ui)
set_target_properties(sudoku_ui PROPERTIES AUTOMOC ON)
target_link_libraries(sudoku_ui PUBLIC sudoku::io Qt6::Widgets)
target_precompile_headers(sudoku_ui PRIVATE <QtWidgets>)
