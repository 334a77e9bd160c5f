#include "stage/whole_deck.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace faro::ui {
namespace {

/// Puts the cards of a ribbon in order from the left, and finds how much of each the next hides.
void overlap(std::vector<PlacedCard>& cards)
{
    std::ranges::stable_sort(cards, {}, [](const PlacedCard& card) {
        return std::pair(card.pose.inFlight, card.pose.box.left());
    });
    for (std::size_t i = 1; i < cards.size(); ++i) {
        const QRectF& under = cards[i - 1].pose.box;
        const QRectF& over = cards[i].pose.box;
        if (std::abs(over.top() - under.top()) < 0.5 && over.left() > under.left())
            cards[i - 1].covered = std::max(0.0, under.right() - over.left());
    }
}

} // namespace

CardPath pathOf(const AnimatedMove& move, Index source)
{
    return {source, move.destination(source), move.packetOf(source), move.turnOf(source),
            move.pileOf(source)};
}

WholeDeck::WholeDeck(const Frame& frame, const MoveProgress& progress, const Track& track)
    : m_before(frame.run.orderAt(progress.step)), m_band(track.band)
{
    if (progress.phase)
        m_move = frame.run.transitionAfter(progress.step);
    if (track.look == DeckLook::ribbon)
        m_band =
            m_ribbon
                .emplace(track, progress, m_move ? &*m_move : nullptr, frame.sharedMoment.byCard)
                .narrowBand();
    if (!m_move)
        return;
    m_motion.emplace(m_band, track.lanes, m_move->style(),
                     m_ribbon ? m_ribbon->narrowProgress() : progress, m_move->turnCount(),
                     frame.sharedMoment.byCard);
    if (!m_move->shownSwaps().empty())
        makeSwaps(progress);
    else if (m_move->style().style == Style::downUnder)
        dealDownAndUnder();
}

void WholeDeck::dealDownAndUnder()
{
    const double gone = m_motion->turnsTaken() * static_cast<double>(cardsInATurn(m_move->move()));
    const auto taken = static_cast<Position>(gone);
    for (Position source = 0; source < m_move->size(); ++source) {
        const CardPath path = pathOf(*m_move, source);
        m_poses.push_back(source < m_move->reach()
                              ? m_motion->handPose(path, m_move->placeInHand(source, taken),
                                                   m_move->placeInHand(source, taken + 1),
                                                   gone - taken)
                              : m_motion->poseOf(path));
    }
}

void WholeDeck::makeSwaps(const MoveProgress& progress)
{
    const std::span<const Swap> swaps = m_move->shownSwaps();
    const double made = m_move->swapsMade(progress.carrying);
    const std::size_t present = std::min(static_cast<std::size_t>(made), swaps.size() - 1);
    std::vector<Index> sources(m_band.size);
    std::iota(sources.begin(), sources.end(), Index{0});
    for (const auto& [a, b] : swaps.first(present))
        std::swap(sources[a], sources[b]);
    m_poses.resize(sources.size());
    for (Index slot = 0; slot < sources.size(); ++slot)
        m_poses[sources[slot]] = {m_band.boxOf(slot)};

    // The first pair rises as the move opens, and the last sinks as it closes.
    const double part = made - static_cast<double>(present);
    const double lifted =
        eased(present == 0 ? progress.opening : part / 0.3)
        - eased(present + 1 == swaps.size() ? progress.closing : (part - 0.7) / 0.3);
    const double carried = eased((part - 0.3) / 0.4);
    const auto [a, b] = swaps[present];
    m_poses[sources[b]] = m_motion->swappedPose({b, a, bottomHalf}, lifted, carried);
    m_poses[sources[a]] = m_motion->swappedPose({a, b, topHalf}, lifted, carried);
}

PlacedCard WholeDeck::uncovered(Index position) const
{
    const CardPath path = m_move ? pathOf(*m_move, position) : CardPath{position, position};
    Pose pose{m_band.boxOf(position)};
    if (m_motion)
        pose = m_poses.empty() ? m_motion->poseOf(path) : m_poses[position];
    if (m_ribbon)
        pose.box = m_ribbon->boxOf(path, pose.box);
    return {m_before.cardAt(position), pose, path.packet, position};
}

PlacedCard WholeDeck::cardFrom(Index position) const
{
    if (!m_ribbon)
        return uncovered(position);
    const std::vector<PlacedCard> cards = cardsBetween(m_band.box.left(), m_band.box.right());
    return *std::ranges::find(cards, position, &PlacedCard::source);
}

std::vector<PlacedCard> WholeDeck::cardsBetween(double left, double right) const
{
    const auto [begin, end] = m_poses.empty() && !m_ribbon ? m_band.slotsBetween(left, right)
                                                           : std::pair(Index{0}, m_band.size);
    // In a pile, the card that is dealt last lies on top.
    const bool lastFirst = m_move && m_move->style().isBackwards
                           && m_move->style().detail == MoveStyle::Detail::makesPiles;
    std::vector<PlacedCard> cards;
    for (Index i = 0; i < end - begin; ++i) {
        cards.push_back(uncovered(lastFirst ? end - 1 - i : begin + i));
        // In a zoomed view, some cards come from out of sight.
        if (const Index source = m_move ? m_move->source(begin + i) : begin;
            source < begin || source >= end)
            cards.push_back(uncovered(source));
    }
    if (m_ribbon && m_ribbon->openness() > 0)
        overlap(cards);
    else
        std::ranges::stable_sort(cards, {},
                                 [](const PlacedCard& card) { return card.pose.inFlight; });
    return cards;
}

} // namespace faro::ui
