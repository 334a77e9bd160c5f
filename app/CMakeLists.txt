add_library(faro_commands STATIC
    arguments.cpp
    command_line.cpp
    commands/bias.cpp
    commands/bingo_cards.cpp
    commands/command.cpp
    commands/count.cpp
    commands/cycles.cpp
    commands/export.cpp
    commands/group.cpp
    commands/place.cpp
    commands/route.cpp
    commands/shuffle.cpp
    commands/sizes.cpp
    commands/slip.cpp
    commands/table.cpp
    commands/where.cpp
    console.cpp
    deck_options.cpp
    drawing.cpp
    reading_options.cpp
)
target_include_directories(faro_commands PUBLIC .)
target_compile_definitions(faro_commands PUBLIC FARO_VERSION="${PROJECT_VERSION}")
target_link_libraries(faro_commands PUBLIC faro_import PRIVATE faro_bingo faro_export)
faro_optimise(faro_commands 1)

function(faro_program name)
    add_executable(${name} ${ARGN} main.cpp window_main.cpp)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE faro_bingo faro_commands faro_widgets)
    faro_optimise(${name} 1)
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
