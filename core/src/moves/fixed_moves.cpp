#include "moves/fixed_moves.h"

#include <faro/perfect_shuffle.h>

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

void weave(From leading, From trailing, To to)
{
    const std::size_t pairs = std::min(leading.size(), trailing.size());
    const auto rest = interleave(leading.begin(), trailing.begin(),
                                 static_cast<std::ptrdiff_t>(pairs), to.begin());
    std::ranges::copy((leading.size() > pairs ? leading : trailing).subspan(pairs), rest);
}

} // namespace

// An odd deck has one card that stays put, and the rest take an in-shuffle.
void outShuffle(From from, To to, Position /*amount*/)
{
    if (from.size() % 2 == 0) {
        shuffleEven(from, to, Lead::top);
    } else {
        to.front() = from.front();
        shuffleEven(from.subspan(1), to.subspan(1), Lead::bottom);
    }
}

void inShuffle(From from, To to, Position /*amount*/)
{
    const std::size_t paired = from.size() - from.size() % 2;
    shuffleEven(from.first(paired), to, Lead::bottom);
    if (paired < from.size())
        to.back() = from.back();
}

void antiOut(From from, To to, Position /*amount*/)
{
    everySecond(from, 1, everySecond(from, 0, to.begin()));
}

void antiIn(From from, To to, Position /*amount*/)
{
    everySecond(from, 0, everySecond(from, 1, to.begin()));
}

void cutDeck(From from, To to, Position amount)
{
    std::ranges::rotate_copy(from, from.begin() + amount, to.begin());
}

void reverseTop(From from, To to, Position amount)
{
    std::ranges::copy(from.subspan(amount),
                      std::ranges::reverse_copy(from.first(amount), to.begin()).out);
}

void weaveOut(From from, To to, Position amount)
{
    weave(from.first(amount), from.subspan(amount), to);
}

void weaveIn(From from, To to, Position amount)
{
    weave(from.subspan(amount), from.first(amount), to);
}

void dealPiles(From from, To to, Position amount)
{
    auto bottom = to.rbegin();
    for (std::size_t pile = 0; pile < amount; ++pile) {
        for (std::size_t i = pile; i < from.size(); i += amount)
            *bottom++ = from[i];
    }
}

void monge(From from, To to, Position /*amount*/)
{
    const To below = to.subspan(from.size() / 2);
    everySecond(from, 0, below.begin());
    everySecond(from, 1, std::reverse_iterator(below.begin()));
}

void milk(From from, To to, Position /*amount*/)
{
    auto bottom = to.rbegin();
    for (std::size_t i = 0; i < from.size(); ++i)
        *bottom++ = i % 2 == 0 ? from[from.size() - 1 - i / 2] : from[i / 2];
}

void downUnder(From from, To to, Position /*amount*/)
{
    // The deck is a queue that is read once: a card put under is written at its end.
    std::vector<Card> queue(from.begin(), from.end());
    queue.reserve(2 * from.size());
    for (std::size_t dealt = 0; dealt < from.size(); ++dealt) {
        to[to.size() - 1 - dealt] = queue[2 * dealt];
        if (2 * dealt + 1 < queue.size())
            queue.push_back(queue[2 * dealt + 1]);
    }
}

} // namespace faro::detail
