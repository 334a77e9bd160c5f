#pragma once

#include <faro/types.h>

#include <QLineEdit>

namespace faro::ui {

/// Takes any typing, which a QSpinBox would not: it has 32 bits, and drops keys that it dislikes.
class SizeField : public QLineEdit {
    Q_OBJECT

public:
    SizeField();

    /// Leaves the user's own spelling, such as 10^18, if it says the same.
    void showSize(DeckSize size);

Q_SIGNALS:
    /// Up or Down was pressed.
    void stepped(int change);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void offerSizes();
};

} // namespace faro::ui
