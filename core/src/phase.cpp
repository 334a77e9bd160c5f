#include <faro/phase.h>

#include <algorithm>

namespace faro {

bool Phase::goesByCard() const
{
    return kind == Kind::weave;
}

double Phase::progress(double fraction) const
{
    return std::clamp((fraction - begin) / (end - begin), 0.0, 1.0);
}

std::vector<Phase> phasesOf(const Move& /*move*/)
{
    using enum Phase::Kind;
    return {{cut, 0, 0.25}, {spread, 0.25, 0.55}, {weave, 0.55, 1}};
}

std::size_t phaseAt(std::span<const Phase> phases, double fraction)
{
    const auto phase = std::ranges::lower_bound(phases, fraction, {}, &Phase::end);
    return std::min(static_cast<std::size_t>(phase - phases.begin()), phases.size() - 1);
}

} // namespace faro
