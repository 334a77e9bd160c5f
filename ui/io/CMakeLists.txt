add_library(faro_io STATIC
    files.cpp
    settings.cpp
    table_formats.cpp
    text_decoding.cpp
)
target_include_directories(faro_io PUBLIC .)
target_link_libraries(faro_io PUBLIC Faro::core Qt6::Core)
