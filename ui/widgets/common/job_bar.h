#pragma once

#include "job.h"

#include <QWidget>

namespace faro::ui {

/// A job's progress and its Cancel button. It shows only while the job has run for a moment.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(Job& job);

Q_SIGNALS:
    void cancelled();
};

} // namespace faro::ui
