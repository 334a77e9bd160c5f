#include "stage/whole_deck.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace faro::ui {
namespace {

/// Puts the cards of a ribbon in order from the left, and finds how much of each is in sight.
void overlap(std::vector<PlacedCard>& cards, const Band& band)
{
    std::ranges::stable_sort(cards, {}, [](const PlacedCard& card) {
        return std::pair(card.pose.inFlight, card.pose.box.left());
    });
    for (auto card = cards.begin(); card != cards.end(); ++card) {
        const QRectF& under = card->pose.box;
        // A label makes way as a neighbour comes level with it, and in the row it keeps to its
        // column.
        const auto widthBeside = [&under](double top, double width) {
            return std::lerp(width, under.width(),
                             eased(2 * std::abs(top - under.top()) / under.height() - 0.05));
        };
        card->labelWidth = widthBeside(band.box.top(), band.pitch());
        for (auto next = card + 1; next != cards.end() && !next->pose.inFlight; ++next) {
            const QRectF& over = next->pose.box;
            if (over.left() >= under.right())
                break;
            if (std::abs(over.top() - under.top()) < 0.5)
                card->covered = std::max(card->covered, under.right() - over.left());
            card->labelWidth = std::min(
                card->labelWidth,
                widthBeside(over.top(), std::max(over.left() - under.left(), band.pitch())));
        }
    }
}

} // namespace

CardPath pathOf(const AnimatedMove& move, Index source)
{
    return {source, move.destination(source), move.packetOf(source), move.turnOf(source),
            move.pileOf(source)};
}

WholeDeck::WholeDeck(const Frame& frame, const MoveProgress& progress, const Track& track)
    : m_before(frame.run.orderAt(progress.step)), m_track(track)
{
    if (!progress.phase)
        return;
    m_move = frame.run.transitionAfter(progress.step);
    m_motion.emplace(track.band, track.lanes, m_move->style(), progress, m_move->turnCount(),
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
    std::vector<Index> sources(m_track.band.size);
    std::iota(sources.begin(), sources.end(), Index{0});
    for (const auto& [a, b] : swaps.first(present))
        std::swap(sources[a], sources[b]);
    m_poses.resize(sources.size());
    for (Index slot = 0; slot < sources.size(); ++slot)
        m_poses[sources[slot]] = {m_track.band.boxOf(slot)};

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
    Pose pose{m_track.band.boxOf(position)};
    if (m_motion)
        pose = m_poses.empty() ? m_motion->poseOf(path) : m_poses[position];
    pose.box = m_track.cardIn(pose.box);
    return {m_before.cardAt(position), pose, path.packet, position};
}

PlacedCard WholeDeck::cardFrom(Index position) const
{
    if (m_track.look != DeckLook::ribbon)
        return uncovered(position);
    const std::vector<PlacedCard> cards =
        cardsBetween(m_track.band.box.left(), m_track.band.box.right());
    return *std::ranges::find(cards, position, &PlacedCard::source);
}

std::vector<PlacedCard> WholeDeck::cardsBetween(double left, double right) const
{
    const bool isRibbon = m_track.look == DeckLook::ribbon;
    const auto [begin, end] = m_poses.empty() && !isRibbon ? m_track.band.slotsBetween(left, right)
                                                           : std::pair(Index{0}, m_track.band.size);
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
    if (isRibbon)
        overlap(cards, m_track.band);
    else
        std::ranges::stable_sort(cards, {},
                                 [](const PlacedCard& card) { return card.pose.inFlight; });
    return cards;
}

} // namespace faro::ui
