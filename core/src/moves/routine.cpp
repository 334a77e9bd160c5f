#include <faro/cancel.h>
#include <faro/deck.h>
#include <faro/routine.h>

#include <algorithm>
#include <numeric>

namespace faro {

Routine::Routine() : Routine({Move("out")}) {}

Routine::Routine(std::vector<Move> moves) : m_moves(std::move(moves))
{
    if (m_moves.empty())
        throw InputError(message("A routine needs a move, such as “out”."));
    if (m_moves.size() > limits::routineMoves)
        throw InputError(message("Too many moves: the limit is %1.", limits::routineMoves));
    m_text = toString(*this);
}

bool Routine::isRandom() const
{
    return std::ranges::any_of(m_moves, &Move::isRandom);
}

Routine Routine::then(const Routine& next) const
{
    std::vector<Move> moves = m_moves;
    moves.insert(moves.end(), next.m_moves.begin(), next.m_moves.end());
    Routine both(std::move(moves));
    if (m_text != toString(*this) || next.m_text != toString(next))
        both.m_text = m_text + (m_text.find('#') == std::string::npos ? ", " : "\n") + next.m_text;
    return both;
}

std::optional<std::uint64_t> Routine::modulus(DeckSize size) const
{
    return m_moves.size() == 1 ? m_moves.front().modulus(size) : std::nullopt;
}

std::optional<std::pair<DeckSize, DeckSize>> Routine::unevenHalves(DeckSize size) const
{
    const auto perfect = std::ranges::find_if(m_moves, &Move::isPerfect);
    if (size % 2 == 0 || perfect == m_moves.end())
        return {};
    const DeckSize top = size / 2 + perfect->cut(1); // Whether the odd card goes with the top.
    return std::pair(top, size - top);
}

void Routine::check(DeckSize size, const Count& rounds, std::uint64_t mostCardMoves) const
{
    heldSize(size);
    for (const Move& move : m_moves)
        move.check(size);
    if (rounds * size * m_moves.size() <= mostCardMoves)
        return;
    const std::string times = rounds == 1 ? "" : " × " + rounds.get_str();
    throw InputError(message("Too much work: %1 cards × %2 moves%3 is past the limit of %4.", size,
                             m_moves.size(), times, mostCardMoves));
}

void Routine::checkFixed() const
{
    if (const auto random = std::ranges::find_if(m_moves, &Move::isRandom);
        random != m_moves.end()) {
        throw InputError(message("“%1” is random: no two rounds are alike, so there are no cycles "
                                 "to count or run backwards.",
                                 random->name()));
    }
}

void Routine::checkCountable(DeckSize size) const
{
    checkFixed();
    if (!modulus(countedSize(size)))
        check(size);
}

Permutation Routine::permutation(DeckSize size, const std::stop_token& stop) const
{
    checkFixed();
    check(size);
    std::vector<Card> deck(size);
    std::vector<Card> next(size);
    std::iota(deck.begin(), deck.end(), Card{0});
    for (const Move& move : m_moves) {
        throwIfCancelled(stop);
        move.apply(deck, next);
        deck.swap(next);
    }
    return Permutation(std::move(deck));
}

std::string toString(const Routine& routine)
{
    std::string text;
    const auto moves = routine.moves();
    for (auto first = moves.begin(); first != moves.end();) {
        const auto end =
            std::find_if(first, moves.end(), [&](const Move& move) { return move != *first; });
        text += (text.empty() ? "" : ", ") + toString(*first);
        if (end - first > 1)
            text += '*' + std::to_string(end - first);
        first = end;
    }
    return text;
}

} // namespace faro
