#include "support.h"

#include "faro_file.h"
#include "read_list.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace faro::test {

void Test::initMain()
{
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:"); // Present would reach the real screen saver.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    if (const int scale = qEnvironmentVariableIntValue("QT_SCALE_FACTOR"); scale > 1) {
        // The screen keeps its usual 800 logical pixels a side.
        const QString screens = R"({"screens": [{"name": "dense", "width": %1, "height": %1}]})";
        const QString file = scratchFile("screens.json", screens.arg(800 * scale).toUtf8());
        qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" + file.toUtf8());
    }
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE"); // It would choose a translation in spite of that.
    qputenv("RC_PARAMS", "seed=52");
    qputenv("XDG_RUNTIME_DIR", scratchPath({}).toUtf8());
    qputenv("XDG_CONFIG_HOME", scratchPath("stored/config").toUtf8());
    qputenv("XDG_DATA_HOME", scratchPath("stored/data").toUtf8());
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, scratchPath("stored/config"));
    clearStoredState();
}

std::map<QString, TestMaker>& testClasses()
{
    static std::map<QString, TestMaker> classes;
    return classes;
}

bool addTestClass(const QString& sourceFile, TestMaker make)
{
    const QString name = QFileInfo(sourceFile).baseName().section('_', 1);
    return testClasses().emplace(name, std::move(make)).second;
}

void clearStoredState()
{
    for (const char* folder : {"stored/config", "stored/data"})
        QDir(scratchPath(folder)).removeRecursively();
}

QString scratchPath(const QString& name)
{
#ifdef Q_OS_WIN
    // No variable moves its folder of data, so Qt's folder for tests stands in. All tests share it.
    QStandardPaths::setTestModeEnabled(true);
    if (const QString data = "stored/data"; name.startsWith(data))
        return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
               + name.mid(data.size());
#endif
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

QString scratchFile(const QString& name, const QByteArray& bytes)
{
    QFile file(scratchPath(name));
    QFileInfo(file).dir().mkpath(".");
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QFileInfoList manualPages()
{
    return QDir(FARO_SOURCE_DIR).entryInfoList({"*.md"})
           + QDir(FARO_SOURCE_DIR "/docs").entryInfoList({"*.md"});
}

QString samplePath(const QString& name)
{
    return FARO_SOURCE_DIR "/tests/samples/" + name;
}

QString refusalOf(const std::function<void()>& action)
{
    try {
        action();
        return "(accepted)";
    } catch (const InputError& error) {
        return QString::fromUtf8(error.what());
    }
}

QString failureOf(const std::function<void()>& action)
{
    try {
        action();
        return "(done)";
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
}

QString complaintIfLacking(const QString& whole, const QString& part)
{
    return whole.contains(part) ? QString() : '"' + whole + "\" lacks \"" + part + '"';
}

Deck listed(const QString& text)
{
    return ui::deckOf(ui::readList({text}));
}

Deck after(const Deck& deck, const Routine& routine)
{
    return deck.rearranged(routine.permutation(deck.size()).sources());
}

Deck labelled(const QString& text)
{
    return ui::deckOf(ui::readList({text}, {.asLabels = true}));
}

QByteArray encodePlan(const ui::Plan& plan, const QString& title)
{
    return ui::encodeContents({{ui::Page{{plan}}}, title});
}

ui::Plan decodePlan(const std::string& text)
{
    return ui::decodeContents(text).pages.front().scene.plan;
}

QByteArray manyNames(int count, const QByteArray& name)
{
    QByteArray lines;
    for (int number = 1; number <= count; ++number)
        lines += name + QByteArray::number(number) + '\n';
    return lines;
}

QString fromOne(std::span<const Position> positions)
{
    QStringList numbers;
    for (const Position position : positions)
        numbers << QString::number(position + 1);
    return numbers.join(' ');
}

} // namespace faro::test
