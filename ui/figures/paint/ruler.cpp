#include "paint/ruler.h"

#include "display_text.h"
#include "numerals.h"
#include "paint/axes.h"
#include "paint/text_painter.h"

#include <QPainter>

#include <bit>
#include <cmath>

namespace faro::ui {
namespace {

/// A long round number is shortened: "2 × 10¹⁷".
QString tickText(const Frame& frame, Index position)
{
    if (const Numerals numerals(frame); numerals.areBinary())
        return numerals.place(toCount(position));
    QString digits = QString::number(position + (frame.numbering().fromZero ? 0 : 1));
    const auto exponent = static_cast<std::uint64_t>(digits.size() - 1);
    while (digits.endsWith('0'))
        digits.chop(1);
    if (exponent < 9 || digits.size() > 3)
        return frame.positionText(position);
    if (digits.size() > 1)
        digits.insert(1, '.');
    return (digits == "1" ? "10" : digits + " × 10") + superscript(exponent);
}

} // namespace

void paintRuler(QPainter& painter, const Frame& frame, const Band& band, const QRectF& strip,
                Index first)
{
    constexpr double clearance = 7;
    const TextStyle style{11, frame.theme().mutedInk, Qt::AlignHCenter};
    const auto [begin, end] = band.slotsBetween(strip.left(), strip.right());
    std::vector<QRectF> taken;
    const auto mark = [&](Index index) {
        const QString text = tickText(frame, first + index);
        const double width = textWidth(painter, text, style);
        const double x = band.boxOf(index).center().x();
        const QRectF box(std::max(strip.left(), std::min(x - width / 2, strip.right() - width)),
                         strip.top(), width, strip.height());
        const auto crowds = [&](const QRectF& other) {
            return other.intersects(box.adjusted(-clearance, 0, clearance, 0));
        };
        if (x < strip.left() - 1 || x > strip.right() + 1 || std::ranges::any_of(taken, crowds))
            return;
        paintLine(painter, taken.emplace_back(box), text, style);
    };
    mark(0);
    mark(band.size - 1);

    const double widest =
        textWidth(painter, tickText(frame, first + band.size - 1), style) + clearance;
    const double perCard = band.pitch();
    const double step = perCard >= std::max(widest, 30.0)
                            ? 1
                            : tickInterval(std::max(widest * 1.5, 62.0) / perCard);
    if (step >= static_cast<double>(band.size)) // It may even be past what an Index holds.
        return;
    // In binary, the round numbers are the multiples of a power of two.
    const auto every = Numerals(frame).areBinary() ? std::bit_ceil(static_cast<Index>(step))
                                                   : static_cast<Index>(step);
    const Index offset = (first + (frame.numbering().fromZero ? 0 : 1)) % every;
    for (Index tick = begin / every; tick <= (end - 1) / every; ++tick) {
        if (const Index lead = (every - offset) % every; lead < band.size - tick * every)
            mark(tick * every + lead);
    }
}

} // namespace faro::ui
