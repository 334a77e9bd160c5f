#pragma once

#include "kept_work.h"
#include "session.h"
#include "source.h"

#include <faro/test_table.h>

#include <QUndoStack>
#include <QWidget>

#include <functional>
#include <vector>

class QLayout;
class QLineEdit;

namespace faro::ui {

class TablePane;

/// "My table": the user's own rows, under a line of controls that add and remove them. The rows are
/// counted with the window's routine, and are kept between runs.
class OwnTablePage : public QWidget {
    Q_OBJECT

public:
    OwnTablePage(Session& session, KeptWork& kept);

    TablePane& pane() const { return *m_pane; }

    /// Returns true if there are rows that have changed since they were last saved as CSV.
    bool hasUnsavedRows() const { return m_hasUnsavedRows; }

private:
    QLayout* makeControls();
    void useWindowRoutine();

    /// Replaces the rows as one edit that can be undone. `what` completes the menu text "Undo …".
    void edit(std::vector<TableRow> rows, const QString& what);
    void removeSelected();

    /// Adds the sizes that are new. If a size comes with another expected count than it has, asks
    /// which to keep. Throws InputError if there would be too many rows.
    void add(const std::vector<TableRow>& more);
    void showMerged(MergedRows merged);

    void read(const std::function<Source()>& source);
    void addTyped();
    void addRange();
    void paste();
    void openFile();

    Session& m_session;
    QLineEdit* m_size;
    QLineEdit* m_expected;
    TablePane* m_pane = nullptr;
    QUndoStack m_history;
    bool m_hasUnsavedRows = false;
};

} // namespace faro::ui
