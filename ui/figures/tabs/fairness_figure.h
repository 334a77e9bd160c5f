#pragma once

#include "views.h"

#include <faro/bias.h>

namespace faro::ui {

/// What is known so far of a routine's fairness.
struct Fairness {
    Bias bias;
    Bias fair; ///< Fisher–Yates, measured in the same way.
    std::vector<double> riffleCurve{};
};

/// A heat map of starting against final position beside the fair shuffle's, under the finding.
class FairnessFigure : public Figure {
public:
    /// With nothing, it says why there is nothing to measure.
    explicit FairnessFigure(std::optional<Fairness> fairness = {}) : m_fairness(std::move(fairness))
    {
    }

    void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const override;
    QString describe(const Frame& frame) const override;
    Hit hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const override;

private:
    /// Of the routine's map (0), or the fair one (1).
    QRectF mapBox(int map, QSizeF size) const;
    bool hasChart() const
    {
        return !m_fairness->riffleCurve.empty() || !m_fairness->bias.orders.empty();
    }

    std::optional<Fairness> m_fairness;
};

/// Measures the frame's routine, showing drafts as the sample grows. It takes a few seconds at
/// most.
FigurePointer makeFairnessFigure(const Frame& frame, const FigureWork& work);

} // namespace faro::ui
