#pragma once

#include <faro/types.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace faro {

enum class BingoDraw { fair, thinaso };

/// A game of bingo. Its seed fixes the order of all the balls, which are numbered from 1.
class BingoGame {
public:
    /// Throws InputError unless there are 75 or 90 balls.
    explicit BingoGame(int balls = 75, BingoDraw draw = BingoDraw::fair, Seed seed = 0);

    int balls() const { return static_cast<int>(m_order.size()); }
    BingoDraw draw() const { return m_draw; }
    Seed seed() const { return m_seed; }

    /// Returns the balls that have been called, in the order of calling.
    std::span<const int> calls() const { return std::span(m_order).first(m_called); }

    /// Returns the number of the call, from 1, that gave the ball, or 0 if the ball has not been
    /// called.
    std::size_t callOf(int ball) const;
    bool isCalled(int ball) const { return callOf(ball) > 0; }
    bool isOver() const { return m_called == m_order.size(); }

    /// Calls the next ball, unless the game is over.
    void call();
    /// Puts the last ball back, if there is one. It will be the next to be called.
    void takeBack();

    /// Returns the letter of the ball's column, from "B" to "O". It is empty in a game of 90 balls.
    std::string_view letterOf(int ball) const;

    /// Returns the balls in a claim such as "B7, 22 free N-31", each once, in the order typed.
    /// Throws InputError for an item that is not one of this game's balls.
    std::vector<int> parseClaim(std::string_view text) const;

    /// Returns the balls of `claim` that have not been called.
    std::vector<int> uncalled(std::span<const int> claim) const;

private:
    std::vector<int> m_order;
    std::size_t m_called = 0;
    BingoDraw m_draw;
    Seed m_seed;
};

} // namespace faro
