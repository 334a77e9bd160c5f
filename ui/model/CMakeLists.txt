add_library(faro_model STATIC
    clock.cpp
    document.cpp
    job.cpp
    document_state.cpp
    kept_file.cpp
    kept_work.cpp
    my_decks.cpp
    page_editing.cpp
    playback.cpp
    session.cpp
    step_editing.cpp
)
target_include_directories(faro_model PUBLIC .)
target_link_libraries(faro_model PUBLIC faro_import Qt6::Gui)
faro_optimise(faro_model 1)
