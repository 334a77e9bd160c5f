add_library(faro_io STATIC
    bingo_file.cpp
    deck_file.cpp
    faro_file.cpp
    files.cpp
    list_file.cpp
    printable.cpp
    settings.cpp
    state_file.cpp
    table_file.cpp
    table_formats.cpp
    text_decoding.cpp
    versioned_json.cpp
)
target_include_directories(faro_io PUBLIC .)
target_link_libraries(faro_io PUBLIC Faro::core Qt6::Core)
