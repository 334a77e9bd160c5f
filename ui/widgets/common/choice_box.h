#pragma once

#include <QComboBox>

namespace faro::ui {

/// A combo box that keeps its accessible name. On Linux, Qt 6.4 puts the current text in its place.
class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    explicit ChoiceBox(const QString& name);

    /// An item that cannot be chosen, over those that follow it.
    void addHeading(const QString& text);

    /// Makes the list as wide as its items, however narrow the box is.
    void showPopup() override;
};

void installChoiceBoxAccessibility();

} // namespace faro::ui
