find_package(PkgConfig REQUIRED)
# A routine's cycle count can have over a thousand digits.
pkg_check_modules(GMPXX REQUIRED IMPORTED_TARGET GLOBAL gmpxx)

add_library(faro_core
    src/cards/card_runs.cpp
    src/cards/card_spelling.cpp
    src/cards/deck.cpp
    src/cards/recognition.cpp
    src/cards/stacks.cpp
    src/moves/cycles.cpp
    src/moves/fixed_moves.cpp
    src/moves/move.cpp
    src/moves/move_names.cpp
    src/moves/move_table.cpp
    src/moves/objections.cpp
    src/moves/permutation.cpp
    src/moves/permutation_text.cpp
    src/moves/picks.cpp
    src/moves/random_moves.cpp
    src/moves/routine.cpp
    src/moves/routine_edits.cpp
    src/moves/routine_text.cpp
    src/moves/step.cpp
    src/moves/thinaso.cpp
    src/numbers/elliptic_curves.cpp
    src/numbers/factors.cpp
    src/numbers/orders.cpp
    src/questions/bias.cpp
    src/questions/bias_along.cpp
    src/questions/bingo.cpp
    src/questions/bingo_card.cpp
    src/questions/counts_by_size.cpp
    src/questions/cycle_count.cpp
    src/questions/doubling.cpp
    src/questions/mistakes.cpp
    src/questions/riffle_distance.cpp
    src/questions/route.cpp
    src/questions/route_steps.cpp
    src/questions/route_target.cpp
    src/questions/seen_order.cpp
    src/questions/shuffle_group.cpp
    src/questions/slip.cpp
    src/questions/slip_report.cpp
    src/questions/slip_search.cpp
    src/questions/test_table.cpp
    src/questions/workbench.cpp
    src/text/message.cpp
    src/text/number_text.cpp
    src/text/text.cpp
    src/timeline/dials.cpp
    src/timeline/replay.cpp
    src/timeline/snapshot.cpp
    src/timeline/timeline.cpp
    src/timeline/transition.cpp
)
add_library(Faro::core ALIAS faro_core)
# The headers in include/ are the library. Those in internal/ serve Faro alone, and are not installed.
target_include_directories(faro_core PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/internal>
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(faro_core PRIVATE src)
target_compile_features(faro_core PUBLIC cxx_std_20)
target_link_libraries(faro_core PUBLIC PkgConfig::GMPXX)

# Distributions build with -O2, at which GCC leaves the weave scalar and four times slower.
set_source_files_properties(src/moves/fixed_moves.cpp PROPERTIES
    COMPILE_OPTIONS $<$<AND:$<CXX_COMPILER_ID:GNU>,$<NOT:$<CONFIG:Debug>>>:-O3>)
# Before release 20, libc++ has std::stop_token only with this.
target_compile_options(faro_core PUBLIC $<$<PLATFORM_ID:Darwin>:-fexperimental-library>)

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Faro)
set_target_properties(faro_core PROPERTIES EXPORT_NAME core AUTOMOC OFF)
write_basic_package_version_file(FaroConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS faro_core EXPORT FaroTargets COMPONENT library)
install(DIRECTORY include/faro TYPE INCLUDE COMPONENT library)
install(EXPORT FaroTargets NAMESPACE Faro:: DESTINATION ${package_dir} COMPONENT library)
install(FILES FaroConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/FaroConfigVersion.cmake
    DESTINATION ${package_dir} COMPONENT library)
