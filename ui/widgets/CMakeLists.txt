add_library(faro_widgets STATIC
    bingo_window.cpp
    cards_box.cpp
    cards_dialog.cpp
    choice_box.cpp
    count_label.cpp
    cycles_tab.cpp
    deck_bar.cpp
    examples.cpp
    export_dialog.cpp
    figure_view.cpp
    file_dialogs.cpp
    file_menu.cpp
    form_dialog.cpp
    history_view.cpp
    icons.cpp
    job_bar.cpp
    kept_work.cpp
    list_dialog.cpp
    look.cpp
    main_window.cpp
    menu_edit.cpp
    menu_help.cpp
    menu_shuffle.cpp
    menu_tools.cpp
    menu_view.cpp
    notices.cpp
    routine_field.cpp
    session_frame.cpp
    size_field.cpp
    stage_view.cpp
    style.cpp
    table_dialog.cpp
    table_model.cpp
    table_pane.cpp
    tabs.cpp
    transport_bar.cpp
    workbench_dialogs.cpp
)
target_include_directories(faro_widgets PUBLIC .)
target_link_libraries(faro_widgets PUBLIC faro_export faro_model faro_resources Qt6::Widgets)
target_precompile_headers(faro_widgets PRIVATE
    <QApplication> <QLineEdit> <QPainter> <QThreadPool> <QUndoStack> <gmpxx.h> <stop_token>)
