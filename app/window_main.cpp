#include "window_main.h"

#include "bingo_room.h"
#include "common/application_setup.h"
#include "common/notices.h"
#include "display_text.h"
#include "kept_work.h"
#include "printable.h"
#include "window/main_window.h"
#include "window/start_and_quit.h"

#include <QApplication>

#include <cstdlib>
#include <iostream>
#include <new>
#include <utility>

namespace faro::app {
namespace {

QStringList& startupWarnings()
{
    static QStringList warnings;
    return warnings;
}

/// When no window can open, QApplication's constructor gives its reasons as warnings, and then
/// aborts with advice to reinstall.
void collectStartupWarning(QtMsgType type, const QMessageLogContext& /*context*/,
                           const QString& text)
{
    if (type != QtFatalMsg) {
        startupWarnings() << text.simplified();
        return;
    }
    const bool hasDisplay =
        !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
    const QString reason = startupWarnings().empty() ? text : startupWarnings().join("; ");
    std::cerr << "faro: "
              << (hasDisplay ? "The window cannot open."
                             : "There is no display to open the window on.")
              << " Qt says: " << ui::printable(reason.simplified()).toStdString()
              << " (The commands need no display: try “faro --help”.)\n";
    std::_Exit(static_cast<int>(ExitStatus::unavailable));
}

/// The last resort for memory that runs out on the GUI thread, in the middle of any action.
class Application : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override
    {
        try {
            return QApplication::notify(receiver, event);
        } catch (const std::bad_alloc&) {
            if (!qobject_cast<QMessageBox*>(activeModalWidget()))
                ui::showProblem(activeWindow(), ui::Tr::tr("That could not be done."),
                                ui::reasonOf(std::current_exception()));
            return true;
        }
    }
};

} // namespace

int runWindow(int& argc, char** argv, const WindowRequest& request)
{
    const QtMessageHandler usual = qInstallMessageHandler(collectStartupWarning);
    const Application application(argc, argv);
    qInstallMessageHandler(usual);
    for (const QString& warning : std::as_const(startupWarnings()))
        qWarning("%s", qPrintable(ui::printable(warning)));
    QApplication::setApplicationVersion(FARO_VERSION);
    const ui::Settings settings = ui::loadSettings();
    ui::prepareApplication(settings.colorScheme, request.hasStyle);

    ui::Session session(settings);
    ui::KeptWork keptWork(session);
    ui::MainWindow window(session, keptWork);
    ui::BingoRoom bingo(window);
    window.show();
    ui::greetWithKeptWork(window, [&window, &request] {
        if (!request.path.isEmpty())
            window.files().open(request.path, false);
    });
    return QApplication::exec();
}

} // namespace faro::app
