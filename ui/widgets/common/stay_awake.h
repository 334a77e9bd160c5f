#pragma once

#include <QObject>

namespace faro::ui {

/// Keeps the screen from going to sleep for as long as it exists. It never waits for the desktop,
/// and does nothing where the desktop has no such service.
class StayAwake {
public:
    /// The desktop may show `reason` to the user.
    explicit StayAwake(const QString& reason);
    ~StayAwake();
    Q_DISABLE_COPY_MOVE(StayAwake)

private:
    QObject* m_request = nullptr; ///< The call on D-Bus, which may outlive this.
};

} // namespace faro::ui
