#include <faro/passage.h>

namespace faro {

Passage::Passage(const Move& move, Position size)
    : m_move(move), m_cut(move.cut(size)), m_sources(move.permutation(size)),
      m_destinations(m_sources.inverse())
{
}

} // namespace faro
