#pragma once

#include "stage/move_progress.h"

#include <QString>
#include <QStringList>

// What One card says. The frame must show One card.

namespace faro::ui {

/// The words on the stage, about the shuffle that is under way or has just been made. They give no
/// result before the cards have.
struct OneCardWords {
    QString title;
    QStringList caption; ///< At most two lines.
    QString bracket;
};

OneCardWords oneCardWords(const Frame& frame, const MoveProgress& progress);

/// Returns two lines on why every card comes home with the followed one, or a question while the
/// count is secret.
QStringList whyAllComeHome(const Frame& frame);

} // namespace faro::ui
