#include "move_table.h"
#include "text.h"

#include <faro/move.h>

#include <algorithm>

namespace faro {

Move::Move(std::string_view name)
{
    const auto table = detail::moveTable();
    const auto row = std::ranges::find(table, name, &detail::MoveRow::name);
    if (row == table.end())
        throw InputError(message("%1 is not a move. Try “out” or “in”.", detail::quote(name)));
    m_row = &*row;
}

std::vector<Move> Move::all()
{
    std::vector<Move> moves;
    for (const detail::MoveRow& row : detail::moveTable())
        moves.emplace_back(row.name);
    return moves;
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
    return m_row->caption;
}

Position Move::cut(Position size) const
{
    return m_row->cut(size);
}

std::optional<std::uint64_t> Move::modulus(DeckSize size) const
{
    return m_row->modulus ? std::optional(m_row->modulus(size)) : std::nullopt;
}

void Move::apply(std::span<const Card> from, std::span<Card> to) const
{
    if (from.size() != to.size())
        throw InputError(message("The decks differ: %1 cards and %2.", from.size(), to.size()));
    m_row->apply(from, to);
}

Permutation Move::permutation(Position size) const
{
    std::vector<Position> sources(size);
    apply(Permutation::identity(size).sources(), sources);
    return Permutation(std::move(sources));
}

} // namespace faro
