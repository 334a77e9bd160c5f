#pragma once

#include "source.h"
#include "table_preview.h"

#include <QWidget>

#include <optional>

class QGridLayout;
class QTableWidget;

namespace faro::ui {

class ChoiceBox;

/// The answers to a reader's Questions, over the first rows of any table. Each box shows only where
/// it has something to choose.
class ReadingChoices : public QWidget {
    Q_OBJECT

public:
    /// A test table has two columns to choose, and never a doubtful header.
    enum class Subject { list, testTable };

    explicit ReadingChoices(Subject subject = Subject::list);

    const Choices& choices() const { return m_choices; }

    /// Forgets the answers, for a new source.
    void reset();

    /// Shows how the source was read. `hasHeader` is what a plain list turned out to have.
    void showReading(const std::optional<TablePreview>& table, std::optional<bool> hasHeader = {});

    /// Shows the box that answers the question, and points it out. setFocus then goes to that box.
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
