#pragma once

#include "session.h"

#include <QWidget>

namespace faro::ui {

/// The two buttons that choose between One card and Every card.
class WhyChoice : public QWidget {
    Q_OBJECT

public:
    WhyChoice(Session& session, QWidget* parent);
};

} // namespace faro::ui
