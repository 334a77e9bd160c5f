#include "stage/picks.h"

#include "display_text.h"
#include "paint/text_painter.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace faro::ui {
namespace {

/// A cross on each empty slot that has been tried, an arc for each hop, and a flag on the pick.
void paintSearch(QPainter& painter, const Frame& frame, const Motion& motion, const Search& search,
                 bool hops)
{
    constexpr std::size_t mostShown = 40;
    const Theme& theme = frame.theme();
    const std::vector<Position>& tried = search.tried;
    painter.setBrush(Qt::NoBrush);
    for (std::size_t i = tried.size() - std::min(tried.size(), mostShown); i < tried.size(); ++i) {
        const QRectF box = motion.liftedSlot(tried[i]);
        const QPointF middle = box.center();
        if (hops && i > 0) {
            const QPointF last = motion.liftedSlot(tried[i - 1]).center();
            QPainterPath arc(last);
            arc.quadTo((last + middle) / 2 + QPointF(0, box.height() * (i % 2 == 0 ? 0.6 : -0.6)),
                       middle);
            painter.strokePath(arc, QPen(theme.accent, i + 1 == tried.size() ? 2.4 : 1.2));
        }
        const double arm = std::clamp(box.width() * 0.25, 2.5, 11.0);
        if (search.found && i + 1 == tried.size()) {
            painter.setPen(QPen(theme.good, 3));
            painter.drawRoundedRect(box, 4, 4);
        } else {
            painter.setPen(QPen(theme.bad, 2.4, Qt::SolidLine, Qt::RoundCap));
            painter.drawLines({QLineF(-arm, -arm, arm, arm).translated(middle),
                               QLineF(-arm, arm, arm, -arm).translated(middle)});
        }
    }
    // No ruler is in sight during a deal, so the flag has the number that the caption names.
    const Position pick = hops ? tried.front() : tried.back();
    const QString text = Tr::tr("slot %1").arg(frame.positionText(pick));
    const QRectF picked = motion.liftedSlot(pick);
    QRectF flag(0, picked.bottom() - 12, textWidth(painter, text, {11, {}, {}, true}) + 14, 17);
    flag.moveLeft(std::max(picked.center().x() - flag.width() / 2, 12.0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.ink);
    painter.drawRoundedRect(flag, 8, 8);
    painter.drawPolygon(
        QPolygonF({{-5, 1}, {0, -6}, {5, 1}}).translated(picked.center().x(), flag.top()));
    paintLabel(painter, flag.adjusted(3, 0, -3, 0), text, 11, theme.panel.rgb());
}

} // namespace

std::optional<Search> searchAt(const Frame& frame, const MoveProgress& progress)
{
    if (progress.phase != Phase::Kind::deal
        || styleOf(frame.run.moveAfter(progress.step)).style != Style::search)
        return {};
    const AnimatedMove move = frame.run.transitionAfter(progress.step);
    const double turns = std::max(0.0, progress.carrying * static_cast<double>(move.size()) - 1e-6);
    Search search{static_cast<Position>(turns), move.slotsTried(static_cast<Position>(turns))};
    const auto reached = static_cast<std::size_t>((turns - search.turn) / searchShare
                                                  * static_cast<double>(search.tried.size()))
                         + 1;
    search.found = reached >= search.tried.size();
    search.tried.resize(std::min(reached, search.tried.size()));
    return search.tried.empty() ? std::nullopt : std::optional(search);
}

void paintEmptySlots(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                     const WholeDeck& deck)
{
    constexpr DeckSize mostOutlined = 300;
    const auto search = searchAt(frame, progress);
    if (!search || frame.deck().size() > mostOutlined)
        return;
    painter.setPen(QPen(frame.theme().mutedInk, 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    for (Position turn = 0; turn <= search->turn; ++turn) {
        const Index slot = frame.run.transitionAfter(progress.step).source(turn);
        painter.drawRoundedRect(deck.motion()->liftedSlot(slot).adjusted(1, 1, -1, -1), 4, 4);
    }
}

void paintPicks(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                const WholeDeck& deck)
{
    if (const auto search = searchAt(frame, progress))
        paintSearch(painter, frame, *deck.motion(), *search,
                    styleOf(frame.run.moveAfter(progress.step)).detail
                        != MoveStyle::Detail::picksAgain);
}

} // namespace faro::ui
