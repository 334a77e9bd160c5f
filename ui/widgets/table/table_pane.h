#pragma once

#include "session.h"
#include "table/table_model.h"
#include "table_formats.h"

#include <QWidget>

class QPushButton;
class QTableView;

namespace faro::ui {

class Notice;

/// A test table that can be run, sorted, copied and saved, and whose rows open on the stage.
class TablePane : public QWidget {
    Q_OBJECT

public:
    using Rows = std::vector<TableRow>;

    TablePane(Session& session, const QString& name);

    Rows rows() const;

    /// Shows the rows at once, and counts them on a worker.
    void setRows(Rows rows);

    /// Results for another routine are dropped, and counted again when the pane is in view.
    void setRoutine(const Routine& routine);
    const Routine& routine() const { return m_routine; }

    void removeSelected();
    void refuse(const QString& reason);

Q_SIGNALS:
    /// The rows, or their order.
    void rowsChanged();
    void savedAsCsv();
    /// The stage has changed in a way that the user may not expect.
    void remarked(const QString& remark);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void run();
    void showTable(Table table);
    void showFinding();
    void sort(int column, Qt::SortOrder order);
    void openCurrent();
    void copy();
    void save();
    void closeWindow() { window()->close(); }

    Session& m_session;
    Routine m_routine;
    TableModel m_model;
    QTableView* m_view;
    Notice* m_finding;
    Notice* m_routineName;
    Notice* m_note;
    QPushButton* m_run = nullptr;
    std::vector<QPushButton*> m_needResults;
    QString
        m_refusal; ///< Why the last thing asked for was not done. It stays until the next thing.
    Job m_counting;
};

} // namespace faro::ui
