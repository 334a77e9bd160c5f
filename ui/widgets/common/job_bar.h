#pragma once

#include "job.h"

#include <QWidget>

namespace faro::ui {

/// Shows a job's progress and a button that cancels it. The bar appears only after the job has run
/// for a moment, and hides when the job ends.
class JobBar : public QWidget {
    Q_OBJECT

public:
    /// `button` is the button's text. Pass different text in a dialog that has its own Cancel
    /// button.
    explicit JobBar(Job& job, const QString& button = tr("Cancel"));

Q_SIGNALS:
    void cancelled();
};

} // namespace faro::ui
