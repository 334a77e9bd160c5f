#include "stage/deck_painter.h"

#include "display_text.h"
#include "paint/card_painter.h"
#include "paint/ribbon_card.h"
#include "paint/ruler.h"
#include "paint/text_painter.h"
#include "stage/bracket.h"
#include "stage/followed_card.h"
#include "stage/picks.h"
#include "stage/teeth.h"
#include "stage/turtle_and_hare.h"

#include <QPainter>
#include <QPainterPath>
#include <QScopeGuard>

#include <algorithm>
#include <cmath>
#include <span>

namespace faro::ui {
namespace {

/// Returns the part of a card that is in sight. A marked card stands proud of a row of whole cards,
/// while there is room.
QRectF shownBox(const Frame& frame, const MoveProgress& progress, const PlacedCard& placed,
                const Track& track)
{
    const bool isProud = track.look == DeckLook::cards && frame.run.plan().isMarked(placed.card);
    return placed.inSight().translated(
        0, isProud ? -std::min(14.0, placed.pose.box.height() / 6) * inPlace(progress) : 0);
}

void paintCards(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                std::span<const PlacedCard> cards, const Track& track)
{
    for (const PlacedCard& placed : cards) {
        const QRectF shown = shownBox(frame, progress, placed, track);
        // It goes in a few steps, since the corners of cards are kept for each colour.
        const double fade = frame.showsOneCard()
                                ? std::round(12 * fadeOutsideBracket(frame, progress, placed)) / 18
                                : 0;
        const CardLook look{shown.adjusted(0, 0, placed.covered, 0), placed.packet,
                            placed.packet.takesPart() ? progress.packetTint : 0, fade};
        if (track.look != DeckLook::ribbon)
            paintCard(painter, frame, placed.card, look);
        else
            paintRibbonCard(painter, frame, placed.card, look,
                            {track.band.pitch(), shown.width(), placed.labelWidth});
    }
    for (const PlacedCard& placed : cards) {
        if (frame.run.plan().isMarked(placed.card))
            paintMarkRing(painter, frame.theme(), shownBox(frame, progress, placed, track));
    }
}

TextStyle tagStyle(const Theme& theme)
{
    return {13, inkOn(theme.accent.rgb()), Qt::AlignHCenter, true};
}

void paintTag(QPainter& painter, const Theme& theme, const QRectF& box, const QString& text)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.accent);
    painter.drawRoundedRect(box, 6, 6);
    paintLine(painter, box, text, tagStyle(theme));
}

/// Rings the next check card until the packets are spread, and names it if there is room above.
void paintCheckCard(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                    const WholeDeck& deck, const StageLayout& layout)
{
    const bool isDue =
        hasCheckCards(frame) && (!progress.phase || progress.phase == Phase::Kind::cut);
    const auto card = isDue ? frame.run.nextCheckCard(progress.step) : std::nullopt;
    if (!card || layout.caption.isEmpty())
        return;
    const PlacedCard placed = deck.cardFrom(frame.run.orderAt(progress.step).positionOf(*card));
    const QRectF box = shownBox(frame, progress, placed, layout.whole);
    paintCheckRing(painter, frame.theme(), box);

    const QString text = Tr::tr("Check %1").arg(frame.cardText(*card));
    const double width = textWidth(painter, text, tagStyle(frame.theme())) + 14;
    const QPointF tip(box.center().x(), box.top() - 2);
    const QRectF tag(
        std::max(layout.deck.left(), std::min(tip.x() - width / 2, layout.deck.right() - width)),
        tip.y() - 25, width, 20);
    if (frame.view.followed || tag.top() < layout.deck.top() - 2 || !layout.deck.contains(tip))
        return;
    paintTag(painter, frame.theme(), tag, text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(frame.theme().accent);
    painter.drawPolygon(QPolygonF({{-5, -6}, {5, -6}, {0, 0}}).translated(tip));
}

/// A trail needs the same room, and a zoomed deck may have neither end in sight.
void paintEndNames(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                   const StageLayout& layout)
{
    const QRectF deck = layout.whole.extent();
    const bool hasRoom = deck.top() - layout.deck.top() >= 16 && !layout.caption.isEmpty();
    if (!hasRoom || inPlace(progress) == 0 || frame.view.followed
        || turtleProgressAt(frame, progress))
        return;
    const double marksHeight = layout.whole.look == DeckLook::cards ? 17 : 4;
    const double above = 17 + (frame.run.plan().marks.empty() ? 0 : marksHeight);
    const QRectF line(deck.left() + 2, deck.top() - above, deck.width() - 4, 15);
    painter.setOpacity(inPlace(progress));
    if (line.left() >= layout.deck.left())
        paintLine(painter, line, Tr::tr("top"), {12, frame.theme().mutedInk});
    if (line.right() <= layout.deck.right())
        paintLine(painter, line, Tr::tr("bottom"), {12, frame.theme().mutedInk, Qt::AlignRight});
    painter.setOpacity(1);
}

void paintFadingRuler(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                      const Track& track, Index first = 0)
{
    // Cards that are swapped leave the rest in place, and the caption names their slots.
    const bool stays =
        progress.phase && styleOf(frame.run.moveAfter(progress.step)).style == Style::swaps;
    if (inPlace(progress) == 0 && !stays)
        return;
    painter.setOpacity(stays ? 1 : inPlace(progress));
    paintRuler(painter, frame, track.band, track.ruler, first);
    painter.setOpacity(1);
}

/// In the place of the ends' names, while the packets are apart.
void paintPacketSizes(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                      const Track& track)
{
    const AnimatedMove move = frame.run.transitionAfter(progress.step);
    if (!move.style().showsCut() || inPlace(progress) > 0 || frame.view.followed)
        return;
    const TextStyle style{12, frame.theme().mutedInk};
    const QRectF& deck = track.band.box;
    QRectF line(track.ruler.left(),
                deck.center().y() - std::max(deck.height() / 2, 2 * track.lanes.shift) - 17,
                track.ruler.width(), 15);
    if (move.style().detail == MoveStyle::Detail::cutsPiles) {
        const DeckSize each = move.move().cut(move.size());
        paintLine(painter, line,
                  Tr::tr("%1 card(s) in each pile", nullptr, pluralOf(each)).arg(numberText(each)),
                  {style.size, style.color, Qt::AlignHCenter});
        return;
    }
    const DeckSize rest = move.reach() - move.cut();
    const QString top =
        Tr::tr("top: %1 card(s)", nullptr, pluralOf(move.cut())).arg(numberText(move.cut()));
    const QString bottom =
        Tr::tr("bottom: %1 card(s)", nullptr, pluralOf(rest)).arg(numberText(rest));

    // The line ends with the last card that takes part, if both sizes fit by then.

    line.setLeft(std::max(line.left(), track.band.box.left()));

    const double needed = textWidth(painter, top, style) + 16 + textWidth(painter, bottom, style);
    const double end = track.band.boxOf(move.reach() - 1).right() + track.lanes.gap / 2;
    line.setRight(std::min(line.right(), std::max(end, line.left() + needed)));
    const double split = line.width() * textWidth(painter, top + ' ', style) / needed;
    paintLine(painter, line.adjusted(0, 0, split - line.width(), 0), top, style);
    paintLine(painter, line.adjusted(split, 0, 0, 0), bottom,
              {style.size, style.color, Qt::AlignRight});
}

/// Ties the close-up to the place in the deck where its cards lie.
void paintBracket(QPainter& painter, const Theme& theme, const StageLayout& layout, Index first)
{
    const Band& band = layout.whole.band;
    const QRectF place = band.boxOf(first) | band.boxOf(first + layout.closeUp->band.size - 1);
    const double middle =
        band.box.left()
        + band.pitch()
              * (static_cast<double>(first) + static_cast<double>(layout.closeUp->band.size) / 2);
    if (middle < layout.deck.left() || middle > layout.deck.right())
        return;
    const QRectF& panel = layout.closeUpPanel;
    const double reach = std::max(place.width() / 2, 3.0);
    const double top = std::round(band.box.center().y()
                                  + std::max(band.box.height() / 2, 2 * layout.whole.lanes.shift))
                       + 1.5;
    const double level = std::round(panel.center().y()) + 0.5;
    QPainterPath bracket({middle - reach, top});
    bracket.lineTo(middle - reach, top + 4);
    bracket.lineTo(middle + reach, top + 4);
    bracket.lineTo(middle + reach, top);
    bracket.moveTo(middle, top + 4);
    if (const double side = std::clamp(middle, panel.left(), panel.right()); side == middle) {
        bracket.lineTo(middle, panel.top());
    } else {
        bracket.lineTo(middle, level);
        bracket.lineTo(side, level);
    }
    painter.strokePath(bracket,
                       QPen(theme.accent, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintCloseUp(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                  const StageLayout& layout)
{
    const CloseUp closeUp = closeUpOf(frame, progress, layout);
    const Theme& theme = frame.theme();
    const QRectF& panel = layout.closeUpPanel;
    const QRectF& row = layout.closeUp->band.box;
    paintBracket(painter, theme, layout, closeUp.first);
    painter.setPen(QPen(theme.accent, 0));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(panel.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
    paintLine(painter, {panel.left() + 7, panel.top() + 3, 120, 14}, Tr::tr("Close-up"),
              {11, theme.mutedInk});
    const auto paintDots = [&](double x) {
        paintLine(painter, {x - 12, row.top(), 24, row.height()}, "⋯",
                  {16, theme.mutedInk, Qt::AlignHCenter});
    };
    const double beyond = layout.closeUp->lanes.gap / 2 + 14;
    if (closeUp.first > 0)
        paintDots(row.left() - beyond);
    if (closeUp.first + layout.closeUp->band.size < frame.deck().size())
        paintDots(row.right() + beyond);
    if (closeUp.gapAt)
        paintDots(*closeUp.gapAt);
    if (!frame.showsOneCard())
        paintFadingRuler(painter, frame, progress, *layout.closeUp, closeUp.first);
    painter.save();
    painter.setClipRect(panel.toRect().adjusted(1, 1, -1, -1));
    paintCards(painter, frame, progress, closeUp.cards, *layout.closeUp);
    if (const auto followed =
            std::ranges::find(closeUp.cards, frame.view.followed, &PlacedCard::card);
        followed != closeUp.cards.end())
        paintFollowRing(painter, theme, followed->pose.box);
    painter.restore();
}

void paintWholeDeck(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                    const StageLayout& layout)
{
    // One card has a count of its own, and shows no other numbering.
    const bool hasRuler = frame.appearance.beneath != Beneath::history && !frame.showsOneCard();
    const WholeDeck deck(frame, progress, layout.whole);
    if (frame.showsOneCard())
        paintCountingBracket(painter, frame, progress, deck, layout);
    // Reading the timeline throws if the work is cancelled.
    painter.save();
    const auto restoring = qScopeGuard([&painter] { painter.restore(); });
    painter.setClipRect(layout.deck.adjusted(-6, -10, 6, 4).toRect());
    if (hasRuler && !turtleProgressAt(frame, progress))
        paintFadingRuler(painter, frame, progress, layout.whole);
    if (frame.view.followed && !frame.showsOneCard())
        paintTrail(painter, frame, progress, layout);
    paintEndNames(painter, frame, progress, layout);
    if (layout.whole.look == DeckLook::sideView) {
        paintTeeth(painter, frame, progress, layout.whole, layout.deck);
        for (const Index card : frame.run.soughtMarks())
            paintMarkRing(
                painter, frame.theme(),
                deck.cardFrom(frame.run.orderAt(progress.step).positionOf(card)).pose.box);
    } else {
        paintEmptySlots(painter, frame, progress, deck);
        paintCards(painter, frame, progress,
                   deck.cardsBetween(layout.deck.left(), layout.deck.right()), layout.whole);
    }
    if (layout.whole.look == DeckLook::sideView && progress.phase)
        paintPacketSizes(painter, frame, progress, layout.whole);
    paintCheckCard(painter, frame, progress, deck, layout);
    paintPicks(painter, frame, progress, deck);
    paintTurtleAndHare(painter, frame, progress, layout);
    if (frame.view.followed)
        paintFollowRing(
            painter, frame.theme(),
            deck.cardFrom(frame.run.orderAt(progress.step).positionOf(*frame.view.followed))
                .inSight());
}

} // namespace

void paintDeck(QPainter& painter, const Frame& frame, const MoveProgress& progress,
               const StageLayout& layout)
{
    paintWholeDeck(painter, frame, progress, layout);
    if (layout.closeUp)
        paintCloseUp(painter, frame, progress, layout);
}

void paintDraggedCard(QPainter& painter, const Frame& frame, const StageLayout& layout, Index card,
                      QPointF point)
{
    const Index to = positionNear(frame, layout, point);
    const QRectF place = layout.whole.band.boxOf(to);
    const double x = to > frame.run.orderAt(frame.moment().pictured.step).positionOf(card)
                         ? place.right() + 1
                         : place.left() - 1;
    painter.setPen(QPen(frame.theme().accent, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(x, place.top() - 12, x, place.bottom() + 4));

    const QRectF box(point + QPointF(-22, -74), QSizeF(44, 64));
    paintCard(painter, frame, card, {box});
    const QString text = Tr::tr("to %1").arg(frame.positionText(to));
    const double width = textWidth(painter, text, tagStyle(frame.theme())) + 14;
    paintTag(painter, frame.theme(), {box.right() + 4, box.top(), width, 22}, text);
}

} // namespace faro::ui
