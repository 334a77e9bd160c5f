add_library(faro_commands STATIC
    arguments.cpp
    command.cpp
    command_bias.cpp
    command_bingo_cards.cpp
    command_count.cpp
    command_cycles.cpp
    command_export.cpp
    command_place.cpp
    command_route.cpp
    command_shuffle.cpp
    command_sizes.cpp
    command_slip.cpp
    command_table.cpp
    commands.cpp
    console.cpp
    deck_options.cpp
    drawing.cpp
)
target_include_directories(faro_commands PUBLIC .)
target_compile_definitions(faro_commands PUBLIC FARO_VERSION="${PROJECT_VERSION}")
target_link_libraries(faro_commands PUBLIC faro_io PRIVATE faro_export)

add_executable(faro main.cpp window_main.cpp)
set_target_properties(faro PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(faro PRIVATE faro_commands faro_widgets)
install(TARGETS faro COMPONENT program)
