#pragma once

#include "table/table_pane.h"

#include <QDialog>

class QLineEdit;
class QTabWidget;

namespace faro::ui {

/// The built-in test table, and beside it the user's own.
class TableDialog : public QDialog {
    Q_OBJECT

public:
    TableDialog(Session& session, QWidget* parent);

    void runBuiltIn();
    void showOwn();

    /// As TablePane::flush, for the user's own rows.
    std::exception_ptr flush() { return m_own->flush(); }

private:
    QWidget* makeOwnPage();
    void useWindowRoutine();
    void append(std::function<TablePane::Rows(const std::stop_token&)> read);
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
};

} // namespace faro::ui
