#pragma once

#include "session.h"
#include "table/table_model.h"
#include "table_formats.h"
#include "table_store.h"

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

    /// With a `store`, the rows are brought back from it, and kept there after every change.
    TablePane(Session& session, const QString& name, std::shared_ptr<TableStore> store = {});

    /// Makes new rows from the present ones, in its turn and on a worker, and then runs them. If
    /// `change` throws, the table stays as it was.
    void changeRows(std::function<Rows(Rows, const std::stop_token&)> change);

    /// The routine of every later run.
    void setRoutine(const Routine& routine) { m_routine = routine; }

    void removeSelected();
    void refuse(const QString& reason);

    /// Tries again to keep rows that are in no file, and returns the failure if they still are not.
    /// Call it in a task's turn.
    std::exception_ptr flush();

private:
    using Edit = std::function<Table(const Table&, const std::stop_token&)>;

    void edit(const Edit& change);
    void bringBackRows();
    void run();
    void runAfresh();

    /// In its turn, runs `work` on a worker, and then `done`.
    void output(const std::function<QString()>& work,
                const std::function<void(const QString&)>& done);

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
    std::shared_ptr<TableStore> m_store; ///< Whoever has the turn may use it.
    QString m_refusal;                   ///< Why the last thing asked for was not done.
    Job m_editing;
    Job m_counting;
};

} // namespace faro::ui
