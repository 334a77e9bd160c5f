find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# Qt's own QTRY macros narrow a timeout from 6.8 on. Builds with an older Qt keep the warning.
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8 AND NOT MSVC)
    add_compile_options(-Wno-conversion)
endif()

add_library(faro_test_support STATIC support/support.cpp)
target_include_directories(faro_test_support PUBLIC support)
target_compile_definitions(faro_test_support PUBLIC FARO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(faro_test_support PUBLIC faro_import Qt6::Test)
faro_optimise(faro_test_support 1)

add_library(faro_window_driver STATIC support/monkey.cpp support/window_driver.cpp support/worker_gate.cpp)
target_link_libraries(faro_window_driver PUBLIC faro_test_support faro_bingo faro_widgets)
faro_optimise(faro_window_driver 1)

# The tests are compiled into three programs, so that Qt's headers are read only a few times.
foreach(program IN ITEMS test_core test_ui test_app)
    add_executable(${program} support/main.cpp)
    faro_optimise(${program} 0)
    # Checking the tests' own arithmetic would double their time to compile.
    target_compile_options(${program} PRIVATE $<$<BOOL:${FARO_SANITIZE}>:-fno-sanitize=undefined>)
endforeach()
target_link_libraries(test_core PRIVATE faro_test_support rapidcheck)
target_link_libraries(test_ui PRIVATE faro_window_driver Qt6::Svg rapidcheck)
target_compile_definitions(test_ui PRIVATE FARO_TESTS_SHOW_WINDOWS)
target_link_libraries(test_app PRIVATE faro_window_driver faro_commands)
target_compile_definitions(test_app PRIVATE
    FARO_PROGRAM="$<TARGET_FILE:faro>" $<$<BOOL:${FARO_SANITIZE}>:FARO_SANITIZED>)

# Adds the named files of `folder` to a program. CTest runs each file in a process of its own.
function(faro_tests program folder)
    foreach(name IN LISTS ARGN)
        target_sources(${program} PRIVATE ${folder}/test_${name}.cpp)
        add_test(NAME ${name} COMMAND ${program} ${name})
        if(WIN32)
            set_tests_properties(${name} PROPERTIES RESOURCE_LOCK stored_state)
        endif()
    endforeach()
endfunction()

faro_tests(test_core core
    bingo_cards counts group moves number_text random route routines shuffle slip steps table
    timeline)
faro_tests(test_core import lists sheets test_tables)
faro_tests(test_ui ui
    animation bingo busy_monkey chance export figures files finders held_keys kept_work lessons
    magic main_job menus monkey my_decks old_state one_card playback present print rings saving scene sheet side_view
    stage steps_panel table_tab tabs why words workbench)
faro_tests(test_ui ui pages preview spanish)
faro_tests(test_app app commands)

# The rest need a screen of any size, or run the build machine's own tools.
if(CMAKE_CROSSCOMPILING)
    return()
endif()

foreach(name IN ITEMS main_job rings side_view stage)
    add_test(NAME ${name}_at_scale_2 COMMAND test_ui ${name})
    set_tests_properties(${name}_at_scale_2 PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=2)
endforeach()

faro_tests(test_app app docs)
if(TARGET Qt6::DBus AND UNIX AND NOT APPLE)
    faro_tests(test_ui ui stay_awake)
    target_link_libraries(test_ui PRIVATE Qt6::DBus)
endif()

faro_tests(test_ui ui translation)
add_test(NAME texts COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/texts
    -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -P ${PROJECT_SOURCE_DIR}/resources/translations/update.cmake)
set_tests_properties(texts PROPERTIES FIXTURES_SETUP texts)
set_tests_properties(translation PROPERTIES FIXTURES_REQUIRED texts)
target_compile_definitions(test_ui PRIVATE
    FARO_TEXTS="${CMAKE_CURRENT_BINARY_DIR}/texts/faro.ts" FARO_LRELEASE="$<TARGET_FILE:Qt6::lrelease>")

if(NOT FARO_SANITIZE)
    add_test(NAME package COMMAND ${CMAKE_COMMAND}
        -DSOURCE=${PROJECT_SOURCE_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/package
        -DGENERATOR=${CMAKE_GENERATOR} -P ${CMAKE_CURRENT_SOURCE_DIR}/package/check.cmake)
endif()

if(FARO_FUZZERS)
    add_subdirectory(fuzz)
endif()
if(FARO_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
