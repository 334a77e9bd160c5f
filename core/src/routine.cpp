#include "text.h"

#include <faro/cancel.h>
#include <faro/deck.h>
#include <faro/routine.h>

#include <algorithm>
#include <numeric>

namespace faro {

Routine::Routine() : m_moves{Move("out")} {}

Routine::Routine(std::vector<Move> moves) : m_moves(std::move(moves))
{
    if (m_moves.empty())
        throw InputError(message("A routine needs a move, such as “out”."));
}

std::optional<std::uint64_t> Routine::modulus(DeckSize size) const
{
    return m_moves.size() == 1 ? m_moves.front().modulus(size) : std::nullopt;
}

std::optional<std::pair<DeckSize, DeckSize>> Routine::unevenHalves(DeckSize size) const
{
    const auto perfect = std::ranges::find_if(
        m_moves, [size](const Move& move) { return move.modulus(size).has_value(); });
    if (size % 2 == 0 || perfect == m_moves.end())
        return {};
    const DeckSize top = size / 2 + perfect->cut(1);
    return std::pair(top, size - top);
}

Permutation Routine::permutation(DeckSize size, const std::stop_token& stop) const
{
    std::vector<Card> deck(heldSize(size));
    std::vector<Card> next(deck.size());
    std::iota(deck.begin(), deck.end(), Card{0});
    for (const Move& move : m_moves) {
        throwIfCancelled(stop);
        move.apply(deck, next);
        deck.swap(next);
    }
    return Permutation(std::move(deck));
}

Routine parseRoutine(std::string_view text)
{
    std::vector<Move> moves;
    if (const std::string_view name = detail::trimmed(text); !name.empty())
        moves.emplace_back(detail::lowerCase(name));
    return Routine(std::move(moves));
}

std::string toString(const Routine& routine)
{
    std::string text;
    for (const Move& move : routine.moves())
        text += (text.empty() ? "" : ", ") + std::string(move.name());
    return text;
}

} // namespace faro
