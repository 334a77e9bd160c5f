#include "moves/move_table.h"
#include "moves/permutation_text.h"
#include "text/text.h"

#include <faro/move.h>
#include <faro/number_theory.h>

#include <algorithm>
#include <functional>
#include <utility>

namespace faro {

namespace {

const detail::MoveRow& rowNamed(std::string_view name)
{
    const auto table = detail::moveTable();
    const auto row = std::ranges::find(table, name, &detail::MoveRow::name);
    if (row == table.end())
        throw InputError(message("%1 is not a move.", quote(name)));
    return *row;
}

void checkGiven(const Move& move, const Parameter& parameter, std::optional<std::int64_t> number)
{
    if (!number && !parameter.ifAbsent) {
        if (std::ranges::count_if(move.parameters(), std::not_fn(&Parameter::ifAbsent)) == 1)
            throw InputError(message("“%1” needs a number, as in “%1 3”.", move.name()));
        throw InputError(message("“%1” lacks a number. Write “%2”.", move.name(), usageOf(move)));
    }
    const std::int64_t least = parameter.range == Parameter::Range::fromZero ? 0 : 1;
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

MoveKind kindOf(const Move& move)
{
    return rowNamed(move.name()).kind;
}

std::string_view nameOf(MoveKind kind)
{
    return std::ranges::find(detail::moveTable(), kind, &detail::MoveRow::kind)->name;
}

Move::Move(std::string_view name, std::optional<std::int64_t> number)
    : Move(withNumbers(name, {number}))
{
}

Move Move::withNumbers(std::string_view name, const Numbers& numbers)
{
    Move move;
    move.m_row = &rowNamed(name);
    move.m_numbers = numbers;
    if (move.m_row->checkList)
        move.m_row->checkList({});
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (i < move.parameters().size())
            checkGiven(move, move.parameters()[i], numbers[i]);
        else if (numbers[i] && i > 0)
            throw InputError(
                message("“%1” has too many numbers. Write “%2”.", name, usageOf(move)));
        else if (numbers[i] && isOneOf(move, {MoveKind::out, MoveKind::in, MoveKind::riffle}))
            throw InputError(
                message("“%1 %2” reads two ways. Write “%1*%2” to repeat it, or “%1 %3 %2”.", name,
                        std::to_string(*numbers[i]), move.isRandom() ? "at" : "piles"));
        else if (numbers[i])
            throw InputError(message("“%1” takes no number. Did you mean “%1*%2”?", name,
                                     std::to_string(*numbers[i])));
    }
    return move;
}

Move Move::withList(std::string_view name, std::vector<std::int64_t> list)
{
    Move move;
    move.m_row = &rowNamed(name);
    if (!move.m_row->checkList)
        throw InputError(message("“%1” takes no list of numbers.", name));
    move.m_row->checkList(list);
    move.m_list = std::make_shared<const std::vector<std::int64_t>>(std::move(list));
    return move;
}

std::vector<Move> Move::catalogue()
{
    std::vector<Move> moves;
    for (const detail::MoveRow& row : detail::moveTable()) {
        if (row.checkList)
            continue;
        Numbers numbers;
        std::ranges::transform(row.parameters, numbers.begin(), [](const Parameter& parameter) {
            return parameter.ifAbsent ? std::nullopt : std::optional(parameter.suggestion);
        });
        moves.push_back(withNumbers(row.name, numbers));
    }
    return moves;
}

Move Move::adaptedTo(DeckSize size) const
{
    if (m_row->cut != detail::Cut::intoPiles || suits(size))
        return *this;
    // Two piles would only be the usual shuffle.
    const std::vector<PrimePower> factors = factorize(size);
    const auto odd =
        std::ranges::find_if(factors, [](const PrimePower& factor) { return factor.prime > 2; });
    const bool hasOdd = odd != factors.end() && odd->prime <= INT64_MAX;
    DeckSize piles = hasOdd ? odd->prime : 2;
    if (size % 4 == 0 && piles != 3)
        piles = 4;
    Move adapted = *this;
    adapted.m_numbers.front() = static_cast<std::int64_t>(piles);
    return adapted;
}

bool Move::operator==(const Move& other) const
{
    return m_row == other.m_row && m_numbers == other.m_numbers && m_topCards == other.m_topCards
           && m_inverse == other.m_inverse
           && (m_list == other.m_list || std::ranges::equal(list(), other.list()));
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
        caption.arguments.push_back(detail::toArgument(std::to_string(given.value_or(0))));
    return caption;
}

MoveGroup Move::group() const
{
    return m_row->group;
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
    return PerfectShuffle{m_row->perfect->lead, m_row->perfect->undone != m_inverse,
                          static_cast<DeckSize>(number().value_or(2))};
}

std::optional<Message> Move::objection(DeckSize size) const
{
    const auto isTooLarge = [size](std::optional<std::int64_t> number) {
        const auto bits = static_cast<DeckSize>(number.value_or(0));
        return (number.value_or(0) < 0 ? 0 - bits : bits) > size;
    };
    if (!m_topCards && list().size() > size)
        return message("“%1” names position %2, and the deck has %3 card(s).", name(),
                       list().size(), size);
    // A move on the top cards had its own numbers checked against that many.
    const bool isBounded =
        parameters().empty() || parameters()[0].range != Parameter::Range::pastTheEnd;
    if (m_topCards ? isTooLarge(m_topCards)
                   : isBounded && std::ranges::any_of(m_numbers, isTooLarge))
        return message("“%1” needs more cards than the deck’s %2.", toString(*this), size);
    const auto reason =
        m_row->objection && !m_topCards ? m_row->objection(size, m_numbers) : std::nullopt;
    return reason ? std::optional(message("“%1” cannot be made: %2.", toString(*this), *reason))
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

detail::Amounts Move::amounts(Position size) const
{
    check(size);
    const auto later = [this](std::size_t i) {
        return m_numbers[i] ? std::optional(static_cast<Position>(*m_numbers[i])) : std::nullopt;
    };
    const auto all = static_cast<std::int64_t>(reach(size));
    const std::int64_t cards = number().value_or(all);
    return {static_cast<Position>(cards < 0 ? cards + all : cards), later(1), later(2), list()};
}

DeckSize Move::cut(DeckSize size) const
{
    const DeckSize cards = reach(size);
    if (m_row->cut == detail::Cut::smallerHalf)
        return cards / 2;
    if (m_row->cut == detail::Cut::intoPiles)
        return cards / static_cast<DeckSize>(*number());
    if (m_row->cut != detail::Cut::atItsNumber)
        return cards - cards / 2;
    const DeckSize top = amounts(static_cast<Position>(size)).first;
    return m_inverse && !m_row->weaves ? cards - top : top;
}

std::optional<Position> Move::checkPosition(Position size) const
{
    const auto top = static_cast<Position>(cut(size));
    const bool isUnweave = m_row->weaves && m_inverse != (m_row->perfect && m_row->perfect->undone);
    return m_row->cut != detail::Cut::none && !isUnweave && top > 0 ? std::optional(top - 1)
                                                                    : std::nullopt;
}

std::optional<std::uint64_t> Move::modulus(DeckSize size) const
{
    if (!perfect())
        return {};
    if (m_row->cut == detail::Cut::intoPiles)
        return perfect()->lead == Lead::top ? size - 1 : size + 1;
    return (perfect()->lead == Lead::top ? size - 1 : size) | 1;
}

void Move::apply(std::span<const Card> from, std::span<Card> to, const Picks& picks) const
{
    if (from.size() != to.size())
        throw InputError(message("The decks differ: %1 card(s) and %2.", from.size(), to.size()));
    if (isRandom() && !picks)
        throw InputError(message("“%1” is random, and needs a source of picks.", name()));
    const auto size = static_cast<Position>(from.size());
    const detail::Amounts given = amounts(size);
    const auto cards = static_cast<Position>(reach(size));
    std::ranges::copy(from.subspan(cards), to.subspan(cards).begin());
    if (isRandom()) {
        m_row->random(from.first(cards), to.first(cards), given, picks);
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
    return move.list().empty() ? text : text + ' ' + detail::orderText(move.list());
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
