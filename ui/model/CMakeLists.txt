add_library(faro_model STATIC
    autosave.cpp
    bingo_caller.cpp
    document.cpp
    job.cpp
    list_store.cpp
    pace.cpp
    playback.cpp
    session.cpp
    stack_store.cpp
    step_editing.cpp
    step_targets.cpp
    table_store.cpp
    task_queue.cpp
)
target_include_directories(faro_model PUBLIC .)
target_link_libraries(faro_model PUBLIC faro_io Qt6::Gui)
