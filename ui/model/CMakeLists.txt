add_library(faro_model STATIC
    bingo_caller.cpp
    document.cpp
    job.cpp
    kept_document.cpp
    kept_file.cpp
    kept_work.cpp
    my_decks.cpp
    playback.cpp
    ring_flight.cpp
    session.cpp
    step_editing.cpp
    step_targets.cpp
    work.cpp
)
target_include_directories(faro_model PUBLIC .)
target_link_libraries(faro_model PUBLIC faro_animation faro_import Qt6::Gui)
faro_optimise(faro_model 1)
