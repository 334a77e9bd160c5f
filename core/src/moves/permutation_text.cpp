#include "moves/permutation_text.h"

#include "text/text.h"

#include <faro/limits.h>
#include <faro/message.h>
#include <faro/routine_edits.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>

namespace faro::detail {
namespace {

using Positions = std::vector<std::int64_t>;
using CycleList = std::vector<Positions>;

constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view separators = " \t\r\n,";

std::string_view after(std::string_view text, std::string_view skipped)
{
    return text.substr(std::min(text.find_first_not_of(skipped), text.size()));
}

bool startsWithDigit(std::string_view text)
{
    return !text.empty() && isDigit(static_cast<unsigned char>(text.front()));
}

void checkFromOne(std::int64_t position)
{
    if (position < 1)
        throw InputError(message("“permute” counts positions from 1, so there is no position %1.",
                                 std::to_string(position)));
}

/// `text` must start with a digit.
std::int64_t takePosition(std::string_view& text)
{
    std::int64_t position = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), position);
    const std::string_view digits = text.substr(0, static_cast<std::size_t>(end - text.data()));
    if (error != std::errc() || std::cmp_greater(position, limits::heldDeck))
        throw InputError(message("Position %1 is past the limit of %2 card(s).", quote(digits),
                                 limits::heldDeck));
    checkFromOne(position);
    text.remove_prefix(digits.size());
    return position;
}

/// Brackets that hold anything but numbers, as in "(4 out)", are a group of moves.
bool startsWithNumbersIn(std::string_view text, char opener, char closer)
{
    return text.starts_with(opener)
           && after(text.substr(1), " \t\r\n,0123456789").starts_with(closer)
           && startsWithDigit(after(text.substr(1), separators));
}

std::optional<Positions> takeBracketed(std::string_view& text, char opener, char closer)
{
    if (!startsWithNumbersIn(text, opener, closer))
        return {};
    Positions positions;
    for (text = after(text.substr(1), separators); text.front() != closer;
         text = after(text, separators))
        positions.push_back(takePosition(text));
    text.remove_prefix(1);
    return positions;
}

/// The list goes on after a comma, unless the next number counts a move, as in "2 1, 4 out".
Positions takeList(std::string_view& text)
{
    Positions order;
    for (;;) {
        std::string_view rest = after(text, " \t");
        if (!order.empty() && rest.starts_with(',')) {
            rest = after(rest.substr(1), " \t");
            const std::string_view next = after(after(rest, "0123456789"), " \t");
            if (!next.empty() && (isLetter(next.front()) || next.find_first_of("([{-") == 0))
                return order;
        }
        if (!startsWithDigit(rest))
            return order;
        order.push_back(takePosition(rest));
        text = rest;
    }
}

[[noreturn]] void refuseRepeat(std::int64_t position)
{
    throw InputError(message("“permute” names position %1 twice.", std::to_string(position)));
}

/// The cycles may be one to a line, as `faro cycles` prints them.
CycleList takeCycles(std::string_view& text)
{
    CycleList cycles;
    for (std::string_view rest = after(text, spaces); auto cycle = takeBracketed(rest, '(', ')');
         rest = after(text, spaces)) {
        cycles.push_back(std::move(*cycle));
        text = rest;
    }
    return cycles;
}

/// Books write "(12)(34)" for two swaps, but it is also two cards that stay where they are.
bool readsTwoWays(const CycleList& cycles)
{
    bool hasTwoDigits = false;
    bool countsFromOne = true;
    for (std::int64_t count = 0; const Positions& cycle : cycles) {
        if (cycle.size() > 1)
            return false;
        hasTwoDigits = hasTwoDigits || cycle.front() > 9;
        countsFromOne = countsFromOne && cycle.front() == ++count;
    }
    return hasTwoDigits && !countsFromOne;
}

/// Writes a routine with one move for each cycle that moves a card, and quotes it.
std::string oneByOne(const CycleList& cycles)
{
    std::string routine;
    for (const Positions& cycle : cycles) {
        if (cycle.size() == 1)
            continue;
        routine += routine.empty() ? "permute (" : ", permute (";
        for (const std::int64_t position : cycle)
            (routine += std::to_string(position)) += ' ';
        routine.back() = ')';
    }
    constexpr std::size_t longestInFull = 200;
    return routine.size() > longestInFull ? quote(routine) : "“" + routine + "”";
}

[[noreturn]] void refuseProduct(const CycleList& cycles, std::int64_t shared)
{
    throw InputError(message("These cycles share position %1, and books multiply cycles in either "
                             "order. Write %2 to go from the left, or %3 to go from the right.",
                             std::to_string(shared), oneByOne(cycles),
                             oneByOne({cycles.rbegin(), cycles.rend()})));
}

Positions orderOf(const CycleList& cycles)
{
    Positions order;
    std::vector<const Positions*> owners;
    for (const Positions& cycle : cycles) {
        for (const std::int64_t last = std::ranges::max(cycle); std::ssize(order) < last;)
            order.push_back(std::ssize(order) + 1);
        owners.resize(order.size());
        for (std::int64_t from = cycle.back(); const std::int64_t to : cycle) {
            const auto place = static_cast<std::size_t>(to - 1);
            if (const Positions* owner = std::exchange(owners[place], &cycle)) {
                if (owner == &cycle || owner->size() == 1 || cycle.size() == 1)
                    refuseRepeat(to);
                refuseProduct(cycles, to);
            }
            order[place] = std::exchange(from, to);
        }
    }
    return order;
}

} // namespace

bool startsWithCycles(std::string_view text)
{
    // A lone "(4)", as in "out (4)", was meant as a number, and would pass for a move of no card.
    return startsWithNumbersIn(text, '(', ')')
           && (text[2] != ')' || startsWithNumbersIn(after(text.substr(3), spaces), '(', ')'));
}

std::vector<std::int64_t> takeOrder(std::string_view& text)
{
    std::string_view rest = after(text, " \t");
    if (auto list = takeBracketed(rest, '[', ']')) {
        text = rest;
        return std::move(*list);
    }
    const CycleList cycles = takeCycles(text);
    if (readsTwoWays(cycles))
        throw InputError(message("%1 reads two ways. Put spaces between the positions of a cycle, "
                                 "as in “(1 2)(3 4)”.",
                                 quote(upTo(after(rest, spaces), text))));
    return cycles.empty() ? takeList(text) : orderOf(cycles);
}

void checkIsOrder(std::span<const std::int64_t> order)
{
    if (order.empty())
        throw InputError(message("“permute” needs an order, as in “permute 3 1 2”, or cycles, as "
                                 "in “permute (1 2 3)”."));
    std::vector<bool> isNamed(order.size());
    for (const std::int64_t position : order) {
        checkFromOne(position);
        if (position > std::ssize(order))
            continue;
        if (isNamed[static_cast<std::size_t>(position - 1)])
            refuseRepeat(position);
        isNamed[static_cast<std::size_t>(position - 1)] = true;
    }
    if (const auto gap = std::ranges::find(std::as_const(isNamed), false); gap != isNamed.cend())
        throw InputError(message("“permute” names position %1, but leaves out position %2.",
                                 std::to_string(std::ranges::max(order)),
                                 std::to_string(gap - isNamed.cbegin() + 1)));
}

std::string orderText(std::span<const std::int64_t> order)
{
    std::string list;
    std::vector<std::size_t> destinations(order.size());
    for (std::size_t place = 0; place < order.size(); ++place) {
        (list += place == 0 ? "" : " ") += std::to_string(order[place]);
        destinations[static_cast<std::size_t>(order[place] - 1)] = place;
    }
    // The last position is written even if its card stays, so that the text reads back as this
    // move.
    std::string cycles;
    std::vector<bool> isWritten(order.size());
    for (std::size_t first = 0; first < order.size(); ++first) {
        if (isWritten[first] || (destinations[first] == first && first + 1 < order.size()))
            continue;
        for (std::size_t place = first; !isWritten[place]; place = destinations[place]) {
            (cycles += place == first ? '(' : ' ') += std::to_string(place + 1);
            isWritten[place] = true;
        }
        cycles += ')';
    }
    // An order that moves nothing would be one number in brackets, which reads two ways.
    return cycles.size() < list.size() && !std::ranges::is_sorted(order) ? cycles : list;
}

} // namespace faro::detail

std::string faro::withCyclesSettled(std::string_view text)
{
    std::string settled;
    while (!text.empty()) {
        const std::string_view start = text;
        const detail::CycleList cycles =
            text.starts_with('(') ? detail::takeCycles(text) : detail::CycleList();
        if (detail::readsTwoWays(cycles)) {
            for (const std::int64_t position : detail::orderOf(cycles))
                ((settled += '(') += std::to_string(position)) += ')';
            continue;
        }
        if (start.starts_with('#'))
            detail::takeLine(text);
        else if (cycles.empty())
            text.remove_prefix(1);
        settled += detail::upTo(start, text);
    }
    return settled;
}
