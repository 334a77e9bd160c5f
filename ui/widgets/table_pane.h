#pragma once

#include "session.h"
#include "table_formats.h"
#include "table_model.h"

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

    /// Makes new rows from the present ones, on a worker, and then runs them. If `change` throws,
    /// the table stays as it was.
    void changeRows(std::function<Rows(Rows, const std::stop_token&)> change);

    /// The routine of every later run.
    void setRoutine(const Routine& routine) { m_routine = routine; }

    void run();
    void removeSelected();
    void refuse(const QString& reason);

private:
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
    Notice* m_note;
    QPushButton* m_run = nullptr;
    std::vector<QPushButton*> m_needResults;
    Job m_job;
};

} // namespace faro::ui
