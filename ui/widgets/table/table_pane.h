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

    /// Shows the rows at once, and computes their cycle counts on a worker thread.
    void setRows(Rows rows);

    /// Sets the routine to test. Results for a different routine are discarded, and are computed
    /// again when the pane is visible.
    void setRoutine(const Routine& routine);
    const Routine& routine() const { return m_routine; }

    void removeSelected();
    void refuse(const QString& reason);

Q_SIGNALS:
    /// Emitted when the rows or their order have changed.
    void rowsChanged();
    void savedAsCsv();
    /// Emitted with a message for the user when the stage has changed in a way that they may not
    /// expect.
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
    /// The reason why the user's last request was refused. It is shown until the next request.
    QString m_refusal;
    Job m_counting;
};

} // namespace faro::ui
