#include "drawing.h"

#include "translations.h"

#include <array>
#include <string>

namespace faro::app {

std::unique_ptr<QGuiApplication> startDrawing()
{
    if (QCoreApplication::instance())
        return {};
    static std::string name = "faro";
    static std::array arguments{name.data(), static_cast<char*>(nullptr)};
    static int count = 1;
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS) // Those always have a display, and its fonts.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    // It warns of things that do not matter here, such as a missing XDG_RUNTIME_DIR.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    auto application = std::make_unique<QGuiApplication>(count, arguments.data());
    ui::installTranslations(QLocale::English); // A command's result is the same in every language.
    return application;
}

} // namespace faro::app
