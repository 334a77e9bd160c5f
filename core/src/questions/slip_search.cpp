#include "questions/slip_search.h"

#include "questions/mistakes.h"

#include <faro/message.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <string>

namespace faro {

namespace {

using detail::Mistake;
using Faces = std::vector<Card>; ///< A number for each card's label, so that equal ones are alike.

constexpr Card unseenFace = 0;

/// A mistake, by its move's index and its own among that move's.
struct MistakeAt {
    std::uint32_t move = 0;
    std::uint32_t index = 0;

    auto operator<=>(const MistakeAt&) const = default;
};

/// Each mistake is carried back to the start, as a rearrangement made before a faultless routine.
/// Two explain the order where the first, made on the deck, meets the second, undone on what was
/// seen. These are the hashes of those two orders.
struct Trace {
    MistakeAt mistake;
    std::size_t slips = 1;
    std::uint64_t made = 0;
    std::uint64_t undone = 0;
    /// The rearrangement itself, which is kept only where the hashes leave out a card that was
    /// seen.
    std::vector<Position> sources{};
};

std::uint64_t hashOf(const Faces& faces, const Permutation& order)
{
    std::uint64_t hash = 0;
    for (const Position source : order.sources()) {
        hash = (hash + faces[source] + 1) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 29;
    }
    return hash;
}

Faces facesOf(const Target& labels, std::map<std::string, Card>& numbers)
{
    Faces faces(labels.size());
    for (Card card = 0; card < faces.size(); ++card)
        faces[card] = numbers.emplace(labels[card], numbers.size()).first->second;
    return faces;
}

class Inquiry {
public:
    Inquiry(const Deck& deck, const Routine& routine, const Target& saw,
            const std::stop_token& stop)
        : m_moves(routine.moves()), m_size(heldSize(deck.size())), m_stop(stop)
    {
        std::map<std::string, Card> numbers{{"", unseenFace}};
        m_start = facesOf(targetOf(deck), numbers);
        m_seen = facesOf(saw, numbers);
        m_seen.resize(m_size, unseenFace);
        const Permutation back = routine.permutation(m_size, stop).inverse();
        for (const Position source : back.sources())
            m_seenAtStart.push_back(m_seen[source]);
        chooseHashedFaces();

        Permutation before = Permutation::identity(m_size);
        for (std::uint32_t move = 0; move <= m_moves.size(); ++move) {
            const Permutation after =
                move < m_moves.size() ? before.then(m_moves[move].permutation(m_size)) : before;
            trace(move, before, after.inverse());
            before = after;
        }
    }

    std::vector<Explanation> explanations(std::size_t mostSlips)
    {
        const std::uint64_t goal = hashOf(m_hashedSeen, Permutation::identity(m_size));
        for (const std::size_t slips : {1U, 2U}) {
            for (const Trace& trace : m_traces) {
                if (trace.slips == slips && trace.made == goal && fits(trace))
                    consider({trace.mistake});
            }
            if (slips == 1 && (mostSlips == 1 || !m_found.empty()))
                return m_found;
        }
        pairUp();
        return m_found;
    }

private:
    /// Two orders can be compared by their hashes only in the labels of which every card was seen.
    /// All the other cards are hashed alike.
    void chooseHashedFaces()
    {
        std::map<Card, int> unseen;
        for (Position position = 0; position < m_size; ++position) {
            ++unseen[m_start[position]];
            --unseen[m_seen[position]];
        }
        const auto isLeftOut = [&unseen](Card face) { return unseen[face] > 0; };
        m_hashedStart = m_start;
        m_hashedSeen = m_seenAtStart;
        std::ranges::replace_if(m_hashedStart, isLeftOut, unseenFace);
        std::ranges::replace_if(m_hashedSeen, isLeftOut, unseenFace);
        m_keepsSources = m_hashedSeen != m_seenAtStart;
        if (const std::uint64_t mistakes = (m_moves.size() + 1) * m_size;
            m_keepsSources && mistakes * mistakes > limits::cardMoves)
            throw InputError(message("Too much work: where cards share a label, so many moves "
                                     "need the whole order."));
    }

    /// These two check the cards that the hashes leave out.
    bool fits(const Trace& only) const
    {
        return !m_keepsSources || allAgree(only.sources, m_seenAtStart);
    }

    bool fitTogether(const Trace& first, const Trace& second) const
    {
        for (Position position = 0; position < second.sources.size(); ++position) {
            if (!agrees(first.sources[second.sources[position]], m_seenAtStart[position]))
                return false;
        }
        return true;
    }

    bool agrees(Card card, Card seen) const { return seen == unseenFace || seen == m_start[card]; }

    bool allAgree(std::span<const Card> cards, const Faces& seen) const
    {
        return std::ranges::equal(cards, seen,
                                  [this](Card card, Card face) { return agrees(card, face); });
    }

    void trace(std::uint32_t move, const Permutation& before, const Permutation& back)
    {
        for (std::uint32_t index = 0;
             const Mistake& mistake : detail::mistakesAt(m_moves, move, m_size)) {
            throwIfCancelled(m_stop);
            Permutation error = before;
            for (const Move& made : mistake.made)
                error = error.then(made.permutation(m_size));
            error = error.then(back);
            m_traces.push_back({{move, index++},
                                mistake.faults.size(),
                                hashOf(m_hashedStart, error),
                                hashOf(m_hashedSeen, error.inverse())});
            if (m_keepsSources)
                m_traces.back().sources.assign(error.sources().begin(), error.sources().end());
        }
    }

    void pairUp()
    {
        std::erase_if(m_traces, [](const Trace& trace) { return trace.slips > 1; });
        std::vector<Trace> seconds = m_traces;
        std::ranges::stable_sort(seconds, {}, &Trace::undone);
        for (const Trace& first : m_traces) {
            throwIfCancelled(m_stop);
            for (const Trace& second :
                 std::ranges::equal_range(seconds, first.made, {}, &Trace::undone)) {
                if (m_found.size() == detail::mostFound)
                    return;
                // Of two exchanges at the end, the order matters only if they share a card.
                const bool bothAtTheEnd =
                    first.mistake.move == m_moves.size() && second.mistake.move == m_moves.size();
                const bool areInOrder =
                    first.mistake.move < second.mistake.move
                    || (bothAtTheEnd && first.mistake.index <= second.mistake.index + 1);
                if (areInOrder && fitTogether(first, second))
                    consider({first.mistake, second.mistake});
            }
        }
    }

    /// Equal hashes are no proof, so the routine is made in full.
    void consider(const std::vector<MistakeAt>& mistakes)
    {
        if (m_found.size() == detail::mostFound)
            return;
        std::vector<Move> moves;
        std::vector<Slip> slips;
        auto next = m_moves.begin();
        for (const MistakeAt& at : mistakes) {
            moves.insert(moves.end(), next, m_moves.begin() + at.move);
            next = m_moves.begin() + at.move + (at.move < m_moves.size() ? 1 : 0);
            const Mistake mistake = detail::mistakesAt(m_moves, at.move, m_size)[at.index];
            for (const detail::Fault& fault : mistake.faults) {
                slips.push_back(detail::slipOf(fault, m_moves, at.move));
                slips.back().move = moves.size();
            }
            moves.insert(moves.end(), mistake.made.begin(), mistake.made.end());
        }
        moves.insert(moves.end(), next, m_moves.end());
        const Routine routine(moves.empty() ? std::vector{Move("cut", 0)} : moves);
        if (m_texts.insert(routine.text()).second
            && allAgree(routine.permutation(m_size, m_stop).sources(), m_seen))
            m_found.push_back({routine, slips, m_moves.size()});
    }

    std::span<const Move> m_moves;
    Position m_size;
    std::stop_token m_stop;
    Faces m_start;
    Faces m_seen;
    Faces m_seenAtStart; ///< What was seen, with the routine undone.
    Faces m_hashedStart;
    Faces m_hashedSeen;
    bool m_keepsSources = false;
    std::vector<Trace> m_traces;
    std::set<std::string> m_texts;
    std::vector<Explanation> m_found;
};

} // namespace

std::vector<Explanation> detail::explain(const Deck& deck, const Routine& routine,
                                         const Target& saw, std::size_t mostSlips,
                                         const std::stop_token& stop)
{
    const Deck meant = deck.rearranged(routine.permutation(deck.size(), stop).sources());
    const std::size_t moves = routine.moves().size();
    if (searchWork(deck, moves) > limits::cardMoves || moves + 2 > limits::routineMoves)
        throw InputError(message("Too much work: moves × cards × cards is past the limit of %1, or "
                                 "a slip would make too many moves.",
                                 limits::cardMoves));
    if (misplacedAmong(saw, meant).empty())
        return {{firstMovesOf(routine, routine.length()), {}, moves}};
    if (mostSlips == 0)
        return {};
    return Inquiry(deck, routine, saw, stop).explanations(mostSlips);
}

} // namespace faro
