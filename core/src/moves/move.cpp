#include "moves/move_table.h"
#include "text/text.h"

#include <faro/move.h>

#include <algorithm>

namespace faro {

using detail::Takes;

Move::Move(std::string_view name, std::optional<std::int64_t> number) : m_number(number)
{
    const auto table = detail::moveTable();
    const auto row = std::ranges::find(table, name, &detail::MoveRow::name);
    if (row == table.end())
        throw InputError(message("%1 is not a move.", detail::quote(name)));
    m_row = &*row;
    if (number && row->takes == Takes::nothing)
        throw InputError(
            message("“%1” takes no number. Did you mean “%1*%2”?", name, std::to_string(*number)));
    if (!number && row->takes != Takes::nothing && row->takes != Takes::cardsOrAll)
        throw InputError(message("“%1” needs a number, as in “%1 3”.", name));
    const std::int64_t least = row->takes == Takes::piles ? 1 : 0;
    if (number && *number < least && row->takes != Takes::cardsEitherEnd)
        throw InputError(
            message("“%1” needs a number of at least %2.", toString(*this), std::to_string(least)));
}

std::vector<Move> Move::all()
{
    std::vector<Move> moves;
    for (const detail::MoveRow& row : detail::moveTable()) {
        const bool bare = row.takes == Takes::nothing || row.takes == Takes::cardsOrAll;
        moves.emplace_back(row.name, bare ? std::nullopt : std::optional<std::int64_t>(2));
    }
    return moves;
}

std::string_view Move::name() const
{
    return m_row->name;
}

std::optional<Message> Move::numberTitle() const
{
    return m_row->takes == Takes::nothing ? std::nullopt : std::optional(m_row->numberTitle);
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
    return message(m_row->caption.pattern, std::to_string(m_number.value_or(0)));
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
    return m_row->modulus != nullptr;
}

void Move::check(DeckSize size) const
{
    if (!m_number)
        return;
    const auto bits = static_cast<DeckSize>(*m_number);
    if ((*m_number < 0 ? 0 - bits : bits) > size)
        throw InputError(
            message("“%1” needs more cards than the deck’s %2.", toString(*this), size));
}

Position Move::amount(Position size) const
{
    check(size);
    const std::int64_t number = m_number.value_or(size);
    return static_cast<Position>(number < 0 ? number + size : number);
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
    return m_row->modulus ? std::optional(m_row->modulus(size)) : std::nullopt;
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
    return std::string(move.name()) + (move.number() ? ' ' + std::to_string(*move.number()) : "");
}

} // namespace faro
