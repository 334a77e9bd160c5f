#include "common/form_dialog.h"

#include "common/style.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace faro::ui {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& introduction,
                       const QString& action)
    : QDialog(parent), m_form(new QFormLayout), m_notice(new Notice)
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);

    m_notice->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    m_notice->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    m_form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);

    auto* buttons = new QDialogButtonBox(
        action.isEmpty() ? QDialogButtonBox::Close : QDialogButtonBox::Cancel, this);
    m_close = buttons->buttons().constFirst();
    if (!action.isEmpty()) {
        m_actionButton = buttons->addButton(action, QDialogButtonBox::AcceptRole);
        m_actionButton->setDefault(true);
        makePrimary(m_actionButton);
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &FormDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->setSpacing(10);
    auto* words = new Notice(introduction);
    words->setMinimumWidth(404);
    layout->addWidget(words);
    layout->addLayout(m_form, 1);
    layout->addWidget(m_notice);
    layout->addWidget(buttons);
}

QLineEdit* FormDialog::addField(const QString& label, const QString& text)
{
    auto* field = new QLineEdit(text);
    addRow(label, field);
    if (m_form->rowCount() == 1)
        field->selectAll();
    connect(field, &QLineEdit::textChanged, this, &FormDialog::refreshPreview);
    return field;
}

void FormDialog::addRow(const QString& label, QWidget* widget)
{
    widget->setAccessibleName(QString(label).remove('&'));
    m_form->addRow(label, widget);
    m_form->labelForField(widget)->setMinimumHeight(std::min(widget->sizeHint().height(), 30));
    if (m_form->rowCount() == 1)
        widget->setFocus();
}

void FormDialog::addRow(QWidget* widget)
{
    m_form->addRow(widget);
    if (m_form->rowCount() == 1)
        widget->setFocus();
}

void FormDialog::addFirstRow(QWidget* widget)
{
    m_form->insertRow(0, widget);
}

void FormDialog::relabel(QWidget* widget, const QString& label)
{
    static_cast<QLabel*>(m_form->labelForField(widget))->setText(label);
    widget->setAccessibleName(QString(label).remove('&'));
    m_form->setRowVisible(widget, !label.isEmpty());
}

void FormDialog::setPreview(std::function<QString()> preview)
{
    m_preview = std::move(preview);
    refreshPreview();
}

void FormDialog::refreshPreview()
{
    try {
        m_notice->say(m_preview ? m_preview() : QString(), Notice::Tone::plain);
    } catch (const std::exception&) {
        m_notice->say(reasonOf(std::current_exception()), Notice::Tone::bad);
    }
}

void FormDialog::nameCloseButton(const QString& text)
{
    m_close->setText(text);
}

void FormDialog::nameActionButton(const QString& text)
{
    m_actionButton->setText(text);
}

void FormDialog::enableActionButton(bool enabled)
{
    m_actionButton->setEnabled(enabled);
}

QPushButton* FormDialog::addButton(const QString& text, const std::function<void()>& act)
{
    QPushButton* button =
        findChild<QDialogButtonBox*>()->addButton(text, QDialogButtonBox::ActionRole);
    connect(button, &QPushButton::clicked, this, [this, act] {
        try {
            act();
        } catch (const std::exception&) {
            m_notice->say(reasonOf(std::current_exception()), Notice::Tone::bad);
        }
    });
    return button;
}

void FormDialog::accept()
{
    try {
        m_action();
        QDialog::accept();
    } catch (const std::exception&) {
        m_notice->say(reasonOf(std::current_exception()), Notice::Tone::bad);
    }
}

} // namespace faro::ui

#include "moc_form_dialog.cpp"
