add_library(faro_animation STATIC
    animated_move.cpp
    move_style.cpp
    pace.cpp
    phases.cpp
)
target_include_directories(faro_animation PUBLIC .)
target_link_libraries(faro_animation PUBLIC Faro::core)
set_target_properties(faro_animation PROPERTIES AUTOMOC OFF)
faro_optimise(faro_animation 1)
