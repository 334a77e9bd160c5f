#pragma once

#include <faro/sheet.h>

#include <QWidget>

#include <optional>

class QCheckBox;
class QTableWidget;

namespace faro::ui {

class ChoiceBox;

/// The first rows of a table, with a choice of its column and a tick for its header. It is hidden
/// while the list is no table.
class SheetPreview : public QWidget {
    Q_OBJECT

public:
    /// As much of a sheet as is shown.
    struct Sample {
        SheetLayout layout;
        std::vector<Sheet::Row> rows;
    };

    SheetPreview();

    static Sample sampleOf(const Sheet& sheet, const ColumnChoice& choice);
    void showSample(const std::optional<Sample>& sample);

    const ColumnChoice& choice() const { return m_choice; }
    void forgetChoice() { m_choice = {}; }

Q_SIGNALS:
    void chosen();

private:
    void chooseColumn(int column);

    ColumnChoice m_choice;
    ChoiceBox* m_column;
    QCheckBox* m_header;
    QTableWidget* m_table;
};

} // namespace faro::ui
