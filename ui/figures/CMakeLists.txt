add_library(faro_figures STATIC
    axes.cpp
    bingo_picture.cpp
    card_painter.cpp
    cell_canvas.cpp
    cycles_figure.cpp
    deal_layout.cpp
    deck_painter.cpp
    fairness_charts.cpp
    fairness_figure.cpp
    frame.cpp
    hands_figure.cpp
    history_figure.cpp
    packet_layout.cpp
    phase_picture.cpp
    playing_face.cpp
    ramp.cpp
    sizes_figure.cpp
    stage_figure.cpp
    stage_grid.cpp
    stage_layout.cpp
    stage_marks.cpp
    stage_words.cpp
    suit_shape.cpp
    text_painter.cpp
    theme.cpp
    viewport.cpp
    views.cpp
    why_text.cpp
    words.cpp
)
target_include_directories(faro_figures PUBLIC .)
target_link_libraries(faro_figures PUBLIC Faro::core Qt6::Gui)
target_precompile_headers(faro_figures PRIVATE <QCoreApplication> <QPainter> <gmpxx.h> <stop_token>)
