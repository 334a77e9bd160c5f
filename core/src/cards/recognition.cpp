#include <faro/limits.h>
#include <faro/recognition.h>
#include <faro/stacks.h>

#include <algorithm>
#include <map>

namespace faro {
namespace {

constexpr std::size_t mostMisplaced = 3;

/// The positions that are not in a longest rising subsequence. Costs n log n.
std::vector<Position> outOfSequence(std::span<const Card> cards)
{
    const auto none = static_cast<Position>(cards.size());
    std::vector<Position> ends; // Of the best subsequence of each length.
    std::vector<Position> previous(cards.size());
    for (Position position = 0; position < none; ++position) {
        const auto end = std::ranges::lower_bound(ends, cards[position], {},
                                                  [&](Position p) { return cards[p]; });
        previous[position] = end == ends.begin() ? none : end[-1];
        (end == ends.end() ? ends.emplace_back() : *end) = position;
    }
    std::vector<Position> others;
    for (Position position = none, kept = ends.back(); position-- > 0;) {
        if (position == kept)
            kept = previous[kept];
        else
            others.push_back(position);
    }
    std::ranges::reverse(others);
    return others;
}

/// Recognises a matching that is a cut of the model called `title`, or of its reverse.
std::optional<Recognition> asCutOf(const Message& title, const std::vector<Card>& matching)
{
    const auto size = static_cast<Position>(matching.size());
    for (const bool reversed : {false, true}) {
        const auto breaks = [=](Card a, Card b) {
            return reversed ? (b + 1) % size != a : (a + 1) % size != b;
        };
        if (std::ranges::adjacent_find(matching, breaks) == matching.end())
            return Recognition{
                {title, matching}, reversed, reversed ? size - 1 - matching[0] : matching[0]};
    }
    return {};
}

} // namespace

std::optional<std::vector<Card>> matchCards(const Deck& deck, const Deck& model)
{
    if (deck.size() != model.size())
        return {};
    const Position size = heldSize(deck.size());
    std::multimap<std::string, Card> unmatched;
    for (Card card = 0; card < size; ++card)
        unmatched.emplace(model.label(card), card);
    std::vector<Card> matching;
    for (Card card = 0; card < size; ++card) {
        const std::string label = deck.label(card);
        const auto found = unmatched.lower_bound(label);
        if (found == unmatched.end() || found->first != label)
            return {};
        matching.push_back(unmatched.extract(found).mapped());
    }
    return matching;
}

std::vector<Position> misplacedIn(std::span<const Card> matching)
{
    std::vector<Position> differing;
    for (Position position = 0; position < matching.size(); ++position) {
        if (matching[position] != position)
            differing.push_back(position);
    }
    // Two neighbours that have changed places are both out of place, though moving one mends it.
    if (differing.size() <= mostMisplaced)
        return differing;
    const std::vector<Position> moved = outOfSequence(matching);
    return moved.size() <= mostMisplaced ? moved : differing;
}

std::optional<Recognition> recognize(const Deck& deck, std::span<const NamedDeck> own)
{
    if (deck.size() > largestNamedDeck)
        return {};
    std::vector<std::pair<Message, const Deck*>> models;
    for (const NamedDeck& named : own)
        models.emplace_back(message("%1", named.name), &named.deck);
    if (deck.hasPlayingCards()) {
        for (const Stack& stack : stacks())
            models.emplace_back(stack.title, &stack.deck);
    }
    std::optional<Recognition> nearest;
    for (const auto& [title, model] : models) {
        const auto matching = matchCards(deck, *model);
        if (!matching)
            continue;
        if (auto cut = asCutOf(title, *matching))
            return cut;
        std::vector<Position> misplaced = misplacedIn(*matching);
        // Among a handful of cards, every order is near every other.
        if (misplaced.size() <= std::min(mostMisplaced, matching->size() / 6)
            && (!nearest || misplaced.size() < nearest->misplaced.size()))
            nearest = {.numbers = {title, *matching}, .misplaced = std::move(misplaced)};
    }
    return nearest;
}

std::optional<StackNumbers> stackNumbersOf(const Deck& deck, std::span<const Card> end,
                                           std::span<const NamedDeck> own)
{
    if (const auto reached = recognize(deck.rearranged(end), own)) {
        StackNumbers numbers = reached->numbers;
        for (Position position = 0; position < end.size(); ++position)
            numbers.places[end[position]] = reached->numbers.places[position];
        return numbers;
    }
    const auto start = recognize(deck, own);
    return start ? std::optional(start->numbers) : std::nullopt;
}

} // namespace faro
