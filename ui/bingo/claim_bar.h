#pragma once

#include "bingo_board.h"

#include <QWidget>

class QLineEdit;

namespace faro::ui {

class BingoCaller;
class ChoiceBox;
class Notice;

/// Returns a new combo box with an item for each BingoWin, in the order of the enum.
ChoiceBox* makeWinBox();

/// Checks a player's claim, by the number of a printed card or by the numbers on a home-made one.
class ClaimBar : public QWidget {
    Q_OBJECT

public:
    explicit ClaimBar(BingoCaller& caller);

    /// Returns what the board should show for the claim.
    const ShownClaim& shown() const { return m_shown; }
    Notice& verdict() { return *m_verdict; }
    void clear();

    /// Returns true if one of the bar's fields has the focus.
    bool isTyping() const;
    /// Returns true if the user has begun typing in the field in which spaces separate the numbers.
    bool needsSpaces() const;

    /// Focuses the card number field and selects its text, so that typing replaces it.
    void startCardNumber();

Q_SIGNALS:
    void changed();
    /// Emitted when Enter is pressed in a field.
    void finished();

private:
    void showSet();
    void readSet();
    void check();
    void checkCardNumber();
    void checkNumbers();

    BingoCaller& m_caller;
    QLineEdit* m_card;
    QLineEdit* m_set;
    QLineEdit* m_numbers;
    ChoiceBox* m_win;
    Notice* m_verdict;
    ShownClaim m_shown;
};

} // namespace faro::ui
