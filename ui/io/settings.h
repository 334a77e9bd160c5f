#pragma once

#include <QByteArray>
#include <QStringList>

namespace faro::ui {

enum class Appearance { system, light, dark };

/// The user's choices that outlast a run.
struct Settings {
    Appearance appearance = Appearance::system;
    bool lightnessRamp = false;
    bool reducedMotion = false;
    bool hideAnswer = false;
    bool numberFromZero = false;
    bool turtleAndHare = false;
    int players = 4; ///< These two are for Deal.
    int cardsEach = 5;
    QStringList recentFiles;
    QByteArray windowGeometry;

    bool operator==(const Settings&) const = default;
};

/// What is missing or unreadable takes its default.
Settings loadSettings();

/// Leaves alone any key that it does not know, such as a later release's. Throws FileError, and
/// then the old settings are whole.
void saveSettings(const Settings& settings);

} // namespace faro::ui
