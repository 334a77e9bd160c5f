#include "bingo_room.h"
#include "common/application_setup.h"
#include "kept_work.h"
#include "probe.h"
#include "window/main_window.h"

#include <QApplication>

int main(int argc, char** argv)
{
    using namespace faro::ui;
    const QApplication application(argc, argv);
    prepareApplication();
    Session session(loadSettings());
    KeptWork keptWork(session);
    session.document().resize(QApplication::arguments().value(1).toULongLong());
    MainWindow window(session, keptWork);
    BingoRoom bingo(window);
    return faro::bench::probe(window, [&session] {
        while (!session.timeline())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        session.playback().next();
        while (session.playback().isMoving())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    });
}
