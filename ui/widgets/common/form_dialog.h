#pragma once

#include "common/notices.h"

#include <QDialog>

class QAbstractButton;
class QFormLayout;
class QLineEdit;
class QPushButton;

namespace faro::ui {

/// A small dialog of labelled fields, with a line for what they come to or why they are refused.
/// It deletes itself when closed.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    /// With no `action`, the only button is Close.
    FormDialog(QWidget* parent, const QString& title, const QString& introduction,
               const QString& action = {});

    QLineEdit* addField(const QString& label, const QString& text = {});
    void addRow(const QString& label, QWidget* widget);
    void addRow(QWidget* widget);

    /// Above all the other rows.
    void addFirstRow(QWidget* widget);
    /// Gives a row another label. With none, it hides the row.
    void relabel(QWidget* widget, const QString& label);

    /// Shows what `preview` returns, or why it throws: now, and after each edit of a field.
    void setPreview(std::function<QString()> preview);
    void refreshPreview();

    /// If `action` throws, the dialog stays open and says why.
    void setAction(std::function<void()> action) { m_action = std::move(action); }

    void nameCloseButton(const QString& text);
    void nameActionButton(const QString& text);
    void enableActionButton(bool enabled);
    /// Another button, which does not close the dialog.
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
