#include "lists/list_pieces.h"
#include "moves/move_names.h"
#include "text/text.h"

#include <faro/card_list.h>
#include <faro/card_search.h>
#include <faro/route.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

namespace faro {

namespace {

void appendLabels(const Deck& deck, std::string_view piece, Target& target)
{
    const bool isPlain = deck.isNumbered() || deck.hasPlayingCards();
    if (piece.find_first_not_of('?') == detail::npos) {
        target.resize(target.size() + piece.size());
    } else if (isPlain && !parsePlayingCard(piece) && !detail::isDigits(piece)
               && (detail::cardsMeantBy({piece}) > 0 || detail::numbersIn({piece}, false) > 1)) {
        std::ranges::copy(targetOf(parseCardList(piece).deck), std::back_inserter(target));
    } else {
        target.push_back(deck.label(findCard(deck, piece)));
    }
}

/// Whether the text is a list that must be read piece by piece: it has a wildcard, or one item.
bool isPartial(std::string_view text)
{
    return text.find('?') != detail::npos || detail::splitList(text, {}).size() == 1;
}

} // namespace

Target targetOf(const Deck& order)
{
    Target target(heldSize(order.size()));
    for (Card card = 0; card < target.size(); ++card)
        target[card] = order.label(card);
    return target;
}

Target parseTarget(const Deck& deck, std::string_view text)
{
    const bool isPlain = deck.isNumbered() || deck.hasPlayingCards();
    if (isPlain && !isPartial(text))
        return targetOf(parseCardList(text).deck);
    Target target;
    if (isPlain || detail::splitList(text, {}).size() == 1) {
        for (const detail::Piece& piece : detail::splitList(detail::unbracketed(text), {})) {
            appendLabels(deck, piece.text, target);
            heldSize(std::max<DeckSize>(target.size(), limits::smallestDeck));
        }
        return target;
    }
    const Target labels = targetOf(deck);
    const std::set<std::string_view> known(labels.begin(), labels.end());
    for (const std::string& label : targetOf(parseLabelList(text).deck)) {
        if (known.contains(label))
            target.push_back(label);
        else
            appendLabels(deck, label, target);
    }
    return target;
}

std::vector<Wish> wishesFor(const Deck& deck, const Target& target, bool anyOrder)
{
    const Position size = heldSize(deck.size());
    if (target.size() > size)
        throw InputError(
            message("The target has %1 cards, but the deck has %2.", target.size(), size));
    const auto isInPlace = [&](Position position) {
        return position < target.size() && deck.label(position) == target[position];
    };
    std::multimap<std::string, Position> spare;
    for (Position position = 0; position < size; ++position) {
        if (!isInPlace(position))
            spare.emplace(deck.label(position), position);
    }

    std::vector<Wish> wishes;
    std::map<std::string_view, Position> kinds;
    for (Position to = 0; to < target.size(); ++to) {
        const std::string& label = target[to];
        if (label.empty())
            continue;
        const auto found = spare.lower_bound(label);
        if (!isInPlace(to) && (found == spare.end() || found->first != label))
            throw InputError(message("The deck has no card %1 left for position %2.",
                                     detail::quote(label), to + 1));
        const Position kind = anyOrder ? 0 : kinds.emplace(label, to).first->second;
        wishes.push_back({isInPlace(to) ? to : spare.extract(found).mapped(), to, kind});
    }
    return wishes;
}

std::vector<Move> usualRouteMoves()
{
    return parseMoveNames("out,in,cut,reverse,weave-out,weave-in");
}

std::vector<Move> parseMoveNames(std::string_view text)
{
    const std::vector<Move> all = Move::catalogue();
    std::vector<Move> moves;
    while (
        !(text = detail::trimmed(text.substr(std::min(text.find_first_not_of(", "), text.size()))))
             .empty()) {
        if (!detail::isLetter(text.front()))
            throw InputError(
                message("%1 is not a move’s name. Leave the numbers out.", detail::quote(text)));
        const detail::MoveRow* row = detail::takeMoveName(text);
        if (!row)
            throw InputError(detail::whyNotAMove(text));
        moves.push_back(*std::ranges::find(all, row->name, &Move::name));
    }
    return moves;
}

} // namespace faro
