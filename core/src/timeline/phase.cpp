#include <faro/limits.h>
#include <faro/phase.h>

#include <algorithm>
#include <cmath>

namespace faro {
namespace {

using enum Phase::Kind;

std::vector<Phase> phasesOf(Choreography choreography)
{
    switch (choreography) {
    case Choreography::weave:
        return {{cut, 0, 0.25}, {spread, 0.25, 0.55}, {weave, 0.55, 1}};
    case Choreography::unweave:
        return {{unweave, 0, 0.45}, {gather, 0.45, 0.75}, {square, 0.75, 1}};
    case Choreography::packet:
        return {{cut, 0, 0.25}, {slide, 0.25, 0.8}, {square, 0.8, 1}};
    case Choreography::oneByOne:
        return {{lift, 0, 0.08}, {deal, 0.08, 0.92}, {square, 0.92, 1}};
    }
    return {};
}

} // namespace

bool Phase::goesByCard() const
{
    return kind == Kind::weave || kind == Kind::unweave || kind == Kind::deal;
}

double Phase::progress(double fraction) const
{
    return std::clamp((fraction - begin) / (end - begin), 0.0, 1.0);
}

std::vector<Phase> phasesOf(const Move& move, bool findingCut)
{
    constexpr double share = 0.4;
    std::vector<Phase> phases = phasesOf(move.choreography());
    if (!findingCut || move.choreography() != Choreography::weave || !move.isPerfect())
        return phases;
    for (Phase& phase : phases)
        phase = {phase.kind, std::lerp(share, 1.0, phase.begin), std::lerp(share, 1.0, phase.end)};
    phases.insert(phases.begin(), {findCut, 0, share});
    return phases;
}

std::vector<Phase> shownPhasesOf(const Move& move, bool findingCut)
{
    std::vector<Phase> phases = move.shownAs() == move.choreography() ? phasesOf(move, findingCut)
                                                                      : phasesOf(move.shownAs());
    if (!move.hasPackets())
        phases.front().kind = lift;
    return phases;
}

std::size_t phaseAt(std::span<const Phase> phases, double fraction)
{
    const auto phase = std::ranges::lower_bound(phases, fraction, {}, &Phase::end);
    return std::min(static_cast<std::size_t>(phase - phases.begin()), phases.size() - 1);
}

double secondsFor(const Move& move, Position size, bool findingCut)
{
    if (move.picking() != Picking::none)
        return std::min(1.4 * size + 1, 16.0);
    if (move.choreography() == Choreography::oneByOne)
        return std::clamp(0.4 * size, 3.0, 6.0);
    // The last three phases take two seconds, with a race before them or without.
    return 2 / (1 - phasesOf(move, findingCut).rbegin()[2].begin);
}

double secondsWithPause(const Move& move, DeckSize size, bool findingCut)
{
    const auto cards = static_cast<Position>(std::min(size, limits::heldDeck));
    if (move.shownAs() != Choreography::oneByOne)
        return 1.4 * secondsFor(move, cards, findingCut);
    if (move.isMadeOfSwaps())
        return std::min(1.0 + move.turnCount(cards), 12.0);
    if (move.showsCardsGoingUnder(size))
        return std::min(1.4 + move.turnCount(cards), 16.0);
    return move.picking() == Picking::none ? std::clamp(1.4 + 0.3 * move.turnCount(cards), 2.0, 6.0)
                                           : secondsFor(move, cards);
}

} // namespace faro
