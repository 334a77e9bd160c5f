#include "tabs/chord_diagram.h"

#include "display_text.h"
#include "paint/card_painter.h"
#include "paint/text_painter.h"

#include <faro/doubling.h>

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

namespace faro::ui {
namespace {

constexpr DeckSize mostChords = 150;
constexpr double fullTurn = 2 * std::numbers::pi;

/// Where one round takes a position: by arithmetic if it can, so that any size is drawn.
std::function<DeckSize(DeckSize)> roundOf(const Frame& frame)
{
    if (const auto doubling = doublingOf(frame.deck().size(), frame.routine()))
        return [rule = *doubling](DeckSize position) {
            return rule.next(position + rule.topNumber) - rule.topNumber;
        };
    return [cycles = frame.run.cycles(), once = frame.run.cycles()->shift(1)](DeckSize position) {
        return cycles->advance(static_cast<Position>(position), once);
    };
}

/// The top of the deck is at the top, and positions go clockwise.
struct Circle {
    DeckSize size;
    QPointF center;
    double radius;

    Circle(DeckSize cards, const QRectF& box)
        : size(cards), center(box.center()),
          radius(std::max(
              10.0, std::min(box.width() / 2 - (cards < 1000 ? 27 : 14), box.height() / 2 - 22)))
    {
    }

    QPointF point(DeckSize position, double outwards = 0) const
    {
        const double angle = fullTurn * static_cast<double>(position) / static_cast<double>(size);
        return center + QPointF(std::sin(angle), -std::cos(angle)) * (radius + outwards);
    }

    double spacing() const { return fullTurn * radius / static_cast<double>(size); }
};

void paintChord(QPainter& painter, const Circle& circle, DeckSize from, DeckSize to,
                const QPen& pen)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    const QLineF chord(circle.point(from), circle.point(to));
    if (from == to) {
        painter.drawEllipse(circle.point(from, -6), 6, 6);
        return;
    }
    painter.drawLine(chord);
    if (circle.spacing() < 24)
        return;
    const QPointF along = (chord.p2() - chord.p1()) / chord.length();
    const QPointF across(along.y(), -along.x());
    const QPointF tip = chord.p2() - along * 4;
    painter.setBrush(pen.color());
    painter.drawPolygon(
        QPolygonF({tip, tip - along * 8 + across * 3, tip - along * 8 - across * 3}));
}

void paintRim(QPainter& painter, const Frame& frame, const Circle& circle)
{
    const bool dotted = circle.spacing() >= 6;
    for (Position position = 0; dotted && position < circle.size; ++position) {
        const double radius = std::min(circle.spacing() * 0.3, 4.0);
        painter.setPen(QPen(frame.theme().mutedInk, 0.5));
        painter.setBrush(QColor(rampColor(frame.theme().ramp, position, circle.size)));
        painter.drawEllipse(circle.point(position), radius, radius);
    }
    // Long numbers fit only above and below the circle.
    const DeckSize every =
        circle.size >= 1000
            ? circle.size - circle.size / 2
            : static_cast<DeckSize>(std::ceil((circle.size < 100 ? 20 : 34) / circle.spacing()));
    for (DeckSize position = 0; position < circle.size && circle.size - position >= every - 1;
         position += every) {
        const QPointF at =
            circle.point(position, circle.size < 100 || circle.size >= 1000 ? 13 : 16);
        const double room = 2 * circle.radius + 28;
        paintFittedLine(painter, {at - QPointF(room / 2, 8), QSizeF(room, 16)},
                        frame.positionText(position),
                        {11, frame.theme().mutedInk, Qt::AlignHCenter});
    }
}

Count endOfLastRound(const Frame& frame)
{
    return frame.moment().reportedStep - frame.moment().reportedStep % frame.routine().length();
}

} // namespace

void paintChordDiagram(QPainter& painter, const Frame& frame, const QRectF& box)
{
    const Theme& theme = frame.theme();
    const auto next = roundOf(frame);
    const Circle circle(frame.deck().size(), box);
    painter.setPen(theme.rule);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(circle.center, circle.radius, circle.radius);

    const auto chosen = frame.chosenCycle();
    const DeckSize chords = std::min(circle.size, mostChords);
    for (DeckSize i = 0; i < chords; ++i) {
        const DeckSize from = toWord(toCount(circle.size) * toCount(i) / toCount(chords));
        QColor color =
            mix(rampColor(theme.ramp, i, chords), theme.ink.rgb(), theme.dark ? 0.4 : 0.1);
        color.setAlphaF((chosen ? 0.3F : 1.0F) * (chords > 100 ? 0.55F : 1.0F));
        // Qt draws a hairline many times faster than a line that has a width.
        paintChord(painter, circle, from, next(from), QPen(color, chords > 32 ? 0 : 1));
    }
    if (chosen) {
        const auto visits = (*frame.run.cycles())[*chosen];
        for (const Position from : visits.first(std::min<std::size_t>(visits.size(), mostChords)))
            paintChord(painter, circle, from, next(from),
                       QPen(theme.ink, visits.size() > 60 ? 0.5 : 1.8));
    }
    paintRim(painter, frame, circle);
    if (frame.run.isReady() && frame.view.followed) {
        const Index position =
            frame.run.orderAt(endOfLastRound(frame)).positionOf(*frame.view.followed);
        paintFollowRing(painter, theme, {circle.point(position), QSizeF(0, 0)});
    }
}

QString describeChordDiagram(const Frame& frame)
{
    const QString picture =
        Tr::tr("The %1 position(s) on a circle, with a chord from each to where its card goes.",
               nullptr, pluralOf(frame.deck().size()))
            .arg(numberText(frame.deck().size()));
    return frame.deck().size() <= mostChords
               ? picture
               : picture + ' ' + Tr::tr("A sample of %1 is drawn.").arg(mostChords);
}

Hit hitChordDiagram(QPointF point, const Frame& frame, const QRectF& box)
{
    const Circle circle(frame.deck().size(), box);
    const QPointF offset = point - circle.center;
    if (!frame.run.cycles() || std::abs(std::hypot(offset.x(), offset.y()) - circle.radius) > 20)
        return {};
    const double turns = std::atan2(offset.x(), -offset.y()) / fullTurn + 1;
    const auto card = static_cast<Card>(
        static_cast<DeckSize>(std::llround(turns * static_cast<double>(circle.size)))
        % circle.size);
    return {.text = Tr::tr("Position %1, where card %2 starts, goes to %3")
                        .arg(frame.positionText(card), frame.cardText(card),
                             frame.positionText(roundOf(frame)(card))),
            .card = card};
}

} // namespace faro::ui
