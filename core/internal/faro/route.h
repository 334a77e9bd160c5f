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

/// The labels that are wanted, from the top of the deck. An empty label accepts any card, and so
/// does every position after the last label.
using Target = std::vector<std::string>;

Target targetOf(const Deck& order);

/// The card at `from` must end at `to`. The cards of constraints with the same `kind` may exchange
/// destinations.
struct Constraint {
    Position from = 0;
    Position to = 0;
    Position kind = 0;
};

/// Returns `out`, `in`, `cut`, `reverse`, `weave-out` and `weave-in`.
std::vector<Move> usualRouteMoves();
/// Returns every move that a route can use, with the usual ones first.
std::vector<Move> allRouteMoves();
/// Parses names of moves, separated by commas. Throws InputError for anything else, or for a move
/// that takes a list.
std::vector<Move> parseMoveNames(std::string_view text);

struct RouteRequest {
    Position size = 0;
    std::vector<Constraint> constraints;
    /// For each position, a number that identifies its card's label. A constraint can be satisfied
    /// by any card that has the same label as the card at its `from`.
    std::vector<Position> labels;
    /// Other ways in which the cards may lie at the end. Each has a position for every constraint,
    /// in place of its `to`, and no two are alike.
    std::vector<std::vector<Position>> otherEnds{};
    /// The moves that a route may use. Each is tried with every number that is valid for the deck.
    std::vector<Move> moves = usualRouteMoves();
    /// The most route steps to search. A route step is one move, or a run of up to eight equal
    /// perfect shuffles.
    unsigned steps = 6;
    std::size_t bytes = limits::routeBytes;
    double cardMoves = limits::routeCardMoves; ///< The most work at any one depth.
};

/// Returns a request to reach `target` with the usual moves. With `anyOrder`, the named cards may
/// fill the named positions in any order. Throws InputError if the deck lacks one of the cards.
RouteRequest requestRoute(const Deck& deck, const Target& target, bool anyOrder = false);

/// Returns a request to bring the cards with these labels to any of the positions in `hand`, which
/// must ascend. Without `anyOrder`, they keep the order of `labels`. Throws InputError if the deck
/// lacks a card, if the hand is too small, or if the cards could lie in over 20,000 ways.
RouteRequest requestHand(const Deck& deck, std::span<const std::string> labels,
                         std::span<const Position> hand, bool anyOrder);

struct RouteResult {
    /// The limit, if any, that stopped the search short of the requested depth.
    enum class Limit { none, memory, work };

    /// The route, if one was found. It has no moves if the cards are already in place.
    std::optional<std::vector<Move>> moves{};
    /// Every route of up to this many route steps was considered.
    unsigned steps = 0;
    Limit limit = Limit::none;

    /// Returns a message that says how deep the search went, and why it went no deeper.
    Message depth() const;
};

/// Receives the depth being searched, in route steps, and the fraction of that depth that is done.
using RouteProgress = std::function<void(unsigned steps, double part)>;

/// Finds the route with the fewest moves among all routes of up to RouteResult::steps route steps.
/// Once it has found a route and has searched four route steps deep, it looks deeper for a shorter
/// one only while that takes milliseconds. The search meets in the middle, and follows only the
/// cards that have a constraint. Throws InputError or Cancelled.
RouteResult findRoute(const RouteRequest& request, const std::stop_token& stop = {},
                      const RouteProgress& progress = {});

/// A move that a request lacks, and a route that it makes possible.
struct HelpfulMove {
    Move move;
    std::vector<Move> route;
};

/// Repeats a search that found nothing with each other move in turn, within the same limits, and
/// returns the first that gives a route. Throws as findRoute does.
std::optional<HelpfulMove> findHelpfulMove(const RouteRequest& request,
                                           const std::stop_token& stop = {},
                                           const RouteProgress& progress = {});

} // namespace faro
