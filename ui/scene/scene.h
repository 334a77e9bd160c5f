#pragma once

#include "plan.h"

#include <QString>

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace faro::ui {

/// How far Next and Previous go.
enum class StepBy { shuffle, phase, card };

/// Which of the window's two panes are in view.
enum class PanesShown { stage, both, tab };

inline constexpr auto defaultEdgeWord = "FARO";

/// The most characters in the word on a deck's edge. More could not be read after two shuffles.
inline constexpr int longestEdgeWord = 24;

/// Returns the word with its spaces tidied. Throws InputError if it is too long.
QString checkedEdgeWord(std::string_view word);

/// How the plans of a scene are shown. Changing these is no edit to undo or to be asked about.
struct ViewOptions {
    bool hideAnswer = false;
    bool numberFromZero = false;
    bool binary = false; ///< Numbers the cards in binary, where the size is a power of two.
    bool turtleAndHare = false;
    bool stackNumbers = false;
    bool why = false;       ///< Shows why the deck comes back. See whyShown.
    bool everyCard = false; ///< Prefers the rings, where One card could be shown too.

    std::optional<Index> followed{};
    std::optional<std::size_t> litCycle{};
    QString edgeWord = defaultEdgeWord; ///< The word on the edge of a large deck. It may be empty.
    StepBy stepBy = StepBy::shuffle;
    QString tab = "history"; ///< The key of a view, or of the test table.
    /// What an audience sees, in a lesson or in Present. Otherwise both panes are in view.
    PanesShown panes = PanesShown::both;
    /// Whether the Steps panel is open. If this is empty, it is open for a routine of several
    /// steps, except in a lesson.
    std::optional<bool> stepsPanel{};

    bool showsSteps(const Routine& routine, bool inLesson) const
    {
        return stepsPanel.value_or(!inLesson && routine.steps().size() > 1);
    }
    bool operator==(const ViewOptions&) const = default;
};

struct ViewSwitch {
    const char* key; ///< The switch's name in a .faro file.
    bool ViewOptions::* value;
};

/// A switch that is listed here is saved, restored after a quit, and set by a lesson's pages.
inline constexpr std::array viewSwitches{ViewSwitch{"hideAnswer", &ViewOptions::hideAnswer},
                                         ViewSwitch{"numberFromZero", &ViewOptions::numberFromZero},
                                         ViewSwitch{"binary", &ViewOptions::binary},
                                         ViewSwitch{"turtleAndHare", &ViewOptions::turtleAndHare},
                                         ViewSwitch{"stackNumbers", &ViewOptions::stackNumbers},
                                         ViewSwitch{"why", &ViewOptions::why},
                                         ViewSwitch{"everyCard", &ViewOptions::everyCard}};

/// The one value that says what the window shows.
struct Scene {
    Plan plan{};
    std::optional<Plan> pinned{}; ///< Under Compare, the plan that plays above the other.
    ViewOptions view{};

    bool operator==(const Scene&) const = default;
};

/// Returns the scene with another plan, and without the options that belonged to the old one.
Scene withPlan(Scene scene, Plan plan);

} // namespace faro::ui
