#include <faro/timeline.h>

namespace faro {

Order::Order(std::shared_ptr<const Cycles> cycles, const Count& rounds)
    : m_cycles(std::move(cycles)), m_forwards(m_cycles->shift(rounds)),
      m_backwards(m_cycles->shift(-rounds))
{
}

Timeline::Timeline(Deck deck, Routine routine)
    : m_deck(std::move(deck)), m_routine(std::move(routine)),
      m_cycles(std::make_shared<const Cycles>(m_routine.permutation(m_deck.size()))),
      m_lastStep(m_cycles->order()),
      m_passage(std::make_shared<const Passage>(moveAfter(0), size()))
{
}

const Move& Timeline::moveAfter(const Count& step) const
{
    return m_routine.moves()[mpz_fdiv_ui(step.get_mpz_t(), m_routine.moves().size())];
}

Order Timeline::orderAt(const Count& step) const
{
    return {m_cycles, step};
}

std::shared_ptr<const Passage> Timeline::passageAfter(const Count& /*step*/) const
{
    return m_passage;
}

} // namespace faro
