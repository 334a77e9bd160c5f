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
    reading_options.cpp
)
target_include_directories(faro_commands PUBLIC .)
target_compile_definitions(faro_commands PUBLIC FARO_VERSION="${PROJECT_VERSION}")
target_link_libraries(faro_commands PUBLIC faro_import PRIVATE faro_export)

function(faro_program name)
    add_executable(${name} ${ARGN} main.cpp window_main.cpp)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE faro_commands faro_widgets)
    install(TARGETS ${name} COMPONENT program)
endfunction()

if(WIN32)
    enable_language(RC)
    configure_file(../resources/windows/faro.rc.in faro.rc @ONLY)
    faro_program(faro WIN32 platform_windows.cpp faro.rc)
    # A terminal does not wait for a program that has no console. It prefers a .com, and waits for that.
    faro_program(faro_console platform_windows.cpp faro.rc)
    set_target_properties(faro_console PROPERTIES OUTPUT_NAME faro SUFFIX .com)
else()
    faro_program(faro platform_posix.cpp)
endif()
