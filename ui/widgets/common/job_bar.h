#pragma once

#include "job.h"

#include <QWidget>

namespace faro::ui {

/// A job's progress and its Cancel button. It shows only while the job has run for a moment.
class JobBar : public QWidget {
    Q_OBJECT

public:
    /// In a dialog that has a Cancel of its own, its button needs another name.
    explicit JobBar(Job& job, const QString& button = tr("Cancel"));

Q_SIGNALS:
    void cancelled();
};

} // namespace faro::ui
