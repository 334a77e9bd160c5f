#pragma once

#include "common/choice_box.h"

#include <faro/routine.h>

class QLabel;

namespace faro::ui {

/// A combo box that lists the commonest shuffles, offers the other moves under More…, and also
/// accepts a typed routine. While it has the focus it shows only routine notation. At other times
/// it shows a single move by its plain name.
class RoutineField : public ChoiceBox {
    Q_OBJECT

public:
    RoutineField();

    void showRoutine(const Routine& routine);
    bool isEdited() const { return currentText() != m_shown; }

    /// Returns the routine that has been typed, or the current routine if the text is unchanged. If
    /// the text is invalid, selects the faulty word and throws InputError.
    Routine read(DeckSize size);

Q_SIGNALS:
    void entered();
    void moveChosen(const faro::Move& move);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    bool hasPlainName() const;
    void showText();
    void markOverflow();
    void offerOtherMoves();
    void selectWordAt(const TextPlace& place);

    QLabel* m_more;
    Routine m_routine;
    QString m_shown; ///< The text that is displayed for m_routine.
};

} // namespace faro::ui
