#pragma once

#include <faro/deck.h>
#include <faro/limits.h>
#include <faro/move.h>

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace faro {

/// The labels that are wanted, from the top. An empty one is any card, as are all after the last.
using Target = std::vector<std::string>;

Target targetOf(const Deck& order);

/// That the card at one position should come to another. Wishes of one `kind` may exchange places.
struct Constraint {
    Position from = 0;
    Position to = 0;
    Position kind = 0;
};

/// `out`, `in`, `cut`, `reverse`, `weave-out` and `weave-in`.
std::vector<Move> usualRouteMoves();
/// Names with commas between them. Throws InputError.
std::vector<Move> parseMoveNames(std::string_view text);

struct RouteRequest {
    Position size = 0;
    std::vector<Constraint> constraints;
    /// For each position, a number for its card's label. Any card with the label of a constraint's
    /// card may grant that constraint.
    std::vector<Position> labels;
    std::vector<Move> moves = usualRouteMoves(); ///< Each is tried with every number that suits.
    /// A step is one move, or a run of up to eight equal perfect shuffles.
    unsigned steps = 6;
    std::size_t bytes = limits::routeBytes;
};

/// A request for the usual moves. With `anyOrder`, the named cards may share out the named places.
/// Throws InputError if the deck lacks a card.
RouteRequest requestRoute(const Deck& deck, const Target& target, bool anyOrder = false);

struct RouteResult {
    /// Why it looked less far than it was asked to.
    enum class Limit { none, memory, work };

    std::optional<std::vector<Move>> moves{}; ///< No moves, if the cards are there already.
    unsigned steps = 0;                       ///< Every route of so many steps was considered.
    Limit limit = Limit::none;

    /// How far it looked, and why no further.
    Message depth() const;
};

/// Hears the steps that are being searched, and the part of that search that is done.
using RouteProgress = std::function<void(unsigned steps, double part)>;

/// The fewest moves among all routes of RouteResult::steps. Once it has a route and has searched
/// four steps, it goes deeper for a shorter one only while that takes milliseconds. It meets in the
/// middle, following only the cards that have a constraint. Throws InputError or Cancelled.
RouteResult findRoute(const RouteRequest& request, const std::stop_token& stop = {},
                      const RouteProgress& progress = {});

} // namespace faro
