#include "common/job_bar.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace faro::ui {

JobBar::JobBar(Job& job, const QString& button)
{
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress"));
    bar->setTextVisible(false);
    bar->setFixedHeight(10);
    auto* cancel = new QPushButton(button);
    cancel->setAutoDefault(false);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(bar, 1);
    layout->addWidget(cancel);
    hide();

    auto* delay = new QTimer(this);
    delay->setSingleShot(true);
    delay->setInterval(200);
    connect(delay, &QTimer::timeout, this, &QWidget::show);
    const auto follow = [this, bar, delay](bool running) {
        if (running) {
            bar->setMaximum(0); // Busy, until there is progress to show.
            delay->start();
        } else {
            delay->stop();
            hide();
        }
    };
    connect(&job, &Job::runningChanged, this, follow);
    follow(job.isRunning());
    connect(&job, &Job::progressed, bar, [bar](double part) {
        bar->setMaximum(100);
        bar->setValue(qRound(part * 100));
    });
    connect(cancel, &QPushButton::clicked, this, [this, &job] {
        job.cancel();
        Q_EMIT cancelled();
    });
}

} // namespace faro::ui

#include "moc_job_bar.cpp"
