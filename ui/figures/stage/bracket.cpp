#include "stage/bracket.h"

#include "paint/text_painter.h"
#include "stage/cards_above.h"
#include "stage/one_card_words.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace faro::ui {

double fadeOutsideBracket(const Frame& frame, const MoveProgress& progress, const PlacedCard& card)
{
    const Index own = frame.run.orderAt(progress.step).positionOf(*frame.view.followed);
    const double before = card.source > own ? 1 : 0;
    if (!progress.phase)
        return before;
    const AnimatedMove move = frame.run.transitionAfter(progress.step);
    const double cut = move.packetOf(card.source) == move.packetOf(own) ? before : 1;
    const double woven = move.destination(card.source) > move.destination(own) ? 1 : 0;
    return std::lerp(std::lerp(before, cut, eased(progress.opening)), woven,
                     eased(progress.carrying));
}

std::pair<double, double> bracketEnds(const Frame& frame, const MoveProgress& progress,
                                      const WholeDeck& deck, const Track& track)
{
    const CardsAbove above(frame);
    const auto leftOf = [&](Index position) {
        return deck.cardFrom(position).pose.box.left() - track.band.spacing / 2;
    };
    const Index own = frame.run.orderAt(progress.step).positionOf(*frame.view.followed);
    const double right = leftOf(own) + (above.countsItself() ? track.band.pitch() : 0);
    const double top = track.band.box.left();
    if (!progress.phase)
        return {top, right};
    // It shrinks to the card's own pile at the cut, and reaches back to the top for the partners.
    const double ofPile = leftOf(toWord(above.sumAfter(progress.step)->cutOff));
    const double cut = std::lerp(leftOf(0), ofPile, eased(progress.opening));
    return {std::min(std::lerp(cut, top, eased(5 * progress.carrying - 4)), right), right};
}

void paintCountingBracket(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                          const WholeDeck& deck, const StageLayout& layout)
{
    constexpr double tick = 6;
    const Track& track = layout.whole;
    const auto [left, right] = bracketEnds(frame, progress, deck, track);
    const double lifted = eased(progress.carrying / 0.4) - eased(progress.closing * 8 - 7);
    const double lane = track.look == DeckLook::sideView ? 0 : track.lanes.shift;
    const double y = std::round(track.band.box.top() - lane * lifted) - tick - 4;
    const QColor& ink = frame.theme().ink;
    painter.fillRect(QRectF(left, y - 1, std::max(right - left, 2.0), 2), ink);
    for (const double x : {left, std::max(right - 2, left)})
        painter.fillRect(QRectF(x, y, 2, tick), ink);

    const QString words = oneCardWords(frame, progress).bracket;
    const TextStyle style{14, ink, Qt::AlignLeft, true};
    const double width = textWidth(painter, words, style);
    const QRectF& room = layout.deck;
    const double middle = (std::max(left, room.left()) + std::min(right, room.right())) / 2;
    const double least = std::max(room.left(), std::min(left, track.band.box.left()));
    paintLine(
        painter,
        {std::min(std::max(middle - width / 2, least), room.right() - width), y - 19, width, 17},
        words, style);
}

} // namespace faro::ui
