#pragma once

#include "kept_work.h"
#include "source.h"
#include "table/table_pane.h"

#include <QDialog>

class QLineEdit;
class QTabWidget;

namespace faro::ui {

/// A dialog with one tab for the built-in test table and another for the user's own table.
class TableDialog : public QDialog {
    Q_OBJECT

public:
    TableDialog(Session& session, KeptWork& kept, QWidget* parent);

    void runBuiltIn();
    void showOwn();

    /// Returns true if My table has rows that have changed since it was last saved as CSV.
    bool hasUnsavedRows() const { return m_hasUnsavedRows; }

Q_SIGNALS:
    void remarked(const QString& remark);

private:
    QWidget* makeOwnPage();
    void useWindowRoutine();
    /// Appends rows to My table. Throws InputError if there would be too many.
    void append(const TablePane::Rows& more);
    void read(const std::function<Source()>& source);
    void addTyped();
    void addRange();
    void paste();
    void openFile();

    Session& m_session;
    QTabWidget* m_tabs;
    TablePane* m_builtIn;
    TablePane* m_own;
    QLineEdit* m_size;
    QLineEdit* m_expected;
    bool m_hasUnsavedRows = false;
};

} // namespace faro::ui
