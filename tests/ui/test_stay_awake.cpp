#include "window_driver.h"

#include <QDBusConnection>
#include <QProcess>

using namespace faro;
using namespace faro::test;

/// Stands in for a desktop's screen saver.
class ScreenSaver : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public Q_SLOTS:
    // NOLINTBEGIN(readability-identifier-naming): The service has these names.
    uint Inhibit(const QString& /*application*/, const QString& reason)
    {
        m_reasons[++m_requests] = reason;
        return m_requests;
    }
    void UnInhibit(uint request) { m_reasons.remove(request); }
    // NOLINTEND(readability-identifier-naming)

private:
    friend class TestStayAwake;
    QMap<uint, QString> m_reasons;
    uint m_requests = 0;
};

class TestStayAwake : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void theScreenStaysAwakeOnlyWhileItIsWanted()
    {
        QProcess bus;
        bus.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
        QVERIFY(bus.waitForReadyRead(patience));
        const auto ending = qScopeGuard([&bus] {
            bus.terminate();
            bus.waitForFinished();
        });
        const QByteArray address = bus.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        ScreenSaver saver;
        QDBusConnection desktop = QDBusConnection::connectToBus(address, "desktop");
        QVERIFY(desktop.registerObject("/org/freedesktop/ScreenSaver", &saver,
                                       QDBusConnection::ExportAllSlots));
        QVERIFY(desktop.registerService("org.freedesktop.ScreenSaver"));

        Driver faro;
        faro.press(Qt::Key_F11);
        AWAIT_EQUAL(saver.m_reasons.values(), QStringList{"Presenting"});
        faro.press(Qt::Key_Escape);
        // This one is withdrawn before its answer can have come.
        faro.window.setPresenting(true);
        faro.window.setPresenting(false);
        AWAIT(saver.m_requests == 2 && saver.m_reasons.empty());

        faro.choose("Bingo Caller");
        click("Start Timer");
        AWAIT_EQUAL(saver.m_reasons.values(), QStringList{"Calling bingo"});
        click("Pause (Space)");
        AWAIT(saver.m_reasons.empty());
    }
};

FARO_TEST(TestStayAwake)
#include "test_stay_awake.moc"
