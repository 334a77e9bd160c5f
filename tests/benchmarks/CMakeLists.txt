# PARI is under the GPL. It is linked into this program alone, never into Faro.
find_library(PARI_LIBRARY pari REQUIRED)
find_library(FLINT_LIBRARY flint REQUIRED)

add_executable(probe_empty probe.cpp probe_empty.cpp)
target_link_libraries(probe_empty PRIVATE Qt6::Widgets)
add_executable(probe_faro probe.cpp probe_faro.cpp)
target_link_libraries(probe_faro PRIVATE faro_bingo faro_widgets)

add_executable(frames frames.cpp measure.cpp)
target_link_libraries(frames PRIVATE faro_window_driver)

set_source_files_properties(flint_peer.cpp pari_peer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_executable(benchmarks benchmarks.cpp flint_peer.cpp measure.cpp pari_peer.cpp)
target_link_libraries(benchmarks PRIVATE faro_window_driver ${FLINT_LIBRARY} ${PARI_LIBRARY})
target_compile_definitions(benchmarks PRIVATE
    FARO_PROGRAM="$<TARGET_FILE:faro>"
    FRAMES="$<TARGET_FILE:frames>"
    PROBE_EMPTY="$<TARGET_FILE:probe_empty>"
    PROBE_FARO="$<TARGET_FILE:probe_faro>")
