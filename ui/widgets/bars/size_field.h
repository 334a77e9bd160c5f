#pragma once

#include <faro/types.h>

#include <QLineEdit>

namespace faro::ui {

/// The field for the deck size, which accepts any text. A QSpinBox is unsuitable, because it is
/// limited to 32 bits and ignores keystrokes that it considers invalid.
class SizeField : public QLineEdit {
    Q_OBJECT

public:
    SizeField();

    /// Shows `size`, but keeps the user's own spelling, such as 10^18, if it means the same number.
    void showSize(DeckSize size);

    /// Returns whether the text is a way to write this size.
    bool spells(DeckSize size) const;

Q_SIGNALS:
    /// Emitted when the Up or Down key is pressed.
    void stepped(int change);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void offerSizes();
};

} // namespace faro::ui
