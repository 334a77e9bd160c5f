add_library(faro_bingo STATIC
    bingo_board.cpp
    bingo_caller.cpp
    bingo_card_painter.cpp
    bingo_file.cpp
    bingo_printout.cpp
    bingo_room.cpp
    bingo_window.cpp
    card_sets.cpp
    claim_bar.cpp
    player_cards_dialog.cpp
)
target_include_directories(faro_bingo PUBLIC .)
target_link_libraries(faro_bingo PUBLIC faro_widgets)
faro_optimise(faro_bingo 1)
