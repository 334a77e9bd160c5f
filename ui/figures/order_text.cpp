#include "order_text.h"

#include "display_text.h"

#include <QStringList>

#include <algorithm>
#include <map>
#include <optional>

namespace faro::ui {

namespace {

constexpr std::size_t mostNamed = 13;

std::optional<Deck> recognisableDeck(const Run& run, const Snapshot& order)
{
    if (order.size() > largestNamedDeck
        || (!run.plan().deck.hasPlayingCards() && run.myDecks().empty()))
        return {};
    return run.plan().deck.rearranged(order.cards());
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

QString stackName(const Run& run, const Deck& deck)
{
    const auto found = recognize(deck, run.myDecks());
    return found ? stackName(*found, deck) : QString();
}

QString stackName(const Run& run, const Snapshot& order)
{
    const auto deck = recognisableDeck(run, order);
    return deck ? stackName(run, *deck) : QString();
}

QString stackSentence(const Run& run, const Snapshot& order)
{
    const auto deck = recognisableDeck(run, order);
    const auto found = deck ? recognize(*deck, run.myDecks()) : std::nullopt;
    if (!found)
        return {};
    if (found->cut == 0)
        return Tr::tr("This order is %1.").arg(stackName(*found, *deck));
    return Tr::tr("Cut %n more card(s) to get %1.", nullptr, pluralOf(deck->size() - found->cut))
        .arg(uncutName(*found));
}

QString startName(const Run& run)
{
    const QString name = stackName(run, run.plan().deck);
    return name.isEmpty() ? Tr::tr("%1 card(s)", nullptr, pluralOf(run.plan().deck.size()))
                                .arg(numberText(run.plan().deck.size()))
                          : name;
}

QString endName(const Run& run)
{
    const unsigned moves = run.plan().routine().length();
    return run.endsAt(moves) && !run.plan().routine().isRandom()
               ? stackName(run, run.orderAt(moves))
               : QString();
}

QString checkText(const Frame& frame, const Count& step)
{
    const auto card = frame.run.nextCheckCard(step);
    if (!card || !frame.showsSteps())
        return {};
    const auto shuffle = frame.run.moveAfter(step).perfect();
    return (shuffle && shuffle->piles == 2
                ? Tr::tr("Cut so that %1 is on the face of the top half.")
                : Tr::tr("Cut so that %1 is on the face of the top packet."))
        .arg(frame.cardText(*card));
}

QString marksText(const Frame& frame, const Snapshot& order)
{
    std::map<Index, Index> byPosition;
    for (const Index card : frame.run.soughtMarks())
        byPosition[order.positionOf(card)] = card;
    QStringList parts;
    for (const auto& [position, card] : byPosition) {
        if (parts.size() < qsizetype{mostNamed})
            parts << Tr::tr("%1 at %2")
                         .arg(frame.cardText(card).left(24), frame.positionText(position));
    }
    if (const auto more = std::ssize(frame.run.plan().marks) - parts.size(); more > 0)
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
    return listText(names);
}

} // namespace faro::ui
