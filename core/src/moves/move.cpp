#include "moves/move_table.h"
#include "text/text.h"

#include <faro/move.h>

#include <algorithm>
#include <functional>

namespace faro {

namespace {

void checkGiven(const Move& move, const Parameter& parameter, std::optional<std::int64_t> number)
{
    if (!number && !parameter.ifAbsent) {
        if (std::ranges::count_if(move.parameters(), std::not_fn(&Parameter::ifAbsent)) == 1)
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
    if (!keyword.empty() && !detail::isLetter(keyword.front()))
        return keyword + std::string(number);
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
        throw InputError(message("%1 is not a move.", quote(name)));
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

std::vector<Move> Move::catalogue()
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

std::vector<Move> Move::all()
{
    std::vector<Move> moves = catalogue();
    std::erase_if(moves, [](const Move& move) { return move.number().value_or(2) != 2; });
    return moves;
}

Move Move::inverse() const
{
    if (isRandom())
        throw InputError(message("“%1” is random, so nothing undoes it.", name()));
    Move undoing = *this;
    undoing.m_inverse = !m_inverse;
    return undoing;
}

Move Move::onTop(std::int64_t cards) const
{
    if (cards < 2)
        throw InputError(message("“top” needs at least 2 cards."));
    check(static_cast<DeckSize>(cards));
    Move partial = *this;
    partial.m_topCards = m_topCards.value_or(cards);
    return partial;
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
    const bool isShort = m_row->shortCaption && m_numbers[1].value_or(0) == 0;
    Message caption = isShort ? *m_row->shortCaption : m_row->caption;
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
    using enum Choreography;
    if (m_inverse && (m_row->choreography == weave || m_row->choreography == unweave))
        return m_row->choreography == weave ? unweave : weave;
    return m_row->choreography;
}

Choreography Move::shownAs() const
{
    return m_row->singles ? Choreography::oneByOne : choreography();
}

Position Move::turnCount(Position size) const
{
    if (m_row->swaps && !isRandom())
        return 1;
    const Position singles =
        m_row->singles ? m_row->singles(reach(size), amounts(size)) : reach(size);
    return singles + (singles < size && shownAs() == Choreography::oneByOne ? 1 : 0);
}

bool Move::hasPackets() const
{
    return shownAs() != Choreography::oneByOne && m_row->packetStart == nullptr;
}

bool Move::makesPiles() const
{
    return m_row->makesPiles;
}

bool Move::fillsFromTop() const
{
    return m_row->turns == detail::Turns::fillFromTop;
}

bool Move::showsCardsGoingUnder(DeckSize size) const
{
    constexpr DeckSize mostFollowed = 54;
    return m_row->dealtBeforeUnder && size <= mostFollowed;
}

bool Move::isMadeOfSwaps() const
{
    return m_row->swaps != nullptr;
}

bool Move::risesBySwaps() const
{
    return m_row->risesBySwaps;
}

Picking Move::picking() const
{
    return m_topCards ? Picking::none : m_row->picking;
}

bool Move::isRandom() const
{
    return m_row->random != nullptr;
}

bool Move::isEnumerated() const
{
    return m_row->isEnumerated;
}

bool Move::isPerfect() const
{
    return perfect().has_value();
}

std::optional<PerfectShuffle> Move::perfect() const
{
    if (!m_row->perfect || m_topCards)
        return {};
    return PerfectShuffle{m_row->perfect->lead, m_row->perfect->undone != m_inverse};
}

std::optional<Message> Move::objection(DeckSize size) const
{
    const auto isTooLarge = [size](std::optional<std::int64_t> number) {
        const auto bits = static_cast<DeckSize>(number.value_or(0));
        return (number.value_or(0) < 0 ? 0 - bits : bits) > size;
    };
    // A move on the top cards had its own numbers checked against that many.
    if (m_topCards ? isTooLarge(m_topCards) : std::ranges::any_of(m_numbers, isTooLarge))
        return message("“%1” needs more cards than the deck’s %2.", toString(*this), size);
    const auto reason =
        m_row->objection && !m_topCards ? m_row->objection(size, m_numbers) : std::nullopt;
    return reason
               ? std::optional(message("“%1” cannot be made: %2.", toString(*this), reason->text()))
               : std::nullopt;
}

void Move::check(DeckSize size) const
{
    if (const auto reason = objection(size))
        throw InputError(*reason);
}

bool Move::suits(DeckSize size) const
{
    return !objection(size);
}

Position Move::reach(Position size) const
{
    return static_cast<Position>(m_topCards.value_or(size));
}

detail::Amounts Move::amounts(Position size) const
{
    check(size);
    const auto later = [this](std::size_t i) {
        return m_numbers[i] ? std::optional(static_cast<Position>(*m_numbers[i])) : std::nullopt;
    };
    const std::int64_t cards = number().value_or(reach(size));
    return {static_cast<Position>(cards < 0 ? cards + reach(size) : cards), later(1), later(2)};
}

Position Move::cut(Position size) const
{
    const Position cards = reach(size);
    const Position top = m_row->cut ? m_row->cut(cards, amounts(size)) : cards - cards / 2;
    const bool cutsBack =
        m_inverse && shownAs() == Choreography::packet && m_row->packetStart == nullptr;
    return cutsBack ? cards - top : top;
}

std::optional<Position> Move::checkPosition(Position size) const
{
    const Position top = cut(size);
    const bool isSighted =
        (m_row->hasCheckCard || m_row->perfect) && choreography() != Choreography::unweave;
    return isSighted && top > 0 ? std::optional(top - 1) : std::nullopt;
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
    if (isRandom() && !picks)
        throw InputError(message("“%1” is random, and needs a source of picks.", name()));
    const auto size = static_cast<Position>(from.size());
    const detail::Amounts given = amounts(size);
    const Position cards = reach(size);
    std::ranges::copy(from.subspan(cards), to.subspan(cards).begin());
    if (isRandom()) {
        m_row->random(from.first(cards), to.first(cards), picks);
    } else if (!m_inverse) {
        m_row->fixed(from.first(cards), to.first(cards), given);
    } else {
        std::vector<Position> sources(cards);
        m_row->fixed(Permutation::identity(cards).sources(), sources, given);
        for (Position position = 0; position < cards; ++position)
            to[sources[position]] = from[position];
    }
}

Permutation Move::permutation(Position size, const Picks& picks) const
{
    std::vector<Position> sources(size);
    apply(Permutation::identity(size).sources(), sources, picks);
    return Permutation(std::move(sources));
}

std::string toString(const Move& move)
{
    std::string text = move.topCards() ? "top " + std::to_string(*move.topCards()) + ' ' : "";
    (text += move.isInverse() ? "inverse " : "") += move.name();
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
        std::string part = written(parameter, parameter.letter);
        text += parameter.ifAbsent ? part.insert(part.find_first_not_of(' '), 1, '[') + ']' : part;
    }
    return text;
}

} // namespace faro
