#include "common/stay_awake.h"

#ifdef FARO_HAS_DBUS
#include <QCoreApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#elif defined(Q_OS_WIN)
#include <qt_windows.h>
#endif

namespace faro::ui {

#ifdef FARO_HAS_DBUS

namespace {

QDBusPendingCall callScreenSaver(const QString& method, const QVariantList& arguments)
{
    const QString name = "org.freedesktop.ScreenSaver";
    QDBusMessage call =
        QDBusMessage::createMethodCall(name, "/org/freedesktop/ScreenSaver", name, method);
    call.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(call);
}

void withdraw(QDBusPendingCallWatcher* request)
{
    if (request->isValid())
        callScreenSaver("UnInhibit", request->reply().arguments());
    request->deleteLater();
}

} // namespace

StayAwake::StayAwake(const QString& reason)
    : m_request(new QDBusPendingCallWatcher(callScreenSaver("Inhibit", {"Faro", reason}),
                                            QCoreApplication::instance()))
{
}

StayAwake::~StayAwake()
{
    // The answer is the number by which the request is withdrawn, and it may not have come yet.
    auto* request = static_cast<QDBusPendingCallWatcher*>(m_request);
    if (request->isFinished())
        withdraw(request);
    else
        QObject::connect(request, &QDBusPendingCallWatcher::finished, request, withdraw);
}

#elif defined(Q_OS_WIN)

namespace {

/// Windows has one switch for the thread, and Present and a timed game may both want it.
void countHolders(int change)
{
    static int holders = 0;
    holders += change;
    SetThreadExecutionState(holders > 0 ? ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED
                                        : ES_CONTINUOUS);
}

} // namespace

StayAwake::StayAwake(const QString& /*reason*/)
{
    countHolders(1);
}

StayAwake::~StayAwake()
{
    countHolders(-1);
}

#else

StayAwake::StayAwake(const QString& /*reason*/) {}
StayAwake::~StayAwake() = default;

#endif

} // namespace faro::ui
