add_library(faro_io STATIC
    faro_file.cpp
    files.cpp
    page_json.cpp
    printable.cpp
    settings.cpp
    state_folder.cpp
    table_file.cpp
    table_formats.cpp
    text_decoding.cpp
    versioned_json.cpp
)
target_include_directories(faro_io PUBLIC .)
target_link_libraries(faro_io PUBLIC faro_scene)
faro_optimise(faro_io 1)
