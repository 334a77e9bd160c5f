#include "stage/stage_layout.h"

#include "paint/card_painter.h"
#include "paint/ruler.h"

#include <algorithm>
#include <cmath>

namespace faro::ui {
namespace {

constexpr double laneSpacing = 6;
constexpr double laneMargin = 4;
constexpr double cardAspect = 1.4;
constexpr double comparedHeadingHeight = 27;
constexpr double bracketHeight = 12;
constexpr double lowestWithACloseUp = 150;
constexpr DeckSize mostCloseUpCards = 16;

QRectF rulerUnder(const QRectF& box, const QRectF& area)
{
    return {area.left(), box.bottom() + 4, area.width(), rulerHeight - 4};
}

/// Two packets pass in two lanes. More piles have a level each, within the height of three.
int laneCount(const Routine& routine)
{
    const auto hasPiles = [](const Move& move) {
        return move.perfect() && move.perfect()->piles > 2;
    };
    return std::ranges::any_of(routine.moves(), hasPiles) ? 3 : 2;
}

/// Returns the height of a card whose lane has all the room that it could want.
double easyCardHeight(const Frame& frame, const Columns& columns)
{
    const double width =
        columns.band.pitch() * (columns.look == DeckLook::ribbon ? ribbonCardColumns : 0.92);
    // A name runs down the strip of a ribbon's card.
    const double least = frame.deck().isNumbered() ? 48 : 68;
    return std::round(std::clamp(width * cardAspect, least, 190.0));
}

/// Lays out cards that keep one size, in lanes that fit `area`.
Track cardTrack(const Frame& frame, const Columns& columns, const QRectF& area, double easyHeight)
{
    const int lanes = laneCount(frame.routine());
    const double lane = (area.height() - 2 * laneMargin - (lanes - 1) * laneSpacing) / lanes;
    const double height = 2 * std::floor(std::clamp(lane, 8.0, easyHeight) / 2);
    const QRectF box(columns.band.box.left(), std::round(area.center().y() - height / 2),
                     columns.band.box.width(), height);
    Track track{{columns.band.size, box}, {}, rulerUnder(box, area), columns.look};
    const double pitch = track.band.pitch();
    if (columns.look == DeckLook::cards) {
        // In a low lane a card is narrower than its column, so that it does not lie on its side.
        const double width = std::min(rowOf(columns.band.size, box).boxOf(0).width(),
                                      std::max(height / 1.15, easyCardWidth(frame)));
        track.band.spacing = pitch - width;
    }
    // At the cut the packets part by half a card, beyond where a ribbon's last card hangs over.
    const double width = track.cardIn(track.band.boxOf(0)).width();
    const QRectF cards = track.extent();
    track.lanes = {.gap = std::max(width - pitch, 0.0) + width / 2 + 1,
                   .shift = (lanes - 1) * (height + laneSpacing) / 2,
                   .mostOpening = cards.width() * 0.4,
                   .roomLeft = std::max(cards.left() - area.left(), 0.0),
                   .roomRight = std::max(area.right() - cards.right(), 0.0)};
    return track;
}

Track closeUpTrack(const Frame& frame, const QRectF& area)
{
    const double height = (area.height() - 2 * laneMargin - laneSpacing) / 2;
    const double pitch = 1.1 * std::max(height / 1.15, easyCardWidth(frame));
    const auto pairs = static_cast<DeckSize>(std::max(1.0, (area.width() - 120) / pitch / 2));
    const DeckSize cards = std::min({2 * pairs, mostCloseUpCards, frame.deck().size()});
    QRectF box(0, 0, pitch * static_cast<double>(cards), area.height());
    box.moveCenter(area.center());
    Track track = cardTrack(frame, {{cards, box}}, area, height);
    track.lanes.mostOpening = track.lanes.gap;
    return track;
}

/// The deck is as tall as its two lanes, so that its word can be read, and halves to enter them.
Track sideTrack(const Frame& frame, const Columns& columns, const QRectF& area)
{
    constexpr double tallest = 180;
    const bool hasMarks =
        frame.view.followed || frame.view.turtleAndHare || !frame.run.plan().marks.empty();
    const double forNames = hasMarks ? 26 : 17;
    const double headroom = frame.showsOneCard() ? 4 : forNames;
    const double ruler = frame.showsOneCard() ? 8 : rulerHeight;
    const QRectF room = area.adjusted(0, 0, 0, frame.view.turtleAndHare ? -28 : -ruler);
    const double height = std::round(std::clamp(room.height() - headroom, 16.0, tallest));
    const double top = std::round(std::max(room.center().y() - height / 2, area.top() + headroom));
    const QRectF box(columns.band.box.left(), top, columns.band.box.width(), height);
    const double lane = std::clamp(room.bottom() - box.center().y() - 2, 8.0, height);
    const double gap = std::round(std::clamp(area.width() * 0.03, 10.0, 40.0));
    return {{columns.band.size, box},
            {.gap = gap,
             .shift = lane / 2 + 2,
             .scale = lane / height,
             .mostOpening = gap,
             .roomLeft = gap,
             .roomRight = std::max(area.right() - columns.range.area.right(), 0.0)},
            rulerUnder(box, area),
            DeckLook::sideView};
}

/// Fits the deck into the layout's area for it.
StageLayout withDeck(const Frame& frame, StageLayout layout, const Viewport& viewport,
                     bool mayHaveCloseUp)
{
    // One card has no names of the ends and no ruler, and so has room for a close-up sooner.
    const Columns unzoomed = stageColumns(frame, {viewport.size});
    if (unzoomed.look == DeckLook::sideView && mayHaveCloseUp
        && layout.deck.height() >= lowestWithACloseUp - (frame.showsOneCard() ? 36 : 0)) {
        const double height = std::round(std::min(layout.deck.height() * 0.45, 200.0));
        const QRectF area = layout.deck.adjusted(0, layout.deck.height() - height, 0, 0);
        layout.closeUp = closeUpTrack(frame, area);
        const QRectF& cards = layout.closeUp->band.box;
        layout.closeUpPanel =
            area & QRectF(cards.left() - 76, area.top(), cards.width() + 152, height);
        layout.deck.setBottom(area.top() - bracketHeight + 8);
    }
    const Columns columns = stageColumns(frame, viewport);
    if (columns.look == DeckLook::sideView)
        layout.whole = sideTrack(frame, columns, layout.deck);
    else
        layout.whole = cardTrack(
            frame, columns, layout.deck,
            easyCardHeight(frame, unzoomed.look == DeckLook::sideView ? columns : unzoomed));
    return layout;
}

/// Returns the heading, the caption and the footer of a stage with one deck, and the area between.
StageLayout bareLayout(QSizeF size, bool showsOneCard = false)
{
    const double width = std::max(size.width() - 2 * sheetSideMargin, 120.0);
    const bool narrow = width < 940; // Then the caption goes under the buttons of the phases.
    // One card has a second line of caption, and a bracket.
    const double top = (narrow ? 62 : 54) + (showsOneCard ? 18 + countingBracketHeight : 0);
    StageLayout layout{
        {sheetSideMargin, narrow ? 10.0 : 5.0, width, 28},
        {sheetSideMargin, narrow ? 43.0 : 33.0, width, 18},
        {sheetSideMargin, top, width, std::max(size.height() - top - stageFooterHeight, 60.0)}};
    layout.footer = {sheetSideMargin, layout.deck.bottom() + 1, width, stageFooterHeight - 2};
    return layout;
}

/// Returns the upper or the lower half of a stage with two decks. Each has a title and no caption.
StageLayout halfLayout(QSizeF size, bool isUpper)
{
    StageLayout layout = bareLayout(size);
    const double top = 18;
    const double height = std::floor((layout.deck.bottom() - top) / 2);
    layout.heading.moveTop(isUpper ? top : top + height);
    layout.caption = {};
    layout.deck.setTop(layout.heading.top() + comparedHeadingHeight);
    layout.deck.setBottom(layout.heading.top() + height);
    return layout;
}

/// Returns the height that one deck wants, between its heading and the footer.
double deckHeight(const Frame& frame, double width, bool mayHaveCloseUp)
{
    const Columns columns = stageColumns(frame, {{width, 0}});
    if (columns.look == DeckLook::sideView)
        return std::round(std::max(width * 0.09, 120.0) * (mayHaveCloseUp ? 1.9 : 1));
    const int lanes = laneCount(frame.routine());
    const double cards =
        lanes * easyCardHeight(frame, columns) + (lanes - 1) * laneSpacing + 2 * laneMargin;
    return frame.view.turtleAndHare ? std::max(cards, 150.0) : cards;
}

} // namespace

double stageHeight(const Frame& frame, double width)
{
    if (!frame.pinned)
        return bareLayout({width, 0}, frame.showsOneCard()).deck.top()
               + deckHeight(frame, width, true) + stageFooterHeight;
    const double deck =
        std::max(deckHeight(frame, width, false), deckHeight(frame.ofPinned(), width, false));
    return halfLayout({width, 0}, true).heading.top() + 2 * (comparedHeadingHeight + deck)
           + stageFooterHeight;
}

StageLayout pinnedLayout(const Frame& pinned, QSizeF size)
{
    return withDeck(pinned, halfLayout(size, true), {size}, false);
}

StageLayout stageLayout(const Frame& frame, const Viewport& viewport)
{
    return withDeck(frame,
                    frame.pinned ? halfLayout(viewport.size, false)
                                 : bareLayout(viewport.size, frame.showsOneCard()),
                    viewport, !frame.pinned);
}

} // namespace faro::ui
