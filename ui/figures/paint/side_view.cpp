#include "paint/side_view.h"

#include "paint/column_samples.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace faro::ui {
namespace {

constexpr unsigned partsOfALine = 16;
constexpr QRgb wordColor = 0xFFFFFFFF;

/// Gives each channel sixteen bits. Sums and differences of such values may carry from one channel
/// into the next on the way, but come out right.
std::uint64_t widened(QRgb color)
{
    const std::uint64_t halves = (color | std::uint64_t{color} << 16) & 0x0000FFFF0000FFFFU;
    return (halves | halves << 8) & 0x00FF00FF00FF00FFU;
}

} // namespace

struct SideView::Drawing {
    const Snapshot& order;
    QRectF deck; ///< In pixels, measured from the corner of the part that is drawn.
    int lines = 0;
    ColumnSamples samples;
    std::optional<QRgb> packetColor;
    QRgb ink = wordColor;
    bool hasWord = false;
    bool hasSeams = false;
};

SideView::SideView(QPainter& painter, const Frame& frame, double fade, const QString& word)
    : m_painter(painter), m_frame(frame),
      m_colors(RampTable(frame.theme().ramp).faded(frame.theme().panel.rgb(), fade)),
      m_word(word.isEmpty() ? nullptr : edgeWordOf(word, painter.font()))
{
}

void SideView::draw(const Snapshot& order, const QRectF& box, const QRectF& part,
                    std::optional<QRgb> packetColor)
{
    if (part.isEmpty())
        return;
    PixelCanvas canvas(m_painter, part);
    const QSize pixels = canvas.size();
    if (pixels.isEmpty())
        return;
    // A part that moves keeps the same columns, or it would shimmer.
    QRectF deck = canvas.toPixels(box);
    deck.moveLeft(std::floor(deck.left() + PixelCanvas::half));
    constexpr double narrowestWithSeams = 6;
    const auto cards = static_cast<double>(order.size());
    const Drawing drawing{order,
                          deck,
                          pixels.height(),
                          {order.size(), cards / deck.width(), pixelsPerUnit(m_painter) >= 2},
                          packetColor,
                          packetColor ? inkOnPacket(*packetColor) : wordColor,
                          m_word && -deck.top() < deck.height() * EdgeWord::lowest,
                          box.width() / cards
                              >= (box.height() > 40 ? narrowestWithSeams : 2 * narrowestWithSeams)};
    constexpr int stripWidth = std::tuple_size_v<Strip>;
    for (int left = 0; left < pixels.width(); left += stripWidth) {
        m_changes.resize(static_cast<std::size_t>(pixels.height()) + 2);
        std::memset(m_changes.data(), 0, m_changes.size() * sizeof(Strip));
        for (int x = left; x < std::min(left + stripWidth, pixels.width()); ++x)
            addColumn(drawing, x, static_cast<std::size_t>(x - left));
        writeStrip(canvas, left);
    }
    canvas.paint(m_painter);
}

void SideView::addColumn(const Drawing& drawing, int x, std::size_t place)
{
    const ColumnSamples& samples = drawing.samples;
    const double column = x - drawing.deck.left();
    const double start = samples.startOf(column);
    const bool isSeam =
        drawing.hasSeams && std::floor(samples.startOf(column + 1)) > std::floor(start);
    const unsigned weight = ColumnSamples::most / samples.count();
    const auto cards = static_cast<double>(drawing.order.size());
    const double shareOfACard = 1 / cards;
    const double shareOfAStep = 1 / (cards - 1);
    const auto top = static_cast<float>(drawing.deck.top() * partsOfALine);
    const auto tall = static_cast<float>(drawing.deck.height() * partsOfALine);
    const int bottom = drawing.lines * int{partsOfALine};
    const bool mayBeDimmed = m_frame.litCycle().has_value();
    std::uint64_t sum = 0;
    for (unsigned index = 0; index < samples.count(); ++index) {
        const ColumnSamples::Sample sample = samples.at(start, index);
        const Index card = drawing.order.cardAt(sample.position);
        const auto number = static_cast<double>(card);
        const bool isDimmed = mayBeDimmed && m_frame.dims(card);
        QRgb color = drawing.packetColor ? *drawing.packetColor : m_colors(number * shareOfAStep);
        if (isDimmed || isSeam)
            color = mix(color, m_frame.theme().panel.rgb(), isDimmed ? 0.88 : 0.4);
        sum += widened(color);
        if (!drawing.hasWord || isDimmed)
            continue;
        std::uint64_t change = (widened(drawing.ink) - widened(color)) * weight;
        for (const float height : m_word->sliceAt((number + sample.within) * shareOfACard)) {
            const auto edge =
                static_cast<unsigned>(std::clamp(static_cast<int>(top + tall * height), 0, bottom));
            m_changes[edge / partsOfALine][place] += change * (partsOfALine - edge % partsOfALine);
            m_changes[edge / partsOfALine + 1][place] += change * (edge % partsOfALine);
            change = 0 - change;
        }
    }
    m_changes[0][place] += sum * weight * partsOfALine;
}

void SideView::writeStrip(PixelCanvas& canvas, int left) const
{
    // The loops have fixed lengths, so the compiler vectorises them.
    constexpr std::size_t channels = sizeof(Strip) / sizeof(std::uint16_t);
    std::array<std::uint8_t, channels> bytes{};
    Strip sums{};
    for (int line = 0; line < canvas.size().height(); ++line) {
        const Strip& changes = m_changes[static_cast<std::size_t>(line)];
        for (std::size_t place = 0; place < sums.size(); ++place)
            sums[place] += changes[place];
        const auto wide = std::bit_cast<std::array<std::uint16_t, channels>>(sums);
        for (std::size_t channel = 0; channel < channels; ++channel)
            bytes[channel] = static_cast<std::uint8_t>(wide[channel] >> 8);
        const std::span<QRgb> rest = canvas.line(line).subspan(static_cast<std::size_t>(left));
        std::memcpy(rest.data(), bytes.data(), std::min(rest.size_bytes(), bytes.size()));
    }
}

void paintSideView(QPainter& painter, const Frame& frame, const Snapshot& order, const QRectF& box,
                   const QRectF& clip, double fade, const QString& word)
{
    // On a screen, narrow pieces stay in the processor's cache. A file is better with one image.
    const QRectF whole = box & clip;
    const bool isRaster = painter.paintEngine()->type() == QPaintEngine::Raster;
    const int pieces = isRaster ? static_cast<int>(whole.width() * whole.height() / 8000) + 1 : 1;
    SideView view(painter, frame, fade, word);
    for (int piece = 0; piece < pieces; ++piece) {
        const double width = whole.width() / pieces;
        view.draw(order, box, {whole.left() + piece * width, whole.top(), width, whole.height()});
    }
}

} // namespace faro::ui
