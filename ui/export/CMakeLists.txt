add_library(faro_export STATIC
    export.cpp
    gif_animation.cpp
    gif_palette.cpp
    gif_writer.cpp
    pages.cpp
    picture.cpp
)
target_include_directories(faro_export PUBLIC .)
target_link_libraries(faro_export PUBLIC faro_figures PRIVATE faro_io GIF::GIF Qt6::Svg)
faro_optimise(faro_export 2)
