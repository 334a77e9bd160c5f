cmake_minimum_required(VERSION 3.25)
project(Faro VERSION 2.1.0 DESCRIPTION "Shows how shuffles work" LANGUAGES CXX)

option(FARO_CORE_ONLY "Build the core library alone, which needs no Qt" OFF)
option(FARO_TESTS "Build the tests" ON)
option(FARO_BENCHMARKS "Build the benchmarks too, which need PARI and FLINT" OFF)
option(FARO_FUZZERS "Build the fuzzers too, which need Clang" OFF)
option(FARO_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

# Most of a file's compile time goes on Qt's headers, so files are compiled many at a time.
option(CMAKE_UNITY_BUILD "Compile many files as one" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 28 CACHE STRING "Files in each unity source, or 0 for all")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(
        -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough)
endif()
if(FARO_FUZZERS)
    # Clang reports this inside the stable_sort of GCC 12's library. Other builds keep it.
    add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endif()
if(FARO_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    # With sanitizers, GCC 12 reports this inside its own <stop_token>. Other builds keep it.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

# Lowers a target's optimisation in a Release build, to compile it sooner. Only code that loops over
# cards or pixels gains from more than level 1. Level 0 is for test programs alone: the linker would
# use its slow copies of the standard library's inline functions throughout the program.
function(faro_optimise target level)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
    endif()
endfunction()

if(WIN32)
    set(CMAKE_INSTALL_BINDIR .)
endif()
include(GNUInstallDirs)
add_subdirectory(core)
if(FARO_CORE_ONLY)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools PrintSupport Svg Widgets)
# Qt reads GIF, but cannot write it.
find_package(GIF REQUIRED)
set(CMAKE_AUTOMOC ON)
add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)

add_subdirectory(resources)
add_subdirectory(ui)
add_subdirectory(app)
include(resources/Package.cmake)
if(FARO_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
