#include "order_text.h"

#include "display_text.h"

#include <QStringList>

#include <algorithm>
#include <map>
#include <optional>

namespace faro::ui {

namespace {

constexpr std::size_t mostNamed = 13;

std::span<const NamedDeck> ownStacksOf(const Frame& frame)
{
    return frame.ownStacks ? std::span(*frame.ownStacks) : std::span<const NamedDeck>();
}

std::optional<Deck> recognisableDeck(const Frame& frame, const Snapshot& order)
{
    if (order.size() > largestNamedDeck
        || (!frame.deck.hasPlayingCards() && ownStacksOf(frame).empty()))
        return {};
    return frame.deck.rearranged(order.cards());
}

QString uncutName(const Recognition& found)
{
    const QString title = translated(found.numbers.title);
    return found.isReversed ? Tr::tr("%1 in reverse").arg(title) : title;
}

} // namespace

QString stackName(const Recognition& found, const Deck& deck)
{
    if (!found.misplaced.empty())
        return Tr::tr("%1, except for %2").arg(uncutName(found), cardsText(deck, found.misplaced));
    if (found.cut == 0)
        return uncutName(found);
    return Tr::tr("%1, with %n card(s) cut", nullptr, pluralOf(found.cut)).arg(uncutName(found));
}

QString stackName(const Frame& frame, const Deck& deck)
{
    const auto found = recognize(deck, ownStacksOf(frame));
    return found ? stackName(*found, deck) : QString();
}

QString stackName(const Frame& frame, const Snapshot& order)
{
    const auto deck = recognisableDeck(frame, order);
    return deck ? stackName(frame, *deck) : QString();
}

QString stackSentence(const Frame& frame, const Snapshot& order)
{
    const auto deck = recognisableDeck(frame, order);
    const auto found = deck ? recognize(*deck, ownStacksOf(frame)) : std::nullopt;
    if (!found)
        return {};
    if (found->cut == 0)
        return Tr::tr("This order is %1.").arg(stackName(*found, *deck));
    return Tr::tr("Cut %n more card(s) to get %1.", nullptr, pluralOf(deck->size() - found->cut))
        .arg(uncutName(*found));
}

QString startName(const Frame& frame)
{
    const QString name = stackName(frame, frame.deck);
    return name.isEmpty() ? Tr::tr("%1 cards").arg(numberText(frame.deck.size())) : name;
}

QString endName(const Frame& frame)
{
    const unsigned moves = frame.routine.length();
    return frame.endsAt(moves) && !frame.routine.isRandom() ? stackName(frame, frame.orderAt(moves))
                                                            : QString();
}

QString checkText(const Frame& frame, const Count& step)
{
    const auto card = frame.nextCheckCard(step);
    if (!card)
        return {};
    const auto shuffle = frame.timeline->moveAfter(step).perfect();
    return (shuffle && shuffle->piles == 2 ? Tr::tr("Check: %1 is under the top half.")
                                           : Tr::tr("Check: %1 is under the top packet."))
        .arg(frame.cardText(*card));
}

QString marksText(const Frame& frame, const Snapshot& order)
{
    std::map<Index, Index> byPosition;
    for (const Index card : frame.soughtMarks())
        byPosition[order.positionOf(card)] = card;
    QStringList parts;
    for (const auto& [position, card] : byPosition) {
        if (parts.size() < qsizetype{mostNamed})
            parts << Tr::tr("%1 at %2")
                         .arg(frame.cardText(card).left(24), frame.positionText(position));
    }
    if (const auto more = std::ssize(frame.marks) - parts.size(); more > 0)
        parts << Tr::tr("and %1 more").arg(more);
    return parts.empty() ? QString() : Tr::tr("Marked: %1").arg(parts.join(" · "));
}

QString cardsText(const Deck& deck, std::span<const Card> cards)
{
    QStringList names;
    for (const Card card : cards.first(std::min(cards.size(), mostNamed)))
        names << cardText(deck, card).left(24);
    if (cards.size() > mostNamed)
        return names.join(", ") + ' ' + Tr::tr("and %1 more").arg(cards.size() - mostNamed);
    if (names.size() < 2)
        return names.value(0);
    const QString last = names.takeLast();
    return Tr::tr("%1 and %2").arg(names.join(", "), last);
}

} // namespace faro::ui
