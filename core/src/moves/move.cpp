#include "moves/move_table.h"
#include "text/text.h"

#include <faro/move.h>

#include <algorithm>

namespace faro {

namespace {

void checkGiven(const Move& move, const Parameter& parameter, std::optional<std::int64_t> number)
{
    if (!number && !parameter.ifAbsent) {
        if (move.parameters().size() == 1)
            throw InputError(message("“%1” needs a number, as in “%1 3”.", move.name()));
        throw InputError(message("“%1” lacks a number. Write “%2”.", move.name(), usageOf(move)));
    }
    const std::int64_t least = parameter.range == Parameter::Range::fromOne ? 1 : 0;
    if (number && *number < least && parameter.range != Parameter::Range::eitherEnd)
        throw InputError(
            message("“%1” needs a number of at least %2.", toString(move), std::to_string(least)));
}

/// A parameter as it follows the move's name, or the parameter before it.
std::string written(const Parameter& parameter, std::string_view number)
{
    const std::string keyword(parameter.keyword);
    return (keyword.empty() ? " " : ' ' + keyword + ' ') + std::string(number);
}

} // namespace

Message titleOf(MoveGroup group)
{
    const std::array titles{message("Perfect shuffles"), message("Cuts and packets"),
                            message("Card by card"), message("Random shuffles")};
    return titles.at(static_cast<std::size_t>(group));
}

Move::Move(std::string_view name, std::optional<std::int64_t> number) : Move(Numbers{number}, name)
{
}

Move::Move(const Numbers& numbers, std::string_view name) : m_numbers(numbers)
{
    const auto table = detail::moveTable();
    const auto row = std::ranges::find(table, name, &detail::MoveRow::name);
    if (row == table.end())
        throw InputError(message("%1 is not a move.", detail::quote(name)));
    m_row = &*row;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (i < parameters().size())
            checkGiven(*this, parameters()[i], numbers[i]);
        else if (numbers[i] && i > 0)
            throw InputError(
                message("“%1” has too many numbers. Write “%2”.", name, usageOf(*this)));
        else if (numbers[i])
            throw InputError(message("“%1” takes no number. Did you mean “%1*%2”?", name,
                                     std::to_string(*numbers[i])));
    }
}

Move Move::withNumbers(std::string_view name, const Numbers& numbers)
{
    return {numbers, name};
}

std::vector<Move> Move::all()
{
    std::vector<Move> moves;
    for (const detail::MoveRow& row : detail::moveTable()) {
        Numbers numbers;
        std::ranges::transform(row.parameters, numbers.begin(), [](const Parameter& parameter) {
            return parameter.ifAbsent ? std::nullopt : std::optional(parameter.suggestion);
        });
        moves.push_back(withNumbers(row.name, numbers));
    }
    return moves;
}

std::span<const Parameter> Move::parameters() const
{
    return m_row->parameters;
}

std::string_view Move::name() const
{
    return m_row->name;
}

std::optional<Message> Move::numberTitle() const
{
    return parameters().empty() ? std::nullopt : std::optional(parameters().front().title);
}

Message Move::title() const
{
    return m_row->title;
}

Message Move::summary() const
{
    return m_row->summary;
}

Message Move::caption() const
{
    Message caption = m_row->caption;
    for (const auto& given : m_numbers)
        caption.arguments.push_back(std::to_string(given.value_or(0)));
    return caption;
}

MoveGroup Move::group() const
{
    return m_row->group;
}

Choreography Move::choreography() const
{
    return m_row->choreography;
}

Picking Move::picking() const
{
    return m_row->picking;
}

bool Move::isRandom() const
{
    return m_row->random != nullptr;
}

bool Move::isPerfect() const
{
    return perfect().has_value();
}

const std::optional<PerfectShuffle>& Move::perfect() const
{
    return m_row->perfect;
}

void Move::check(DeckSize size) const
{
    for (const auto& given : m_numbers) {
        const auto bits = static_cast<DeckSize>(given.value_or(0));
        if ((given.value_or(0) < 0 ? 0 - bits : bits) > size)
            throw InputError(
                message("“%1” needs more cards than the deck’s %2.", toString(*this), size));
    }
}

Position Move::amount(Position size) const
{
    check(size);
    const std::int64_t cards = number().value_or(size);
    return static_cast<Position>(cards < 0 ? cards + size : cards);
}

Position Move::cut(Position size) const
{
    return m_row->cut ? m_row->cut(size, amount(size)) : size - size / 2;
}

std::optional<Position> Move::checkPosition(Position size) const
{
    const Position top = cut(size);
    return m_row->hasCheckCard && top > 0 ? std::optional(top - 1) : std::nullopt;
}

std::optional<std::uint64_t> Move::modulus(DeckSize size) const
{
    if (!perfect())
        return {};
    return (perfect()->lead == Lead::top ? size - 1 : size) | 1;
}

void Move::apply(std::span<const Card> from, std::span<Card> to, const Picks& picks) const
{
    if (from.size() != to.size())
        throw InputError(message("The decks differ: %1 cards and %2.", from.size(), to.size()));
    if (!isRandom())
        m_row->fixed(from, to, amount(static_cast<Position>(from.size())));
    else if (picks)
        m_row->random(from, to, picks);
    else
        throw InputError(message("“%1” is random, and needs a source of picks.", name()));
}

Permutation Move::permutation(Position size, const Picks& picks) const
{
    std::vector<Position> sources(size);
    apply(Permutation::identity(size).sources(), sources, picks);
    return Permutation(std::move(sources));
}

std::string toString(const Move& move)
{
    std::string text(move.name());
    for (std::size_t i = 0; i < move.parameters().size(); ++i) {
        if (const auto& number = move.numbers().at(i))
            text += written(move.parameters()[i], std::to_string(*number));
    }
    return text;
}

std::string usageOf(const Move& move)
{
    std::string text(move.name());
    for (const Parameter& parameter : move.parameters()) {
        const std::string part = written(parameter, parameter.letter);
        text += parameter.ifAbsent ? " [" + part.substr(1) + ']' : part;
    }
    return text;
}

} // namespace faro
