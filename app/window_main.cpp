#include "window_main.h"

#include "autosave.h"
#include "console.h"
#include "look.h"
#include "main_window.h"

#include <QApplication>

#include <iostream>

namespace faro::app {
namespace {

/// With no display, QApplication's constructor aborts, with advice to reinstall.
void reportNoDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*text*/)
{
    if (type != QtFatalMsg)
        return;
    std::cerr << "faro: There is no display to open the window on. The commands need none: try "
                 "“faro --help”.\n";
    std::_Exit(static_cast<int>(ExitStatus::unavailable));
}

} // namespace

int runWindow(int& argc, char** argv, const QString& path)
{
    const QtMessageHandler usual = qInstallMessageHandler(reportNoDisplay);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usual);
    QApplication::setApplicationVersion(FARO_VERSION);
    const ui::Settings settings = ui::loadSettings();
    ui::prepareApplication(settings.appearance);

    ui::Session session(settings);
    const ui::Autosave autosave(session.document());
    ui::MainWindow window(session);
    window.show();
    window.watch(autosave);
    if (!path.isEmpty())
        window.files().open(path, false);
    return QApplication::exec();
}

} // namespace faro::app
