#include "command.h"
#include "deck_options.h"
#include "display_text.h"
#include "export.h"

#include <QGuiApplication>

namespace faro::app {
namespace {

/// Text cannot be drawn without an application. The offscreen platform needs no display.
std::unique_ptr<QGuiApplication> startDrawing()
{
    if (QCoreApplication::instance())
        return {};
    static std::string name = "faro";
    static std::array arguments{name.data(), static_cast<char*>(nullptr)};
    static int count = 1;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // It warns of things that do not matter here, such as a missing XDG_RUNTIME_DIR.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    auto application = std::make_unique<QGuiApplication>(count, arguments.data());
    ui::installEnglishPlurals();
    return application;
}

QStringList viewKeys()
{
    QStringList keys;
    for (const ui::ViewSpec& view : ui::views())
        keys << view.key;
    return keys;
}

ExitStatus exportPicture(const Arguments& arguments, const Console& console)
{
    const QString path = QString::fromStdString(arguments.operands(1, 1)[0]);
    const bool animated = ui::exportFormatOf(path) == ui::ExportFormat::gif;
    const std::size_t view =
        animated && !arguments.has("view") ? 0 : arguments.choice("view", viewKeys());
    const auto width =
        static_cast<int>(arguments.number("width", ui::narrowestPicture, ui::largestPicture));
    const ui::Plan plan = readPlan(arguments, console);
    ui::Frame frame{plan.deck, plan.routine, plan.seed};
    if (plan.deck.size() <= limits::heldDeck)
        frame.timeline = std::make_shared<const Timeline>(plan.deck, plan.routine, plan.seed);

    const auto application = startDrawing();
    ProgressLine progress(console);
    ui::exportView({path, ui::views().at(view), frame, width}, {{}, std::ref(progress)});
    return ExitStatus::success;
}

} // namespace

Command exportCommand()
{
    return {"export",
            "OUT DECK",
            "Writes a picture. OUT ends in .png, .svg, .pdf or .gif (the animated stage).",
            deckOptions()
                + QList<QCommandLineOption>{seedOption(),
                                            {"view", viewKeys().join(", ") + '.', "V", "history"},
                                            {"width", "In pixels.", "PX", "1200"}},
            {"faro export home.png --size 8", "faro export shuffle.gif --size 8 --width 800",
             "faro export crib.pdf --stack new-deck-us"},
            exportPicture};
}

} // namespace faro::app
