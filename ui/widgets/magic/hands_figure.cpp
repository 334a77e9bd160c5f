#include "magic/hands_figure.h"

#include "display_text.h"
#include "paint/card_painter.h"
#include "paint/text_painter.h"

#include <faro/workbench.h>

#include <QPainter>

namespace faro::ui {
namespace {

constexpr double handsMargin = 12;
constexpr double nameWidth = 76;

} // namespace

std::vector<std::vector<Position>> HandsFigure::hands(const Frame& frame) const
{
    if (!frame.run.isReady() || frame.deck().size() > limits::heldDeck
        || DeckSize{m_players} * m_cardsEach > frame.deck().size())
        return {};
    return dealHands(frame.deck().size(), m_players, m_cardsEach);
}

QString HandsFigure::playerName(std::size_t player) const
{
    return player + 1 == m_players ? Tr::tr("Dealer") : Tr::tr("Player %1").arg(player + 1);
}

QRectF HandsFigure::box(const Frame& frame, QSizeF size, Position position) const
{
    const double height = std::min((size.height() - 2 * handsMargin) / m_players, 76.0);
    const double widest = frame.deck().isNumbered() || frame.deck().hasPlayingCards()
                              ? std::max(height * 0.75, 50.0)
                              : 120;
    const double width =
        std::min((size.width() - 2 * handsMargin - nameWidth) / m_cardsEach, widest);
    const Position turn = position / m_players;
    return {handsMargin + nameWidth + width * turn, handsMargin + height * (position % m_players),
            width - 4, height - 6};
}

void HandsFigure::paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const
{
    const auto all = hands(frame);
    if (all.empty()) {
        paintParagraph(painter, {{}, viewport.size}, describe(frame),
                       {13, frame.theme().mutedInk, Qt::AlignHCenter});
        return;
    }
    const Snapshot order = frame.run.orderAt(frame.moment().reportedStep);
    for (std::size_t player = 0; player < all.size(); ++player) {
        const QRectF first = box(frame, viewport.size, all[player].front());
        paintLine(painter, {handsMargin, first.top(), nameWidth, first.height()},
                  playerName(player),
                  {13, frame.theme().ink, Qt::AlignLeft, player + 1 == all.size()});
        for (const Position position : all[player]) {
            const Index card = order.cardAt(position);
            const QRectF place = box(frame, viewport.size, position);
            paintTile(painter, frame, card, place,
                      rampColor(frame.theme().ramp, card, order.size()));
            if (frame.run.plan().isMarked(card))
                paintMarkRing(painter, frame.theme(), place);
            if (card == frame.view.followed)
                paintFollowRing(painter, frame.theme(), place);
        }
    }
}

QString HandsFigure::describe(const Frame& frame) const
{
    if (frame.deck().size() > limits::heldDeck)
        return Tr::tr("Only a deck of up to a million cards can be dealt.");
    if (!frame.run.isReady())
        return Tr::tr("Working out the routine…");
    const auto all = hands(frame);
    if (all.empty())
        return Tr::tr("The deck has too few cards for these hands.");
    const Snapshot order = frame.run.orderAt(frame.moment().reportedStep);
    QStringList words;
    for (std::size_t player = 0; player < all.size(); ++player) {
        words << playerName(player) + ':';
        for (const Position position : all[player])
            words << frame.numbering().cardLabel(frame.deck(), order.cardAt(position));
    }
    return words.join(' ');
}

Hit HandsFigure::hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const
{
    for (const auto& hand : hands(frame)) {
        for (const Position position : hand) {
            if (!box(frame, viewport.size, position).contains(point))
                continue;
            const Index card = frame.run.orderAt(frame.moment().reportedStep).cardAt(position);
            return {.text = frame.cardAndPosition(card, position), .card = card};
        }
    }
    return {};
}

} // namespace faro::ui
