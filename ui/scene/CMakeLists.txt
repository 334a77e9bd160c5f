add_library(faro_scene STATIC
    page.cpp
    presses.cpp
    run.cpp
    scene.cpp
    secrets.cpp
    step_targets.cpp
    why.cpp
    work.cpp
)
target_include_directories(faro_scene PUBLIC .)
target_link_libraries(faro_scene PUBLIC faro_animation Qt6::Core)
set_target_properties(faro_scene PROPERTIES AUTOMOC OFF)
faro_optimise(faro_scene 1)
