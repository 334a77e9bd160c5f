#pragma once

#include <faro/deck.h>
#include <faro/routine.h>

#include <QWidget>

#include <array>
#include <optional>

class QCheckBox;
class QGridLayout;
class QLabel;
class QLineEdit;

namespace faro::ui {

class ChoiceBox;

/// The fields of one step: a move with its numbers, or else several moves as they are typed. The
/// form is wide and low, so that it fits beneath the stage.
class StepForm : public QWidget {
    Q_OBJECT

public:
    /// `cards` is the order before the step. With it, a card's name can stand for its position.
    StepForm(DeckSize size, std::optional<Deck> cards, const Step& step);

    /// These three throw InputError.
    Routine body() const;
    std::size_t times() const;
    QString preview() const;

    QString comment() const;

Q_SIGNALS:
    void edited();

private:
    struct Field {
        QLabel* label = nullptr;
        QLineEdit* edit = nullptr;

        /// An empty name hides the field.
        void setName(const QString& name) const;
    };

    Field addField(int row, int column, int columns, const QString& name = {});
    void showMove(const std::optional<Move>& move);
    void chooseMove();
    void chooseWeave();
    /// Returns the move that is chosen, or nothing if the moves are typed.
    std::optional<Move> chosenKind() const;
    Move plainMove(const Move& kind) const;
    /// Returns the position of the card that a number's field names, if it names one.
    std::optional<Position> cardIn(const Move& kind, std::size_t index) const;

    DeckSize m_size;
    std::optional<Deck> m_cards;
    QGridLayout* m_grid;
    ChoiceBox* m_kind;
    ChoiceBox* m_weave; ///< Shown only for a weave.
    QCheckBox* m_inverse;
    std::array<Field, 3> m_numbers;
    Field m_order;
    Field m_typed;
    Field m_times;
    Field m_top;
    Field m_comment;
};

} // namespace faro::ui
