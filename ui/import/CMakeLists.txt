# libcsv reads quoted cells.
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

add_library(faro_import STATIC
    card_search.cpp
    items.cpp
    list_writing.cpp
    plain_list.cpp
    read_list.cpp
    read_table.cpp
    read_target.cpp
    sheet.cpp
    sheet_items.cpp
    sheet_layout.cpp
    source.cpp
    tokens.cpp
)
target_include_directories(faro_import PUBLIC .)
target_include_directories(faro_import SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(faro_import PUBLIC faro_io PRIVATE ${CSV_LIBRARY})
faro_optimise(faro_import 1)
