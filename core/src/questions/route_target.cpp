#include "moves/move_names.h"
#include "text/text.h"

#include <faro/route.h>

#include <algorithm>
#include <functional>
#include <map>

namespace faro {

Target targetOf(const Deck& order)
{
    Target target(heldSize(order.size()));
    for (Card card = 0; card < target.size(); ++card)
        target[card] = order.label(card);
    return target;
}

RouteRequest requestRoute(const Deck& deck, const Target& target, bool anyOrder)
{
    RouteRequest request{heldSize(deck.size()), {}, {}};
    if (target.size() > request.size)
        throw InputError(message("That order has %1 card(s), but the deck has %2.", target.size(),
                                 request.size));
    std::map<std::string, Position> firstWithLabel;
    std::multimap<std::string, Position> spare;
    for (Position position = 0; position < request.size; ++position) {
        request.labels.push_back(
            firstWithLabel.emplace(deck.label(position), position).first->second);
        spare.emplace(deck.label(position), position);
    }
    for (Position to = 0; to < target.size(); ++to) {
        const std::string& label = target[to];
        if (label.empty())
            continue;
        const auto found = spare.lower_bound(label);
        if (found == spare.end() || found->first != label)
            throw InputError(
                message("The deck has no card %1 left for position %2.", quote(label), to + 1));
        const Position from = spare.extract(found).mapped();
        request.constraints.push_back({from, to, anyOrder ? 0 : request.labels[from]});
    }
    return request;
}

RouteRequest requestHand(const Deck& deck, std::span<const std::string> labels,
                         std::span<const Position> hand, bool anyOrder)
{
    constexpr std::size_t mostEnds = 20'000;
    if (labels.size() > hand.size())
        throw InputError(
            message("A hand of %1 cannot hold %2 card(s).", hand.size(), labels.size()));
    Target target(hand.empty() ? 0 : hand.back() + std::size_t{1});
    for (std::size_t card = 0; card < labels.size(); ++card)
        target[hand[card]] = labels[card];
    RouteRequest request = requestRoute(deck, target, anyOrder);

    std::vector<char> isFilled(hand.size());
    std::fill_n(isFilled.begin(), labels.size(), 1);
    while (std::ranges::prev_permutation(isFilled).found) {
        if (request.otherEnds.size() + 1 == mostEnds)
            throw InputError(message("The cards could lie in too many ways. Deal fewer to each."));
        std::vector<Position>& end = request.otherEnds.emplace_back();
        for (std::size_t place = 0; place < hand.size(); ++place) {
            if (isFilled[place] != 0)
                end.push_back(hand[place]);
        }
    }
    return request;
}

std::vector<Move> usualRouteMoves()
{
    return parseMoveNames("out,in,cut,reverse,weave-out,weave-in");
}

std::vector<Move> allRouteMoves()
{
    std::vector<Move> moves = Move::catalogue();
    std::erase_if(moves, std::mem_fn(&Move::isRandom));
    std::ranges::stable_partition(moves, [usual = usualRouteMoves()](const Move& move) {
        return std::ranges::count(usual, move) > 0;
    });
    return moves;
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
                message("%1 is not a move’s name. Leave the numbers out.", quote(text)));
        const detail::MoveRow* row = detail::takeMoveName(text);
        if (!row)
            throw InputError(detail::whyNotAMove(text));
        if (row->checkList)
            throw InputError(
                message("A route cannot try every list of numbers for “%1”.", row->name));
        moves.push_back(*std::ranges::find(all, row->name, &Move::name));
    }
    return moves;
}

} // namespace faro
