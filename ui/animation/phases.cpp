#include "phases.h"

#include <algorithm>
#include <cmath>

namespace faro::ui {
namespace {

std::vector<Phase> plainPhasesOf(const MoveStyle& look)
{
    using enum Phase::Kind;
    if (look.goesCardByCard())
        return {{lift, 0, 0.08}, {deal, 0.08, 0.92}, {square, 0.92, 1}};
    if (look.style == Style::packet)
        return {{look.showsCut() ? cut : lift, 0, 0.25}, {slide, 0.25, 0.8}, {square, 0.8, 1}};
    if (look.isBackwards)
        return {{unweave, 0, 0.45}, {gather, 0.45, 0.75}, {square, 0.75, 1}};
    return {{cut, 0, 0.25}, {spread, 0.25, 0.55}, {weave, 0.55, 1}};
}

} // namespace

bool Phase::goesByCard() const
{
    return kind == Kind::turtleAndHare || kind == Kind::weave || kind == Kind::unweave
           || kind == Kind::deal;
}

double Phase::progress(double fraction) const
{
    return std::clamp((fraction - begin) / (end - begin), 0.0, 1.0);
}

std::vector<Phase> phasesOf(const Move& move, bool turtleAndHare)
{
    constexpr double turtleShare = 0.4;
    const MoveStyle look = styleOf(move);
    std::vector<Phase> phases = plainPhasesOf(look);
    if (!turtleAndHare || !move.isPerfect() || move.perfect()->piles > 2 || look.isBackwards)
        return phases;
    for (Phase& phase : phases)
        phase = {phase.kind, std::lerp(turtleShare, 1.0, phase.begin),
                 std::lerp(turtleShare, 1.0, phase.end)};
    phases.insert(phases.begin(), {Phase::Kind::turtleAndHare, 0, turtleShare});
    return phases;
}

std::size_t phaseAt(std::span<const Phase> phases, double fraction)
{
    const auto phase = std::ranges::lower_bound(phases, fraction, {}, &Phase::end);
    return std::min(static_cast<std::size_t>(phase - phases.begin()), phases.size() - 1);
}

DeckSize hopCount(const Move& move, DeckSize size)
{
    constexpr DeckSize mostHops = 27;
    return std::min<DeckSize>(move.cut(size), mostHops);
}

double secondsFor(const Move& move, DeckSize size, bool turtleAndHare)
{
    const auto turns = static_cast<double>(turnCount(move, size));
    switch (styleOf(move, size).style) {
    case Style::deal:
        return std::clamp(1.4 + 0.3 * turns, 2.0, 6.0);
    case Style::swaps:
        return std::min(1.0 + turns, 12.0);
    case Style::search:
        return std::min(1.0 + 1.4 * turns, 16.0);
    case Style::downUnder:
        return std::min(1.4 + turns * static_cast<double>(cardsInATurn(move)) / 2, 16.0);
    default:
        // The last three phases take the same time, with a race before them or without.
        return 1.4 * (2 / (1 - phasesOf(move, turtleAndHare).rbegin()[2].begin));
    }
}

} // namespace faro::ui
