#pragma once

#include "figure.h"

#include <functional>
#include <stop_token>

namespace faro::ui {

using FigurePointer = std::shared_ptr<const Figure>;

/// Lets the function that makes a slow figure be cancelled, report progress and show a draft.
struct FigureWork {
    std::stop_token stop{};
    std::function<void(double)> progress{};
    std::function<void(FigurePointer)> showDraft{}; ///< May be empty.
};

/// Describes one way to look at a deck. The window's tabs and the exports know nothing about a view
/// except what is here.
struct ViewSpec {
    /// When the view's figure is made.
    enum class Made { atOnce, onceOnAWorker, forEachPlan };

    /// How the window shows the view. A view that is `onPaper` is only printed or exported.
    enum class Shown { asTheStage, alone, asAList, withTheCycles, onPaper };

    /// The routines for which the window has a tab with the view.
    enum class Suits { anyRoutine, fixedRoutines, randomRoutines };

    QString key; ///< The view's name on the command line.
    QString title;
    std::function<FigurePointer(const Frame&, const FigureWork&)> make{};
    Made made = Made::atOnce;
    Shown shown = Shown::alone;
    Suits suits = Suits::anyRoutine;

    /// Throws InputError if the figure would have no picture to show, only a message saying why. It
    /// may be null.
    void (*checkHasPicture)(const Frame&) = nullptr;

    /// Describes the view's printed pages to the user. If it is not empty, a PDF holds those pages
    /// instead of a single picture.
    QString pagesDescription{};
    QString pagesTitle{}; ///< What those pages are called, if not by the view's title.

    QString subject{}; ///< What the pages are about, if that is not the frame's deck and routine.
    bool animates = false; ///< True if the view can be exported as a GIF.
    Why why = Why::off;

    bool isTab() const { return shown != Shown::asTheStage && shown != Shown::onPaper; }
    bool suitsRoutine(const Routine& routine) const
    {
        return suits != (routine.isRandom() ? Suits::fixedRoutines : Suits::randomRoutines);
    }
    const QString& titleOnPaper() const { return pagesTitle.isEmpty() ? title : pagesTitle; }
};

/// Returns all the views: first those of the stage, then the tabs in order, and then the views
/// that are only printed.
std::vector<ViewSpec> views();

} // namespace faro::ui
