#include "moves/fixed_moves.h"

#include <faro/perfect_shuffle.h>

#include <algorithm>
#include <array>
#include <bit>
#include <ranges>
#include <vector>

// With only the 16-byte vectors that every x86-64 has, a perfect shuffle takes 1.7 times a copy.
// ThreadSanitizer is not yet running when the loader chooses between the clones.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)                               \
    && !defined(__SANITIZE_THREAD__)
#define FARO_WIDE_VECTORS [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define FARO_WIDE_VECTORS
#endif

namespace faro::detail {
namespace {

FARO_WIDE_VECTORS void shuffleEven(From from, To to, Lead lead)
{
    perfectShuffleCopy(from, to.begin(), lead);
}

/// Copies every second card from `first` on, and returns where the copy ends.
template <class Output>
Output everySecond(From from, std::size_t first, Output out)
{
    for (std::size_t i = first; i < from.size(); i += 2)
        *out++ = from[i];
    return out;
}

/// By turns, and then what is left of the longer.
template <class Cards, class Output>
void weave(const Cards& leading, const Cards& trailing, Output out)
{
    const auto pairs = std::min(std::ssize(leading), std::ssize(trailing));
    out = interleave(leading.begin(), trailing.begin(), pairs, out);
    const Cards& longer = std::ssize(leading) > pairs ? leading : trailing;
    std::copy(longer.begin() + pairs, longer.end(), out);
}

/// A perfect shuffle, but that the card at `stuck` falls with the one above it.
void weaveWithStuckCard(From from, To to, Position stuck, Lead lead)
{
    const std::size_t cut = (from.size() + (lead == Lead::top ? 1 : 0)) / 2;
    std::array<std::size_t, 2> next{0, cut};
    const std::array ends{cut, from.size()};
    auto out = to.begin();
    for (std::size_t half = lead == Lead::top ? 0 : 1; out != to.end(); half = 1 - half) {
        if (next[half] < ends[half])
            *out++ = from[next[half]++];
        if (next[half] == stuck && next[half] < ends[half])
            *out++ = from[next[half]++];
    }
}

std::vector<Card> reversedBeneath(From from, std::size_t cut)
{
    std::vector<Card> cards(from.begin(), from.end());
    std::ranges::reverse(std::span(cards).subspan(cut));
    return cards;
}

void weavePiles(From from, To to, std::size_t piles, Lead lead)
{
    const std::size_t each = from.size() / piles;
    auto out = to.begin();
    for (std::size_t card = 0; card < each; ++card) {
        for (std::size_t turn = 0; turn < piles; ++turn)
            *out++ = from[(lead == Lead::top ? turn : piles - 1 - turn) * each + card];
    }
}

/// The positions that are still in the hand. Finding and taking one costs the logarithm of their
/// number, where counting round to it could cost as much as the whole hand.
class Hand {
public:
    /// Node i of the tree counts the positions in a span that ends at i, as long as i's lowest bit.
    explicit Hand(std::size_t size) : m_counts(std::bit_ceil(size))
    {
        for (std::size_t node = 1; node < m_counts.size(); ++node)
            m_counts[node] = static_cast<Position>(node & (0 - node));
    }

    /// Takes out the position that has `rank` others above it.
    std::size_t take(std::size_t rank)
    {
        std::size_t position = 0;
        for (std::size_t span = m_counts.size() / 2; span > 0; span /= 2) {
            if (Position& count = m_counts[position + span]; rank < count) {
                --count;
            } else {
                rank -= count;
                position += span;
            }
        }
        return position;
    }

private:
    std::vector<Position> m_counts;
};

/// Deals one card and puts the next under, until none is left.
void dealEveryOther(std::vector<Card> queue, To to)
{
    // The deck is a queue that is read once: a card put under is written at its end.
    queue.reserve(2 * to.size());
    for (std::size_t dealt = 0; dealt < to.size(); ++dealt) {
        to[to.size() - 1 - dealt] = queue[2 * dealt];
        if (2 * dealt + 1 < queue.size())
            queue.push_back(queue[2 * dealt + 1]);
    }
}

} // namespace

// An odd deck has one card that stays put, and the rest take an in-shuffle.
void outShuffle(From from, To to, const Amounts& /*amounts*/)
{
    if (from.size() % 2 == 0) {
        shuffleEven(from, to, Lead::top);
    } else {
        to.front() = from.front();
        shuffleEven(from.subspan(1), to.subspan(1), Lead::bottom);
    }
}

void inShuffle(From from, To to, const Amounts& /*amounts*/)
{
    const std::size_t paired = from.size() - from.size() % 2;
    shuffleEven(from.first(paired), to, Lead::bottom);
    if (paired < from.size())
        to.back() = from.back();
}

void antiOut(From from, To to, const Amounts& /*amounts*/)
{
    everySecond(from, 1, everySecond(from, 0, to.begin()));
}

void antiIn(From from, To to, const Amounts& /*amounts*/)
{
    everySecond(from, 0, everySecond(from, 1, to.begin()));
}

void outShuffleOfPiles(From from, To to, const Amounts& amounts)
{
    weavePiles(from, to, amounts.first, Lead::top);
}

void inShuffleOfPiles(From from, To to, const Amounts& amounts)
{
    weavePiles(from, to, amounts.first, Lead::bottom);
}

void cutDeck(From from, To to, const Amounts& amounts)
{
    std::ranges::rotate_copy(from, from.begin() + amounts.first, to.begin());
}

void reverseTop(From from, To to, const Amounts& amounts)
{
    std::ranges::copy(from.subspan(amounts.first),
                      std::ranges::reverse_copy(from.first(amounts.first), to.begin()).out);
}

void weaveOut(From from, To to, const Amounts& amounts)
{
    weave(from.first(amounts.first), from.subspan(amounts.first), to.begin());
}

void weaveIn(From from, To to, const Amounts& amounts)
{
    weave(from.subspan(amounts.first), from.first(amounts.first), to.begin());
}

void dealPiles(From from, To to, const Amounts& amounts)
{
    const std::size_t dealt =
        amounts.second ? std::size_t{amounts.first} * *amounts.second : from.size();
    std::ranges::copy(from.subspan(dealt), to.subspan(dealt).begin());
    auto bottom = to.first(dealt).rbegin();
    for (std::size_t pile = 0; pile < amounts.first; ++pile) {
        for (std::size_t i = pile; i < dealt; i += amounts.first)
            *bottom++ = from[i];
    }
}

void monge(From from, To to, const Amounts& /*amounts*/)
{
    const To below = to.subspan(from.size() / 2);
    everySecond(from, 0, below.begin());
    everySecond(from, 1, std::reverse_iterator(below.begin()));
}

void milk(From from, To to, const Amounts& /*amounts*/)
{
    auto bottom = to.rbegin();
    for (std::size_t i = 0; i < from.size(); ++i)
        *bottom++ = i % 2 == 0 ? from[from.size() - 1 - i / 2] : from[i / 2];
}

void downUnder(From from, To to, const Amounts& /*amounts*/)
{
    dealEveryOther({from.begin(), from.end()}, to);
}

void underDown(From from, To to, const Amounts& /*amounts*/)
{
    cutDeck(from, to, {std::min<Position>(1, static_cast<Position>(from.size()))});
    dealEveryOther({to.begin(), to.end()}, to);
}

void josephus(From from, To to, const Amounts& amounts)
{
    Hand hand(from.size());
    std::size_t rank = 0;
    for (std::size_t left = from.size(); left > 0; --left) {
        rank = (rank + amounts.first - 1) % left;
        to[left - 1] = from[hand.take(rank)];
    }
}

void permuteTop(From from, To to, const Amounts& amounts)
{
    std::ranges::copy(from, to.begin());
    std::ranges::transform(amounts.list, to.begin(), [from](std::int64_t old) {
        return from[static_cast<std::size_t>(old - 1)];
    });
}

void runCards(From from, To to, const Amounts& amounts)
{
    std::ranges::reverse_copy(from.first(amounts.first),
                              std::ranges::copy(from.subspan(amounts.first), to.begin()).out);
}

void moveBlock(From from, To to, const Amounts& amounts)
{
    std::ranges::copy(from, to.begin());
    const auto begin = to.begin() + amounts.first - 1;
    const auto end = to.begin() + amounts.second.value_or(amounts.first);
    const auto place = to.begin() + *amounts.third - 1;
    if (place < begin)
        std::rotate(place, begin, end);
    else
        std::rotate(begin, end, place + (end - begin));
}

void swapCards(From from, To to, const Amounts& amounts)
{
    std::ranges::copy(from, to.begin());
    std::swap(to[amounts.first - 1], to[*amounts.second - 1]);
}

void weaveBeneath(From from, To to, const Amounts& amounts)
{
    const From rest = from.subspan(amounts.first);
    const Position skipped = amounts.second.value_or(0);
    weave(from.first(amounts.first), rest.subspan(skipped),
          std::ranges::copy(rest.first(skipped), to.begin()).out);
}

// The same weave, seen from the bottom of the deck.
void weaveAtBottom(From from, To to, const Amounts& amounts)
{
    const From rest = from.subspan(amounts.first);
    const Position skipped = amounts.second.value_or(0);
    weave(std::views::reverse(from.first(amounts.first)),
          std::views::reverse(rest.first(rest.size() - skipped)),
          std::ranges::reverse_copy(rest.last(skipped), to.rbegin()).out);
}

void stuckOut(From from, To to, const Amounts& amounts)
{
    weaveWithStuckCard(from, to, amounts.first, Lead::top);
}

void stuckIn(From from, To to, const Amounts& amounts)
{
    weaveWithStuckCard(from, to, amounts.first, Lead::bottom);
}

void horseshoeOut(From from, To to, const Amounts& amounts)
{
    outShuffle(reversedBeneath(from, (from.size() + 1) / 2), to, amounts);
}

void horseshoeIn(From from, To to, const Amounts& amounts)
{
    inShuffle(reversedBeneath(from, from.size() / 2), to, amounts);
}

} // namespace faro::detail
