#pragma once

#include <faro/move.h>

#include <QComboBox>

#include <optional>

namespace faro::ui {

/// A combo box that keeps its accessible name. On Linux, Qt 6.4 would otherwise replace the name
/// with the current text.
class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    explicit ChoiceBox(const QString& name);

    /// Adds an item for a move of offeredMoves().
    void addMove(const Move& move);
    /// Adds a line in bold that cannot be chosen.
    void addHeading(const QString& text);

    /// Adds an item for each move, under the heading of the move's group.
    void addMoves();
    /// Returns the selected move, or nothing if the current item is not a move.
    std::optional<Move> chosenMove() const;

    /// Makes the list as wide as its items, however narrow the box is.
    void showPopup() override;
};

void installChoiceBoxAccessibility();

} // namespace faro::ui
