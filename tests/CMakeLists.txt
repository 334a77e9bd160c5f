find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# The programs reuse the libraries' precompiled headers, which needs the same kind of code in both.
if(UNIX)
    add_compile_options(-fPIC)
endif()

# Qt's own QTRY macros narrow a timeout from 6.8 on. Builds with an older Qt keep the warning.
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8 AND NOT MSVC)
    add_compile_options(-Wno-conversion)
endif()

add_library(faro_test_support STATIC support/support.cpp)
target_include_directories(faro_test_support PUBLIC support)
target_compile_definitions(faro_test_support PUBLIC FARO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(faro_test_support PUBLIC faro_import Qt6::Test)
target_precompile_headers(faro_test_support PRIVATE <QTest> <gmpxx.h> <stop_token>)

add_library(faro_window_driver STATIC support/window_driver.cpp)
target_link_libraries(faro_window_driver PUBLIC faro_test_support faro_widgets)
target_precompile_headers(faro_window_driver PRIVATE <QTest> <QUndoStack> <gmpxx.h> <stop_token>)

# One program for each named file of `folder`. `support` is the library that all of them rest on.
function(faro_tests folder support)
    foreach(name IN LISTS ARGN)
        add_executable(test_${name} ${folder}/test_${name}.cpp)
        target_link_libraries(test_${name} PRIVATE ${support})
        target_precompile_headers(test_${name} REUSE_FROM ${support})
        add_test(NAME ${name} COMMAND test_${name})
        if(WIN32)
            set_tests_properties(${name} PROPERTIES RESOURCE_LOCK stored_state)
        endif()
    endforeach()
endfunction()

faro_tests(core faro_test_support bingo_cards counts course moves number_text random route routines shuffle steps table)
foreach(test IN ITEMS test_bingo_cards test_moves test_route test_routines test_steps)
    target_link_libraries(${test} PRIVATE rapidcheck)
endforeach()
faro_tests(import faro_test_support lists sheets test_tables)
target_link_libraries(test_lists PRIVATE rapidcheck)
faro_tests(ui faro_window_driver
    bingo busy_monkey chance export figures files finders kept_work main_job monkey my_decks old_state playback print saving stage
    steps_panel table_dialog tabs workbench)
faro_tests(app faro_window_driver commands)
target_link_libraries(test_commands PRIVATE faro_commands)
target_compile_definitions(test_commands PRIVATE FARO_PROGRAM="$<TARGET_FILE:faro>")

# The rest run the build machine's own tools.
if(CMAKE_CROSSCOMPILING)
    return()
endif()

faro_tests(app faro_test_support docs)
target_compile_definitions(test_docs PRIVATE FARO_PROGRAM="$<TARGET_FILE:faro>")

faro_tests(ui faro_window_driver translation)
add_test(NAME texts COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/texts
    -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -P ${PROJECT_SOURCE_DIR}/resources/translations/update.cmake)
set_tests_properties(texts PROPERTIES FIXTURES_SETUP texts)
set_tests_properties(translation PROPERTIES FIXTURES_REQUIRED texts)
target_compile_definitions(test_translation PRIVATE
    FARO_TEXTS="${CMAKE_CURRENT_BINARY_DIR}/texts/faro.ts" FARO_LRELEASE="$<TARGET_FILE:Qt6::lrelease>")

if(FARO_SANITIZE)
    set_property(SOURCE app/test_commands.cpp PROPERTY COMPILE_DEFINITIONS FARO_SANITIZED)
else()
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
