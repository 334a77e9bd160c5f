find_package(PkgConfig REQUIRED)
pkg_check_modules(GMPXX REQUIRED IMPORTED_TARGET GLOBAL gmpxx)

add_library(faro_core
    src/bias.cpp
    src/bingo.cpp
    src/card_list.cpp
    src/card_search.cpp
    src/card_spelling.cpp
    src/counts_by_size.cpp
    src/cycle_count.cpp
    src/cycles.cpp
    src/deck.cpp
    src/doubling.cpp
    src/factors.cpp
    src/fixed_moves.cpp
    src/list_of_cards.cpp
    src/list_of_labels.cpp
    src/list_of_numbers.cpp
    src/list_pieces.cpp
    src/message.cpp
    src/move.cpp
    src/move_table.cpp
    src/number_text.cpp
    src/order_of_two.cpp
    src/passage.cpp
    src/permutation.cpp
    src/phase.cpp
    src/picks.cpp
    src/random_moves.cpp
    src/replay.cpp
    src/riffle_distance.cpp
    src/routine.cpp
    src/routine_text.cpp
    src/stacks.cpp
    src/table_text.cpp
    src/test_table.cpp
    src/text.cpp
    src/thinaso.cpp
    src/timeline.cpp
    src/workbench.cpp
)
add_library(Faro::core ALIAS faro_core)
target_include_directories(faro_core PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(faro_core PUBLIC cxx_std_20)
target_link_libraries(faro_core PUBLIC PkgConfig::GMPXX)

# Distributions build with -O2, at which GCC leaves the weave scalar and four times slower.
set_source_files_properties(src/fixed_moves.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3>)

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Faro)
set_target_properties(faro_core PROPERTIES EXPORT_NAME core AUTOMOC OFF)
write_basic_package_version_file(FaroConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS faro_core EXPORT FaroTargets COMPONENT library)
install(DIRECTORY include/faro TYPE INCLUDE COMPONENT library)
install(EXPORT FaroTargets NAMESPACE Faro:: DESTINATION ${package_dir} COMPONENT library)
install(FILES FaroConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/FaroConfigVersion.cmake
    DESTINATION ${package_dir} COMPONENT library)
