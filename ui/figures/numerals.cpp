#include "numerals.h"

#include "display_text.h"

#include <bit>

namespace faro::ui {

Numerals::Numerals(const Frame& frame)
{
    constexpr int mostBits = 20;
    const int bits = std::countr_zero(frame.deck().size());
    if (frame.numbering().binary && bits <= mostBits)
        m_bits = bits;
}

QString Numerals::number(const Count& value) const
{
    return areBinary() ? QString::fromStdString(value.get_str(2)) : numberText(value);
}

QString Numerals::place(const Count& value) const
{
    return number(value).rightJustified(m_bits, '0');
}

} // namespace faro::ui
