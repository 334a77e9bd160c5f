#pragma once

#include <faro/bingo_card.h>

#include <QWidget>

#include <optional>
#include <vector>

namespace faro::ui {

class BingoCaller;

/// A player's card that is being checked.
struct CheckedCard {
    BingoCard card;
    QString caption;
    BingoClaim claim;
};

/// What the board shows of a player's claim.
struct ShownClaim {
    /// The numbers typed for a claim, which are highlighted on the board.
    std::vector<int> claimed{};
    std::optional<CheckedCard> checked{}; ///< If set, this card is shown in place of the board.
};

/// Shows the latest ball at a large size, the last five balls, and the board of all the balls.
class BingoBoard : public QWidget {
public:
    /// `caller` must outlive the board.
    explicit BingoBoard(const BingoCaller& caller);

    void showClaim(const ShownClaim& claim);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showGame();

    const BingoCaller& m_caller;
    ShownClaim m_claim;
};

/// Returns a ball's name, such as "B-7", or just "7" in a game with 90 balls.
QString ballText(const BingoGame& game, int ball);

QString ballsText(const BingoGame& game, std::span<const int> balls);

/// Returns "a line", "two lines" or "the full card".
QString winText(BingoWin win);

/// Returns how many of the balls have been called, such as "28 of 75".
QString bingoProgress(const BingoGame& game);

} // namespace faro::ui
