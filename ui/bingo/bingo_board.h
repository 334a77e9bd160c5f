#pragma once

#include <faro/bingo_card.h>

#include <QWidget>

#include <optional>
#include <vector>

namespace faro::ui {

/// A player's card that is being checked.
struct CheckedCard {
    BingoCard card;
    QString caption;
    BingoClaim claim;
};

/// What the bingo caller's window shows in addition to the game itself.
struct BingoScene {
    BingoWin win = BingoWin::line;
    std::optional<double> secondsLeft{};
    int interval = 1;
    /// The numbers typed for a claim, which are highlighted on the board.
    std::vector<int> claimed{};
    std::optional<CheckedCard> checked{}; ///< If set, this card is shown in place of the board.
};

/// Shows the latest ball at a large size, the last five balls, and the board of all the balls.
class BingoBoard : public QWidget {
public:
    BingoBoard();

    void setGame(const BingoGame& game, const BingoScene& scene);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    BingoGame m_game;
    BingoScene m_scene;
};

/// Returns a ball's name, such as "B-7", or just "7" in a game with 90 balls.
QString ballText(const BingoGame& game, int ball);

QString ballsText(const BingoGame& game, std::span<const int> balls);

/// Returns "a line", "two lines" or "the full card".
QString winText(BingoWin win);

/// Returns how many of the balls have been called, such as "28 of 75".
QString bingoProgress(const BingoGame& game);

} // namespace faro::ui
