#pragma once

#include "session.h"

#include <QLabel>

namespace faro::ui {

/// Shows the cycle count, as in "8 shuffles restore the deck", with the number in large type.
class CountLabel : public QLabel {
    Q_OBJECT

public:
    explicit CountLabel(Session& session);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {180, 50}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Session& m_session;
    QString m_number;
    QString m_words;
};

} // namespace faro::ui
