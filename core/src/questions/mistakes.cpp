#include "questions/mistakes.h"

#include <faro/move_kind.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>
#include <utility>

namespace faro::detail {

namespace {

using enum Fault::Kind;

constexpr std::int64_t mostCardsOff = 3;

Message subjectOf(std::span<const Move> moves, std::size_t index)
{
    const std::array faros{message("The first faro"),   message("The second faro"),
                           message("The third faro"),   message("The fourth faro"),
                           message("The fifth faro"),   message("The sixth faro"),
                           message("The seventh faro"), message("The eighth faro"),
                           message("The ninth faro"),   message("The tenth faro")};
    if (!moves[index].isPerfect())
        return message("Move %1 (%2)", index + 1, toString(moves[index]));
    const auto before =
        static_cast<std::size_t>(std::ranges::count_if(moves.first(index), &Move::isPerfect));
    return before < faros.size() ? faros[before] : message("Faro number %1", before + 1);
}

/// Another move, undone or made on a packet as `like` is. Empty unless it suits the deck.
std::optional<Move> madeLike(const Move& like, MoveKind kind, const Move::Numbers& numbers,
                             Position size, bool undone = false)
{
    Move move = Move::withNumbers(nameOf(kind), numbers);
    if (!move.suits(static_cast<DeckSize>(like.topCards().value_or(size))))
        return {};
    move = like.isInverse() != undone ? move.inverse() : move;
    return like.topCards() ? move.onTop(*like.topCards()) : move;
}

/// With `in` for `out`, or the other way. Empty for a move that is neither.
std::optional<Move> otherWay(const Move& move, Position size)
{
    using enum MoveKind;
    constexpr std::array pairs{out, in, antiOut, antiIn, weaveOut, weaveIn};
    const auto index =
        static_cast<std::size_t>(std::ranges::find(pairs, kindOf(move)) - pairs.begin());
    return index < pairs.size() ? madeLike(move, pairs[index ^ 1], move.numbers(), size)
                                : std::nullopt;
}

bool leadsWithTop(const Move& move)
{
    return isOneOf(move, {MoveKind::out, MoveKind::antiOut, MoveKind::weaveOut});
}

/// Each way to take the wrong number of cards, with that number and the right one.
void addMiscuts(const Move& move, Position size, const std::vector<Fault>& earlier,
                std::vector<Mistake>& mistakes)
{
    using enum MoveKind;
    const bool isFaro = move.group() == MoveGroup::perfect && !move.number();
    const bool isCut = isFaro || isOneOf(move, {cut, weave, weaveOut, weaveIn, weaveBottom});
    if (!isCut && (!move.number() || !isOneOf(move, {reverse, run})))
        return;
    const std::int64_t meant = isFaro ? static_cast<std::int64_t>(move.cut(size)) : *move.number();
    const MoveKind uneven = leadsWithTop(move) ? weaveOut : weaveIn;
    for (std::int64_t cards = meant - mostCardsOff; cards <= meant + mostCardsOff; ++cards) {
        if (cards == meant || (meant < 0 ? cards >= 0 : cards <= 0))
            continue;
        const auto made = madeLike(move, isFaro ? uneven : kindOf(move), {cards, move.numbers()[1]},
                                   size, isOneOf(move, {antiOut, antiIn}));
        if (!made)
            continue;
        mistakes.push_back({{*made}, earlier});
        mistakes.back().faults.push_back(
            {isCut ? miscut : miscounted, std::abs(cards), std::abs(meant)});
    }
}

void addStuckCards(const Move& move, Position size, std::vector<Mistake>& mistakes)
{
    using enum MoveKind;
    if (move.isInverse() || !isOneOf(move, {out, in}))
        return;
    for (Position upper = 1; upper < size; ++upper) {
        if (const auto made =
                madeLike(move, leadsWithTop(move) ? stuckOut : stuckIn, {upper}, size))
            mistakes.push_back({{*made}, {{stuck, upper, upper + 1}}});
    }
}

bool canClump(const Move& move)
{
    using enum MoveKind;
    return !move.isInverse() && isOneOf(move, {out, in, weaveOut, weaveIn});
}

/// Two cards that fall together from each half exchange two neighbours in the woven part.
void addClumps(const Move& move, Position size, std::vector<Mistake>& mistakes)
{
    const DeckSize cards = move.reach(size);
    const DeckSize woven =
        std::min(cards, 2 * std::min(move.cut(size), cards - move.cut(size)) + 1);
    for (Position upper = 1; upper < woven; ++upper) {
        mistakes.push_back(
            {{move, Move::withNumbers("swap", {upper, upper + 1})}, {{clump, upper, upper + 1}}});
    }
}

/// Returns how many of a move's two neighbours are equal to it.
int equalNeighbours(std::span<const Move> moves, std::size_t index)
{
    return (index > 0 && moves[index - 1] == moves[index] ? 1 : 0)
           + (index + 1 < moves.size() && moves[index + 1] == moves[index] ? 1 : 0);
}

/// Returns the patterns of a fault as a fact and as a guess. %1 is the move, and %2 and %3 are the
/// fault's numbers.
std::pair<Message, Message> patternsOf(Fault::Kind kind, bool endsWithFaro)
{
    switch (kind) {
    case miscut:
        return {message("%1 was cut at %2, not %3."),
                message("%1 may have been cut at %2, not %3.")};
    case miscounted:
        return {message("%1 took %2 card(s), not %3."),
                message("%1 may have taken %2 card(s), not %3.")};
    case wovenIn:
        return {message("%1 was woven in, not out."),
                message("%1 may have been woven in, not out.")};
    case wovenOut:
        return {message("%1 was woven out, not in."),
                message("%1 may have been woven out, not in.")};
    case stuck:
        return {message("%1 had the cards at %2 and %3 stuck together."),
                message("%1 may have had the cards at %2 and %3 stuck together.")};
    case clump:
        return {message("%1 had a clump, which exchanged the cards at %2 and %3."),
                message("%1 may have had a clump, exchanging the cards at %2 and %3.")};
    case leftOut:
        return {message("%1 was left out."), message("%1 may have been left out.")};
    case twice:
        return {message("%1 was made twice."), message("%1 may have been made twice.")};
    case atEnd:
        break;
    }
    if (endsWithFaro)
        return {message("The cards at %2 and %3 changed places in the last faro, or after it."),
                message("The cards at %2 and %3 may have changed places in the last faro, or "
                        "after it.")};
    return {message("The cards at %2 and %3 changed places at the end."),
            message("The cards at %2 and %3 may have changed places at the end.")};
}

} // namespace

std::vector<Mistake> mistakesAt(std::span<const Move> moves, std::size_t index, Position size)
{
    std::vector<Mistake> mistakes;
    if (index >= moves.size()) {
        for (Position upper = 1; upper < size; ++upper) {
            mistakes.push_back(
                {{Move::withNumbers("swap", {upper, upper + 1})}, {{atEnd, upper, upper + 1}}});
        }
        return mistakes;
    }

    const Move& move = moves[index];
    addMiscuts(move, size, {}, mistakes);
    if (const auto other = otherWay(move, size)) {
        const Fault fault{leadsWithTop(move) ? wovenIn : wovenOut};
        mistakes.push_back({{*other}, {fault}});
        addMiscuts(*other, size, {fault}, mistakes);
    }
    addStuckCards(move, size, mistakes);
    // Nothing tells a clump in the last move from an exchange at the end.
    if (canClump(move) && index + 1 < moves.size())
        addClumps(move, size, mistakes);
    // In a run of equal moves, it makes no difference which was dropped or doubled. Its two ends
    // are enough, so that another slip in the run can come before or after.
    if (equalNeighbours(moves, index) < 2) {
        mistakes.push_back({{}, {{leftOut}}});
        mistakes.push_back({{move, move}, {{twice}}});
    }
    return mistakes;
}

Slip slipOf(const Fault& fault, std::span<const Move> moves, std::size_t index)
{
    Message subject;
    if ((fault.kind == leftOut || fault.kind == twice) && equalNeighbours(moves, index) > 0)
        subject = message("One “%1” of its run", toString(moves[index]));
    else if (fault.kind != atEnd)
        subject = subjectOf(moves, index);
    auto [fact, guess] = patternsOf(fault.kind, canClump(moves.back()));
    fact.arguments = {subject, toArgument(std::to_string(fault.first)),
                      toArgument(std::to_string(fault.second))};
    guess.arguments = fact.arguments;
    return {0, std::move(fact), std::move(guess)};
}

} // namespace faro::detail
