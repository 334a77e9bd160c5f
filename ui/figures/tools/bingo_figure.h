#pragma once

#include "figure.h"

#include <faro/bingo_card.h>

#include <optional>
#include <vector>

namespace faro::ui {

/// A player's card that is being checked.
struct CheckedCard {
    BingoCard card;
    QString caption;
    BingoClaim claim;
};

/// What the caller shows besides the game.
struct BingoScene {
    BingoWin win = BingoWin::line;
    std::optional<double> secondsLeft{};
    int interval = 1;
    std::vector<int> claimed{};           ///< Typed numbers, which light up on the board.
    std::optional<CheckedCard> checked{}; ///< It takes the board's place.
};

/// The last ball, large, the last five, and the board of all of them. Of the frame it uses only the
/// theme.
class BingoFigure : public Figure {
public:
    BingoFigure(BingoGame game, BingoScene scene)
        : m_game(std::move(game)), m_scene(std::move(scene))
    {
    }

    void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const override;
    QString describe(const Frame& frame) const override;

private:
    BingoGame m_game;
    BingoScene m_scene;
};

/// "B-7", or "7" with 90 balls.
QString ballText(const BingoGame& game, int ball);

QString ballsText(const BingoGame& game, std::span<const int> balls);

/// "a line", "two lines" or "the full card".
QString winText(BingoWin win);

/// "28 of 75".
QString bingoProgress(const BingoGame& game);

} // namespace faro::ui
