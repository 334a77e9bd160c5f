add_library(faro_figures STATIC
    card_painter.cpp
    cell_canvas.cpp
    deck_painter.cpp
    history_figure.cpp
    phase_picture.cpp
    ramp.cpp
    stage_figure.cpp
    stage_grid.cpp
    stage_layout.cpp
    stage_words.cpp
    suit_shape.cpp
    text_painter.cpp
    theme.cpp
    viewport.cpp
    words.cpp
)
target_include_directories(faro_figures PUBLIC .)
target_link_libraries(faro_figures PUBLIC Faro::core Qt6::Gui)
