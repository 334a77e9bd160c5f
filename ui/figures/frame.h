#pragma once

#include "numbering.h"
#include "paint/theme.h"
#include "run.h"
#include "why.h"

#include <QString>

#include <cstddef>
#include <optional>
#include <stop_token>

namespace faro::ui {

/// Where a picture is shown. Only a picture on screen invites clicks or highlights the current row.
enum class Output { print, window, presentation };

/// What lies beneath the stage, on the same sheet.
enum class Beneath { nothing, history, anotherTab };

struct Appearance {
    Theme theme = makeTheme();
    Output output = Output::window;
    Beneath beneath = Beneath::nothing;
    bool inLesson = false; ///< A lesson says what to do, so its pictures give no hints.
};

/// Everything that a figure needs: a scene's runs and view options, a moment and an appearance. It
/// is a plain value, and is cheap to copy.
struct Frame {
    Run run{};
    std::optional<Run>
        pinned{}; ///< Under Compare, the run that is drawn above the other. It is ready.
    ViewOptions view{};
    Moment sharedMoment{}; ///< It goes on after one deck has stopped, while the other still plays.
    Appearance appearance{};

    /// Returns the moment of `run`.
    Moment moment() const;

    /// Moves to a stop, as if it had been played to from the start. Past the end of a routine that
    /// plays once, the stop is in a later round. The run must be ready.
    void goTo(const Stop& stop);

    /// Makes History and an animation cover all the steps that are no secret, up to a million.
    void spanWholeRun();
    /// Returns a frame of the pinned run alone, which there must be.
    Frame ofPinned() const;

    const Deck& deck() const { return run.plan().deck; }
    const Routine& routine() const { return run.plan().routine(); }
    const Theme& theme() const { return appearance.theme; }
    bool onScreen() const { return appearance.output != Output::print; }
    bool givesHints() const { return appearance.output == Output::window && !appearance.inLesson; }
    Numbering numbering() const { return numberingOf(deck(), view); }

    /// Returns whether the Steps panel is open. Check cards and stack names are shown only then.
    bool showsSteps() const { return view.showsSteps(routine(), appearance.inLesson); }

    /// Returns true if the frame can be painted without holding up the window.
    bool isQuick() const { return run.isQuick() && (!pinned || pinned->isQuick()); }

    /// After a stop request, reading an order through this frame throws Cancelled.
    void cancelOn(const std::stop_token& stop);

    Why why() const { return whyShown(view, run, pinned); }
    /// Returns true if the cards above the followed one are being counted.
    bool showsOneCard() const { return why() == Why::oneCard && view.followed && run.isReady(); }
    /// Under One card, follows the second card unless another is followed.
    void followACard();

    /// Returns true if the cards are in their rings, or on their way.
    bool showsRings() const { return sharedMoment.inRings > 0 && run.cycleCount(); }

    /// Returns the highlighted cycle, if the run has it to show.
    std::optional<std::size_t> litCycle() const;

    /// Returns the highlighted cycle if there is one, and otherwise the cycle of the followed card.
    std::optional<std::size_t> chosenCycle() const;

    /// Returns true if the card is drawn faded because it is outside the highlighted cycle.
    bool dims(Index card) const
    {
        return view.litCycle && litCycle()
               && run.cycles()->cycleOf(static_cast<Card>(card)) != view.litCycle;
    }

    QString cardText(Index card) const { return numbering().cardText(deck(), card); }
    QString positionText(Index position) const { return numbering().positionText(position); }

    /// Returns text such as "Card 5, position 2", with the card's stack number if it shows one.
    QString cardAndPosition(Index card, Index position) const;
};

/// Returns the frame of a scene at its start. This builds the timelines, and throws as Run::of
/// does.
Frame frameOf(const Scene& scene, const std::stop_token& stop = {});

} // namespace faro::ui
