#include "settings.h"

#include "files.h"

#include <QDir>
#include <QSettings>
#include <QTemporaryDir>
#include <QVariantMap>

#include <algorithm>
#include <array>

namespace faro::ui {
namespace {

constexpr int formatVersion = 1;
constexpr std::array appearanceNames{"system", "light", "dark"};

QString settingsPath()
{
    return QSettings(QSettings::IniFormat, QSettings::UserScope, "faro", "faro").fileName();
}

Settings readSettings(const QSettings& store)
{
    Settings settings;
    for (std::size_t i = 0; i < appearanceNames.size(); ++i) {
        if (store.value("view/appearance").toString() == appearanceNames[i])
            settings.colorScheme = static_cast<ColorScheme>(i);
    }
    settings.lightnessRamp = store.value("view/lightnessRamp").toBool();
    settings.reducedMotion = store.value("view/reducedMotion").toBool();
    settings.recentFiles = store.value("files/recent").toStringList();
    settings.players =
        std::clamp(store.value("deal/players", settings.players).toInt(), 2, mostPlayers);
    settings.cardsEach =
        std::clamp(store.value("deal/cardsEach", settings.cardsEach).toInt(), 1, mostCardsEach);
    settings.windowGeometry = store.value("window/geometry").toByteArray();
    return settings;
}

QVariantMap entriesOf(const Settings& settings)
{
    return {{"view/appearance", appearanceNames.at(static_cast<std::size_t>(settings.colorScheme))},
            {"view/lightnessRamp", settings.lightnessRamp},
            {"view/reducedMotion", settings.reducedMotion},
            {"files/recent", settings.recentFiles},
            {"deal/players", settings.players},
            {"deal/cardsEach", settings.cardsEach},
            {"window/geometry", settings.windowGeometry}};
}

void writeChanges(QSettings& store, const Settings& before, Settings after)
{
    if (after.recentFiles != before.recentFiles && !after.recentFiles.empty()) {
        // The latest file leads, and the files that another copy has opened stay in the list.
        const QString latest = after.recentFiles.front();
        after.recentFiles =
            withRecentFile(readSettings(store).recentFiles + after.recentFiles, latest);
    }
    store.setValue("version", std::max(formatVersion, store.value("version").toInt()));
    const QVariantMap old = entriesOf(before);
    const QVariantMap entries = entriesOf(after);
    for (const auto& [key, value] : entries.asKeyValueRange()) {
        if (value != old[key])
            store.setValue(key, value);
    }
    store.sync();
}

} // namespace

QStringList withRecentFile(QStringList files, const QString& path)
{
    constexpr qsizetype mostRecent = 8;
    files.prepend(path);
    files.removeDuplicates();
    return files.mid(0, mostRecent);
}

Settings loadSettings()
{
    makeFolderPrivate(QFileInfo(settingsPath()).path());
    return readSettings(QSettings(settingsPath(), QSettings::IniFormat));
}

ViewOptions loadOldViewOptions()
{
    const QSettings store(settingsPath(), QSettings::IniFormat);
    return {.hideAnswer = store.value("view/hideAnswer").toBool(),
            .numberFromZero = store.value("view/numberFromZero").toBool(),
            .turtleAndHare = store.value("view/turtleAndHare").toBool(),
            .stackNumbers = store.value("view/stackNumbers").toBool(),
            .edgeWord =
                store.value("view/edgeWord", defaultEdgeWord).toString().left(longestEdgeWord)};
}

void saveSettings(const Settings& before, const Settings& after)
{
    // On a full disk QSettings cuts its file short and may report nothing, so it gets only a draft.
    const QString path = settingsPath();
    makeFolderPrivate(QFileInfo(path).path());
    const QTemporaryDir drafts(path);
    const QString draftPath = drafts.filePath("draft.ini");
    QFile::copy(path, draftPath);
    QSettings draft(draftPath, QSettings::IniFormat);
    const bool copied = QFileInfo(draftPath).size() == QFileInfo(path).size();
    writeChanges(draft, before, after);
    // Line ends close every entry, and the keys show whether any whole entry is missing.
    const QByteArray bytes = QFile::exists(draftPath) ? readFile(draftPath) : QByteArray();
    QFile::rename(draftPath, drafts.filePath("check.ini"));
    const QSettings check(drafts.filePath("check.ini"), QSettings::IniFormat);
    if (!copied || !bytes.endsWith('\n') || check.allKeys() != draft.allKeys()
        || readSettings(check) != readSettings(draft)) {
        throw FileError(message("Cannot write “%1”: the disk is full, or the folder is read-only.",
                                path.toStdString()));
    }
    writePrivateFile(path, bytes);
}

} // namespace faro::ui
