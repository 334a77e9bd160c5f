#include "stage/cards_above.h"

#include "display_text.h"

namespace faro::ui {
namespace {

bool isInShuffle(const Routine& routine)
{
    return routine.isOnePerfectShuffle() && routine.moves().front().perfect()->lead == Lead::bottom;
}

} // namespace

CardsAbove::CardsAbove(const Frame& frame, bool mayCountItself)
    : m_frame(frame), m_numerals(frame),
      m_countsItself(mayCountItself && isInShuffle(frame.routine()))
{
}

Count CardsAbove::at(const Count& step) const
{
    return toCount(m_frame.run.orderAt(step).positionOf(*m_frame.view.followed))
           + (m_countsItself ? 1 : 0);
}

std::optional<Doubling> CardsAbove::ruleAfter(const Count& step) const
{
    return doublingOf(m_frame.deck().size(), Routine({m_frame.run.moveAfter(step)}));
}

std::optional<Doubling::Sum> CardsAbove::sumAfter(const Count& step) const
{
    const int own = m_countsItself ? 1 : 0;
    const auto rule = ruleAfter(step);
    return rule ? std::optional(rule->sumFrom(toWord(at(step) - own), own)) : std::nullopt;
}

QString CardsAbove::sumText(const Count& step) const
{
    const auto rule = ruleAfter(step);
    if (!rule) {
        const Index from = toWord(at(step));
        return m_numerals.place(toCount(from)) + " → "
               + m_numerals.place(toCount(m_frame.run.transitionAfter(step).destination(from)));
    }
    const Doubling::Sum sum = *sumAfter(step);
    // The multiplier and the number of piles above are decimal even among binary numbers.
    const QString multiplier = numberText(rule->multiplier);
    const auto term = [this](const char* sign, const Count& times, const Count& amount) {
        if (times * amount == 0)
            return QString();
        return sign + (times > 1 ? numberText(times) + " × " : QString())
               + m_numerals.number(amount);
    };
    const Count modulus = toCount(rule->modulus);
    if (!rule->isInverse)
        return m_numerals.place(sum.single) + " × " + multiplier + term(" + ", 1, sum.offset)
               + term(" − ", sum.wraps, modulus) + " = " + m_numerals.place(sum.wrapped);
    const QString added = term(" + ", sum.wraps, modulus) + term(" − ", 1, sum.offset);
    const QString top = m_numerals.place(sum.wrapped) + added;
    return (added.isEmpty() ? top : '(' + top + ')') + " ÷ " + multiplier + " = "
           + m_numerals.place(sum.single);
}

QString CardsAbove::name() const
{
    return (m_countsItself ? Tr::tr("Cards down to card %1") : Tr::tr("Cards above card %1"))
        .arg(m_frame.cardText(*m_frame.view.followed).left(24));
}

std::optional<Count> summedStep(const MoveProgress& progress)
{
    if (progress.phase)
        return progress.step;
    return progress.step > 0 ? std::optional(Count(progress.step - 1)) : std::nullopt;
}

} // namespace faro::ui
