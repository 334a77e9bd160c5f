add_library(faro_widgets STATIC
    choice_box.cpp
    count_label.cpp
    cycles_tab.cpp
    deck_bar.cpp
    examples.cpp
    figure_view.cpp
    file_dialogs.cpp
    form_dialog.cpp
    history_view.cpp
    icons.cpp
    job_bar.cpp
    look.cpp
    main_window.cpp
    menu_edit.cpp
    menu_help.cpp
    menu_shuffle.cpp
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
)
target_include_directories(faro_widgets PUBLIC .)
target_link_libraries(faro_widgets PUBLIC faro_figures faro_model faro_resources Qt6::Widgets)
target_precompile_headers(faro_widgets PRIVATE
    <QApplication> <QLineEdit> <QPainter> <QThreadPool> <QUndoStack> <gmpxx.h> <stop_token>)
