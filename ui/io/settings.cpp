#include "settings.h"

#include <QSettings>

#include <array>

namespace faro::ui {
namespace {

constexpr int formatVersion = 1;
constexpr std::array appearanceNames{"system", "light", "dark"};

struct Switch {
    const char* key;
    bool Settings::* value;
};

constexpr std::array switches{Switch{"view/lightnessRamp", &Settings::lightnessRamp},
                              Switch{"view/reducedMotion", &Settings::reducedMotion},
                              Switch{"view/numberFromZero", &Settings::numberFromZero},
                              Switch{"view/turtleAndHare", &Settings::turtleAndHare},
                              Switch{"view/hideAnswer", &Settings::hideAnswer}};

QSettings openStore()
{
    return {QSettings::IniFormat, QSettings::UserScope, "faro", "faro"};
}

} // namespace

Settings loadSettings()
{
    const QSettings store = openStore();
    Settings settings;
    for (std::size_t i = 0; i < appearanceNames.size(); ++i) {
        if (store.value("view/appearance").toString() == appearanceNames[i])
            settings.appearance = static_cast<Appearance>(i);
    }
    for (const auto& [key, value] : switches)
        settings.*value = store.value(key, settings.*value).toBool();
    settings.recentFiles = store.value("files/recent").toStringList();
    settings.windowGeometry = store.value("window/geometry").toByteArray();
    return settings;
}

void saveSettings(const Settings& settings)
{
    QSettings store = openStore();
    store.setValue("version", std::max(formatVersion, store.value("version").toInt()));
    store.setValue("view/appearance",
                   appearanceNames.at(static_cast<std::size_t>(settings.appearance)));
    for (const auto& [key, value] : switches)
        store.setValue(key, settings.*value);
    store.setValue("files/recent", settings.recentFiles);
    store.setValue("window/geometry", settings.windowGeometry);
}

} // namespace faro::ui
