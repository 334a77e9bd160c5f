#pragma once

#include <faro/move.h>

#include <QComboBox>

#include <optional>

namespace faro::ui {

/// A combo box that keeps its accessible name. On Linux, Qt 6.4 puts the current text in its place.
class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    explicit ChoiceBox(const QString& name);

    /// An item for each move, under its group's heading.
    void addMoves();
    /// Empty if the present item is no move.
    std::optional<Move> chosenMove() const;

    /// Makes the list as wide as its items, however narrow the box is.
    void showPopup() override;
};

void installChoiceBoxAccessibility();

} // namespace faro::ui
