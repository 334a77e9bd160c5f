#pragma once

#include <QByteArray>
#include <QStringList>

#include <string_view>

namespace faro::ui {

enum class Appearance { system, light, dark };

inline constexpr auto defaultEdgeWord = "FARO";

/// The most characters in the word on a deck's edge. More could not be read after two shuffles.
inline constexpr int longestEdgeWord = 24;

/// Returns the word with its spaces tidied. Throws InputError if it is too long.
QString checkedEdgeWord(std::string_view word);

/// The most players that Deal offers, and the most cards for each.
inline constexpr int mostPlayers = 10;
inline constexpr int mostCardsEach = 26;

/// The user's preferences, which are kept between runs.
struct Settings {
    Appearance appearance = Appearance::system;
    bool lightnessRamp = false;
    bool reducedMotion = false;
    bool hideAnswer = false;
    bool numberFromZero = false;
    bool turtleAndHare = false;
    bool stackNumbers = false;
    QString edgeWord = defaultEdgeWord;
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

/// Stores the settings that differ between `before` and `after`. Every other key is left alone,
/// since another copy of Faro or a later release may have written it. On failure, throws FileError
/// and leaves the old settings intact.
void saveSettings(const Settings& before, const Settings& after);

} // namespace faro::ui
