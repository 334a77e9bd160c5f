#pragma once

#include "source.h"
#include "table_preview.h"

#include <QWidget>

#include <optional>

class QGridLayout;
class QTableWidget;

namespace faro::ui {

class ChoiceBox;

/// Combo boxes that answer the Questions thrown while a list or table is read, above a preview of
/// the first rows of any table. Each box is visible only if it has a choice to offer.
class ReadingChoices : public QWidget {
    Q_OBJECT

public:
    /// What is being read. For a test table the user chooses two columns, and is never asked
    /// whether the first row is a header.
    enum class Subject { list, testTable };

    explicit ReadingChoices(Subject subject = Subject::list);

    const Choices& choices() const { return m_choices; }

    /// Clears the answers, ready for a new source.
    void reset();

    /// Shows how the source was read. `hasHeader` says whether a plain list was found to have a
    /// header.
    void showReading(const std::optional<TablePreview>& table, std::optional<bool> hasHeader = {});

    /// Shows and highlights the box that answers a question on `topic`. After this, setFocus
    /// focuses that box.
    void pointAt(Question::Topic topic);

Q_SIGNALS:
    void chosen();

private:
    ChoiceBox* addBox(const QString& label, const QString& placeholder);
    void setShown(ChoiceBox* box, bool isShown);
    void showTable(const TablePreview& table);
    void readColumns();

    Subject m_subject;
    Choices m_choices;
    QGridLayout* m_grid;
    ChoiceBox* m_encoding;
    ChoiceBox* m_array;
    ChoiceBox* m_column;
    ChoiceBox* m_secondColumn;
    ChoiceBox* m_header;
    QTableWidget* m_table;
};

} // namespace faro::ui
