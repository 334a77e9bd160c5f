#pragma once

#include "common/notices.h"

#include <QDialog>

class QAbstractButton;
class QFormLayout;
class QLineEdit;
class QPushButton;

namespace faro::ui {

/// A small dialog of labelled fields, with a line that previews their result or says why they are
/// invalid. It deletes itself when closed.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    /// `action` is the text of the main button. If it is empty, the only button is Close.
    FormDialog(QWidget* parent, const QString& title, const QString& introduction,
               const QString& action = {});

    QLineEdit* addField(const QString& label, const QString& text = {});
    void addRow(const QString& label, QWidget* widget);
    void addRow(QWidget* widget);

    /// Inserts a row above all the others.
    void addFirstRow(QWidget* widget);
    /// Changes the label of the widget's row. An empty label hides the row.
    void relabel(QWidget* widget, const QString& label);

    /// Shows the text that `preview` returns, or the error that it throws, both now and after each
    /// edit of a field.
    void setPreview(std::function<QString()> preview);
    void refreshPreview();

    /// Sets what the main button does. If `action` throws, the dialog stays open and shows the
    /// error.
    void setAction(std::function<void()> action) { m_action = std::move(action); }

    void nameCloseButton(const QString& text);
    void nameActionButton(const QString& text);
    void enableActionButton(bool enabled);
    /// Adds a button that calls `act` and does not close the dialog.
    QPushButton* addButton(const QString& text, const std::function<void()>& act);

    Notice& notice() { return *m_notice; }

    void accept() override;

private:
    QFormLayout* m_form;
    Notice* m_notice;
    QAbstractButton* m_close = nullptr;
    QPushButton* m_actionButton = nullptr;
    std::function<QString()> m_preview;
    std::function<void()> m_action;
};

} // namespace faro::ui
