#include "paint/suit_shape.h"

#include <QImage>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QThreadStorage>

#include <array>
#include <map>
#include <utility>

namespace faro::ui {
namespace {

// Each shape is 100 high, about its centre.

QPainterPath heart()
{
    QPainterPath path({0, 50});
    path.cubicTo(-14, 24, -47, 4, -47, -23);
    path.cubicTo(-47, -54, -7, -58, 0, -26);
    path.cubicTo(7, -58, 47, -54, 47, -23);
    path.cubicTo(47, 4, 14, 24, 0, 50);
    return path;
}

QPainterPath diamond()
{
    QPainterPath path({0, -52});
    path.quadTo(17, -22, 41, 0);
    path.quadTo(17, 22, 0, 52);
    path.quadTo(-17, 22, -41, 0);
    path.quadTo(-17, -22, 0, -52);
    return path;
}

QPainterPath stem()
{
    QPainterPath path({-4, -10});
    path.lineTo(4, -10);
    path.quadTo(2, 36, 19, 50);
    path.lineTo(-19, 50);
    path.quadTo(-2, 36, -4, -10);
    return path;
}

QPainterPath spade()
{
    QPainterPath path = QTransform(0.94, 0, 0, -0.84, 0, -9).map(heart());
    return path.united(stem());
}

QPainterPath club()
{
    QPainterPath path = stem();
    path.setFillRule(Qt::WindingFill);
    path.addEllipse(QPointF(0, -2), 14, 14); // The leaves do not quite meet.
    for (const QPointF leaf : {QPointF(0, -27), QPointF(-25, 9), QPointF(25, 9)}) {
        QPainterPath round;
        round.addEllipse(leaf, 23, 23);
        path.addPath(round);
    }
    return path;
}

/// What a thread keeps for painting suits. Threads cannot share even the paths, because painting
/// one writes to a cache inside it.
struct SuitCache {
    std::array<QPainterPath, 4> shapes{club(), diamond(), heart(), spade()};
    std::map<std::pair<Suit, int>, QImage> images;
};

SuitCache& suitCache()
{
    // MinGW frees the language's own thread storage before it runs the destructors (GCC bug 80816).
    static QThreadStorage<SuitCache> caches;
    return caches.localData();
}

void fillSuit(QPainter& painter, Suit suit, QPointF center, double height)
{
    const QTransform before = painter.transform();
    painter.translate(center);
    painter.scale(height / 100, height / 100);
    painter.fillPath(suitCache().shapes[static_cast<std::size_t>(suit)], QColor(suitColor(suit)));
    painter.setTransform(before);
}

/// Filling a curve takes many times as long as copying it, and History has hundreds in view.
const QImage& smallSuit(Suit suit, int pixels)
{
    QImage& image = suitCache().images[{suit, pixels}];
    if (image.isNull()) {
        image = QImage(pixels + 2, pixels + 2, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        fillSuit(painter, suit, QRectF(image.rect()).center(), pixels);
    }
    return image;
}

} // namespace

QRgb suitColor(Suit suit)
{
    return suit == Suit::hearts || suit == Suit::diamonds ? 0xFFB30D1E : 0xFF14161B;
}

void paintSuit(QPainter& painter, Suit suit, QPointF center, double height)
{
    constexpr double largestCopied = 28;
    const double scale = painter.deviceTransform().m11();
    if (painter.paintEngine()->type() != QPaintEngine::Raster || height <= 0
        || height * scale > largestCopied) {
        fillSuit(painter, suit, center, height);
        return;
    }
    const QImage& image = smallSuit(suit, qRound(height * scale));
    const QPointF corner = (center * scale - QRectF(image.rect()).center()).toPoint();
    painter.drawImage(QRectF(corner / scale, QSizeF(image.size()) / scale), image);
}

} // namespace faro::ui
