add_library(faro_figures STATIC
    display_text.cpp
    frame.cpp
    viewport.cpp
    views.cpp
    paint/axes.cpp
    paint/card_painter.cpp
    paint/cell_canvas.cpp
    paint/playing_face.cpp
    paint/ramp.cpp
    paint/suit_shape.cpp
    paint/text_painter.cpp
    paint/theme.cpp
    stage/deal_layout.cpp
    stage/deck_painter.cpp
    stage/packet_layout.cpp
    stage/phase_picture.cpp
    stage/stage_captions.cpp
    stage/stage_figure.cpp
    stage/stage_grid.cpp
    stage/stage_layout.cpp
    stage/stage_marks.cpp
    tabs/cycles_figure.cpp
    tabs/fairness_charts.cpp
    tabs/fairness_figure.cpp
    tabs/history_figure.cpp
    tabs/sizes_figure.cpp
    tabs/why_text.cpp
    tools/bingo_picture.cpp
    tools/hands_figure.cpp
)
target_include_directories(faro_figures PUBLIC .)
target_link_libraries(faro_figures PUBLIC Faro::core Qt6::Gui)
target_precompile_headers(faro_figures PRIVATE <QCoreApplication> <QPainter> <gmpxx.h> <stop_token>)
