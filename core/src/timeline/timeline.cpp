#include "timeline/replay.h"

#include <faro/timeline.h>

#include <algorithm>
#include <mutex>

namespace faro {
namespace {

/// How many passages and written orders are remembered: a step's, and those on either side.
constexpr std::size_t kept = 3;

/// The picks of the move at `index`, counted through all rounds; none for a fixed move.
Picks picksAt(const Routine& routine, Seed seed, std::uint64_t index)
{
    const std::size_t length = routine.moves().size();
    return routine.moves()[index % length].isRandom()
               ? seededPicks(seed, index / length, index % length)
               : Picks();
}

} // namespace

Position Order::positionOf(Card card) const
{
    const Position source = m_cycles ? m_cycles->advance(card, m_forwards) : card;
    return m_sources
               ? static_cast<Position>(std::ranges::find(*m_sources, source) - m_sources->begin())
               : source;
}

std::vector<Card> Order::cards() const
{
    if (m_cycles && !m_sources)
        return m_cycles->advanceAll(m_backwards);
    std::vector<Card> all(m_size);
    for (Position position = 0; position < m_size; ++position)
        all[position] = (*this)[position];
    return all;
}

/// What a timeline has worked out lately. It changes no answer, only how long one takes.
struct Timeline::Memory {
    Memory(Position size, detail::Replay::Apply apply) : replay(size, std::move(apply)) {}

    std::mutex mutex;
    detail::Replay replay;
    std::deque<std::pair<std::uint64_t, std::shared_ptr<const Passage>>> passages;
    std::deque<std::pair<Count, detail::Replay::Cards>> orders;
};

Timeline::Timeline(Deck deck, Routine routine, Seed seed, std::uint64_t mostCardMoves,
                   const std::stop_token& stop)
    : m_deck(std::move(deck)), m_routine(std::move(routine)), m_seed(seed)
{
    m_routine.check(m_deck.size(), 1, mostCardMoves);
    m_memory = std::make_shared<Memory>(
        size(), [all = m_routine, seed](std::uint64_t index, detail::From from, detail::To to) {
            all.moves()[index % all.moves().size()].apply(from, to, picksAt(all, seed, index));
        });
    const unsigned length = m_routine.length();
    const detail::Replay::Cards firstRound = m_memory->replay.after(length, stop);
    if (m_routine.isRandom()) {
        m_lastStep = toCount(mostCardMoves / (std::uint64_t{size()} * length) * length);
    } else {
        m_cycles = std::make_shared<const Cycles>(Permutation(*firstRound));
        m_lastStep = m_cycles->order() * length;
    }
}

std::uint64_t Timeline::replayIndex(const Count& step) const
{
    const unsigned length = m_routine.length();
    if (m_cycles)
        return mpz_fdiv_ui(step.get_mpz_t(), length);
    if (step < 0 || step > m_lastStep + length)
        throw InputError(message("A random routine runs forwards only, for at most %1 moves.",
                                 toWord(m_lastStep)));
    return toWord(step);
}

const Move& Timeline::moveAfter(const Count& step) const
{
    return m_routine.moves()[mpz_fdiv_ui(step.get_mpz_t(), m_routine.length())];
}

std::shared_ptr<const Passage> Timeline::passageAfter(const Count& step) const
{
    const Move& move = moveAfter(step);
    const std::uint64_t index = replayIndex(step);
    const std::scoped_lock lock(m_memory->mutex);
    auto& passages = m_memory->passages;
    for (const auto& [known, passage] : passages) {
        if (move.isRandom() ? known == index : passage->move() == move)
            return passage;
    }
    if (passages.size() == kept)
        passages.pop_front();
    return passages
        .emplace_back(
            index, std::make_shared<const Passage>(move, size(), picksAt(m_routine, m_seed, index)))
        .second;
}

std::optional<Card> Timeline::checkCardAfter(const Count& step) const
{
    const auto position = moveAfter(step).checkPosition(size());
    return position ? std::optional(orderAt(step)[*position]) : std::nullopt;
}

Order Timeline::orderAt(const Count& step) const
{
    return replayTo(step, {});
}

Order Timeline::replayTo(const Count& step, const std::stop_token& stop) const
{
    Order order;
    order.m_size = size();
    const std::uint64_t index = replayIndex(step);
    if (m_cycles) {
        const Count rounds = (step - toCount(index)) / m_routine.length();
        order.m_cycles = m_cycles;
        order.m_forwards = m_cycles->shift(rounds);
        order.m_backwards = m_cycles->shift(-rounds);
    }
    if (index > 0) {
        const std::scoped_lock lock(m_memory->mutex);
        order.m_sources = m_memory->replay.after(index, stop);
    }
    return order;
}

std::shared_ptr<const std::vector<Card>> Timeline::cardsAt(const Count& step) const
{
    const Order order = orderAt(step);
    if (!m_cycles && order.m_sources)
        return order.m_sources;
    const std::scoped_lock lock(m_memory->mutex);
    auto& orders = m_memory->orders;
    const auto known = [&orders](const Count& wanted) {
        const auto found =
            std::ranges::find_if(orders, [&](const auto& entry) { return entry.first == wanted; });
        return found == orders.end() ? nullptr : found->second;
    };
    if (auto cards = known(step))
        return cards;
    // One move is many times quicker than a look-up for each card.
    std::vector<Card> cards;
    if (const auto before = m_cycles ? known(step - 1) : nullptr) {
        cards.resize(size());
        moveAfter(step - 1).apply(*before, cards);
    } else {
        cards = order.cards();
    }
    if (orders.size() == kept)
        orders.pop_front();
    return orders.emplace_back(step, std::make_shared<const std::vector<Card>>(std::move(cards)))
        .second;
}

} // namespace faro
