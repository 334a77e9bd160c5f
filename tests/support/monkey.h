#pragma once

#include "window_driver.h"
#include "worker_gate.h"

#include <QRandomGenerator>
#include <QStringList>

namespace faro::test {

/// Does at random whatever it finds that a user could do, so new controls need no new test. It
/// waits for the workers after each action, so a seed always gives the same run.
class Monkey {
public:
    Monkey(Driver& driver, WorkerGate& workers, quint32 seed)
        : m_driver(driver), m_workers(workers), m_random(seed)
    {
    }

    void act();

    /// Closes every dialog and menu, leaves Present, and lets the cards come to rest.
    void tidyUp();

    /// Returns the name of each control that has been used.
    const QStringList& trail() const { return m_trail; }

private:
    bool oneIn(int n) { return m_random.bounded(n) == 0; }

    template <class Value>
    Value anyOf(const QList<Value>& values)
    {
        return values[m_random.bounded(values.size())];
    }

    QString anyText();
    void chooseMenuItem();
    void useWidget(const QWidget* modal);
    void waitForWorkers();

    Driver& m_driver;
    WorkerGate& m_workers;
    QRandomGenerator m_random;
    QStringList m_trail;
};

} // namespace faro::test
