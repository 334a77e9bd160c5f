#pragma once

#include "common/notices.h"
#include "session.h"
#include "table/table_model.h"

#include <QWidget>

#include <vector>

class QLayout;
class QPushButton;

namespace faro::ui {

class TablePlay;
class TableView;

/// A test table that can be run, sorted, copied and saved, and whose rows open on the stage. Its
/// decks play each time that it has been run.
class TablePane : public QWidget {
    Q_OBJECT

public:
    using Rows = std::vector<TableRow>;

    /// `otherTable` is the text of the button that emits otherTableWanted().
    TablePane(Session& session, const QString& name, const QString& otherTable);

    TableView& view() const { return *m_view; }

    Rows rows() const;
    Rows unselectedRows() const;

    /// Shows the rows at once, and computes their cycle counts on a worker thread.
    void setRows(Rows rows);

    /// Sets the routine to test. Results for a different routine are discarded, and are computed
    /// again when the pane is visible.
    void setRoutine(const Routine& routine);
    const Routine& routine() const { return m_routine; }

    /// These two show a line under the rows, until the rows or the routine change.
    void refuse(const QString& reason);
    void inform(const QString& news);

Q_SIGNALS:
    /// Emitted when the rows or their order have changed.
    void rowsChanged();
    void savedAsCsv();
    void otherTableWanted();
    /// Emitted with a message for the user about what a click has done outside the table.
    void remarked(const QString& remark);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeFooter(const QString& otherTable);
    void run();
    void play();
    void showTable(Table table);
    void showFinding();
    void applySettings();
    void sort(int column, Qt::SortOrder order);
    void openCurrent();
    void copy();
    void save();

    Session& m_session;
    Routine m_routine;
    TableModel m_model;
    TableView* m_view;
    TablePlay* m_play;
    Notice* m_finding;
    Notice* m_routineName;
    Notice* m_note;
    QPushButton* m_run = nullptr;
    std::vector<QPushButton*> m_needResults;
    /// The answer to the user's last request. It is shown until the next request.
    QString m_answer;
    Notice::Tone m_answerTone = Notice::Tone::muted;
    Job m_counting;
};

} // namespace faro::ui
