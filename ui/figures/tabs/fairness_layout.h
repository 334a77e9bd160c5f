#pragma once

#include <QRectF>

#include <array>

namespace faro::ui {

/// Where the parts of the Fairness figure lie. A part is empty if it is not shown.
struct FairnessLayout {
    std::array<QRectF, 2> maps{};
    std::array<QRectF, 2> words{}; ///< Each side's finding. A routine alone has only the first.
    QRectF legend{};
    QRectF method{}; ///< Compared routines keep their methods and charts within their words.
    QRectF chart{};
    bool namesAxes = true;
};

/// Lays out one routine's map beside the fair one. The words stand above the maps or, in a short
/// tab, beside them, so that the maps have its whole height.
FairnessLayout fairnessLayoutForOne(QSizeF size, bool hasChart);

/// Lays out two routines. Their maps meet in the middle, where they are easiest to compare, with
/// their words outside them. In a tab that is narrow but tall, the words go beneath.
FairnessLayout fairnessLayoutForTwo(QSizeF size);

} // namespace faro::ui
