#pragma once

#include "scene.h"

#include <QByteArray>
#include <QStringList>

namespace faro::ui {

enum class ColorScheme { system, light, dark };

/// The most players that Deal offers, and the most cards for each.
inline constexpr int mostPlayers = 10;
inline constexpr int mostCardsEach = 26;

/// The user's preferences, which are kept between runs.
struct Settings {
    ColorScheme colorScheme = ColorScheme::system;
    bool lightnessRamp = false;
    bool reducedMotion = false;
    int players = 4; ///< This and `cardsEach` are the settings for Deal.
    int cardsEach = 5;
    QStringList recentFiles{};
    QByteArray windowGeometry{};

    bool operator==(const Settings&) const = default;
};

/// Returns the recent files with `path` first, and with no more than the menu has room for.
QStringList withRecentFile(QStringList files, const QString& path);

/// Returns the stored settings. A setting that is missing or unreadable takes its default.
Settings loadSettings();

/// Returns the view options that releases up to 2.0 stored with the settings. They are now part of
/// the scene, and are read from here only while no scene has been kept.
ViewOptions loadOldViewOptions();

/// Stores the settings that differ between `before` and `after`. Every other key is left alone,
/// since another copy of Faro or a later release may have written it. On failure, throws FileError
/// and leaves the old settings intact.
void saveSettings(const Settings& before, const Settings& after);

} // namespace faro::ui
