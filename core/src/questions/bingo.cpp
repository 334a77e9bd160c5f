#include "text/text.h"

#include <faro/bingo.h>
#include <faro/move.h>

#include <algorithm>

namespace faro {

BingoGame::BingoGame(int balls, BingoDraw draw, Seed seed) : m_draw(draw), m_seed(seed)
{
    if (balls != 75 && balls != 90)
        throw InputError(message("Bingo has 75 or 90 balls, not %1.", std::to_string(balls)));
    const Move move(draw == BingoDraw::fair ? "fisher-yates" : "thinaso");
    const Permutation order = move.permutation(static_cast<Position>(balls), seededPicks(seed));
    for (const Position slot : order.sources())
        m_order.push_back(static_cast<int>(slot) + 1);
}

std::size_t BingoGame::callOf(int ball) const
{
    const auto before =
        static_cast<std::size_t>(std::ranges::find(m_order, ball) - m_order.begin());
    return before < m_called ? before + 1 : 0;
}

void BingoGame::call()
{
    m_called += isOver() ? 0U : 1U;
}

void BingoGame::takeBack()
{
    m_called -= m_called > 0 ? 1U : 0U;
}

std::string_view BingoGame::letterOf(int ball) const
{
    return balls() == 75
               ? std::string_view("BINGO").substr(static_cast<std::size_t>(ball - 1) / 15, 1)
               : "";
}

std::vector<int> BingoGame::parseClaim(std::string_view text) const
{
    std::string spaced(text);
    std::ranges::replace_if(spaced, [](char c) { return c == ',' || c == ';' || c == '-'; }, ' ');
    std::vector<int> claim;
    std::string letter;
    for (std::string_view rest = detail::trimmed(spaced); !rest.empty();) {
        const std::string_view piece = detail::takeWord(rest);
        std::string digits = detail::lowerCase(piece);
        if (digits == "free")
            continue;
        if (letter.empty() && std::string_view("bingo").find(digits[0]) != std::string_view::npos) {
            letter = digits.substr(0, 1);
            if (digits.erase(0, 1).empty())
                continue;
        }
        const int ball = detail::isDigits(digits) && digits.size() <= 3 ? std::stoi(digits) : 0;
        if (ball < 1 || ball > balls())
            throw InputError(
                message("%1 is not a ball from 1 to %2.", quote(piece), m_order.size()));
        if (!letter.empty() && !letterOf(ball).empty()
            && letter != detail::lowerCase(letterOf(ball)))
            throw InputError(message("%1 has the wrong letter: that ball is %2%3.", quote(piece),
                                     letterOf(ball), digits));
        letter.clear();
        if (std::ranges::count(claim, ball) == 0)
            claim.push_back(ball);
    }
    return claim;
}

std::vector<int> BingoGame::uncalled(std::span<const int> claim) const
{
    std::vector<int> missing(claim.begin(), claim.end());
    std::erase_if(missing, [this](int ball) { return isCalled(ball); });
    return missing;
}

} // namespace faro
