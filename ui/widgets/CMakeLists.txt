add_library(faro_widgets STATIC
    bars/cards_box.cpp
    bars/count_label.cpp
    bars/deck_bar.cpp
    bars/present_bar.cpp
    bars/routine_field.cpp
    bars/scrubber.cpp
    bars/size_field.cpp
    bars/transport_bar.cpp
    common/application_setup.cpp
    common/choice_box.cpp
    common/claim_keys.cpp
    common/figure_panel.cpp
    common/file_dialogs.cpp
    common/form_dialog.cpp
    common/held_keys.cpp
    common/icons.cpp
    common/job_bar.cpp
    common/line_choice.cpp
    common/move_menu.cpp
    common/notices.cpp
    common/print_preview.cpp
    common/reading_choices.cpp
    common/side_panel.cpp
    common/stay_awake.cpp
    common/style.cpp
    dialogs/card_dialogs.cpp
    dialogs/cards_dialog.cpp
    dialogs/export_dialog.cpp
    dialogs/go_to_dialog.cpp
    dialogs/list_dialog.cpp
    dialogs/my_decks_dialog.cpp
    dialogs/print_dialog.cpp
    dialogs/step_dialog.cpp
    dialogs/step_form.cpp
    lessons/lesson_panel.cpp
    lessons/lesson_player.cpp
    lessons/page_form.cpp
    lessons/page_list.cpp
    lessons/pages_panel.cpp
    magic/hands_figure.cpp
    magic/route_choices.cpp
    magic/route_dialog.cpp
    magic/route_finder.cpp
    magic/route_goal.cpp
    magic/slip_dialog.cpp
    magic/step_delegate.cpp
    magic/steps_model.cpp
    magic/steps_panel.cpp
    magic/workbench_dialogs.cpp
    table/own_table_page.cpp
    table/row_delegate.cpp
    table/table_import.cpp
    table/table_model.cpp
    table/table_pane.cpp
    table/table_play.cpp
    table/table_tab.cpp
    table/table_view.cpp
    views/cycles_tab.cpp
    views/figure_view.cpp
    views/list_view.cpp
    views/session_frame.cpp
    views/stage_view.cpp
    views/tabs.cpp
    views/why_choice.cpp
    window/blank_screen.cpp
    window/by_hand.cpp
    window/examples.cpp
    window/file_controller.cpp
    window/keys.cpp
    window/main_window.cpp
    window/menu_edit.cpp
    window/menu_help.cpp
    window/menu_lessons.cpp
    window/menu_magic.cpp
    window/menu_shuffle.cpp
    window/menu_view.cpp
    window/panes.cpp
    window/start_and_quit.cpp
    window/tab_panel.cpp
)
target_include_directories(faro_widgets PUBLIC .)
target_link_libraries(faro_widgets PUBLIC faro_export faro_model faro_resources Qt6::PrintSupport Qt6::Widgets)
# Where Qt prints through CUPS, only CUPS can say that it refused a job. The screen saver is on D-Bus.
if(UNIX AND NOT APPLE)
    find_package(Cups REQUIRED)
    target_include_directories(faro_widgets SYSTEM PRIVATE ${CUPS_INCLUDE_DIRS})
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(faro_widgets PRIVATE Qt6::DBus)
    target_compile_definitions(faro_widgets PRIVATE FARO_HAS_CUPS FARO_HAS_DBUS)
endif()
# On Windows it includes windows.h, whose macros must not reach other files.
set_source_files_properties(common/stay_awake.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
faro_optimise(faro_widgets 1)
