#pragma once

#include "frame.h"

#include <faro/bias.h>

#include <QRectF>

class QPainter;

// The parts of the Fairness figure.
namespace faro::ui {

/// Dark for half the fair chance or less, grey for fair, and light for double or more.
QRgb heatColor(double ratio);

/// Fills `box`, and writes its title and axes around it.
void paintHeatMap(QPainter& painter, const Frame& frame, const QRectF& box, const Bias& bias,
                  const QString& title);

void paintHeatLegend(QPainter& painter, const Theme& theme, const QRectF& box);
void paintOrderBars(QPainter& painter, const Theme& theme, const QRectF& box, const Bias& bias);
void paintRiffleCurve(QPainter& painter, const Theme& theme, const QRectF& box,
                      std::span<const double> curve, std::size_t riffles);

} // namespace faro::ui
