#include "common/notices.h"

#include "common/application_setup.h"
#include "display_text.h"
#include "files.h"
#include "paint/text_painter.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPushButton>

#include <new>

namespace faro::ui {

Notice::Notice(const QString& text, Tone tone) : m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setText(text);
}

void Notice::say(const QString& text, Tone tone)
{
    m_tone = tone;
    setText(text);
    update();
}

void Notice::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = currentTheme();
    const std::array colors{theme.mutedInk, theme.ink, theme.good, theme.bad};
    QPainter painter(this);
    painter.setPen(colors.at(static_cast<std::size_t>(m_tone)));
    // Words that were given too little height get smaller, and are not cut off.
    const int flags = static_cast<int>(alignment()) | (wordWrap() ? Qt::TextWordWrap : 0);
    QFont smaller = font();
    for (int size = fontInfo().pixelSize() - 1;
         size >= smallestFittedType
         && painter.boundingRect(contentsRect(), flags, text()).height() > contentsRect().height();
         --size) {
        smaller.setPixelSize(size);
        painter.setFont(smaller);
    }
    painter.drawText(contentsRect(), flags, text());
}

QString reasonOf(const std::exception_ptr& error)
{
    try {
        std::rethrow_exception(error);
    } catch (const InputError& refusal) {
        return translated(refusal);
    } catch (const FileError& failure) {
        return translated(failure.reason());
    } catch (const std::bad_alloc&) {
        return Tr::tr("There is not enough memory.");
    } catch (const std::exception& other) {
        return QString::fromUtf8(other.what());
    }
}

void ask(QWidget* parent, const QString& what, const QString& why, const QList<Answer>& answers)
{
    auto* box = new QMessageBox(answers.size() > 1 ? QMessageBox::Question : QMessageBox::Warning,
                                QGuiApplication::applicationDisplayName(), {}, {}, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(why.isEmpty() ? what : what + "\n\n" + why);
    box->setAttribute(Qt::WA_DeleteOnClose);
    for (const Answer& answer : answers) {
        QPushButton* button = box->addButton(answer.text, answer.role);
        if (!box->defaultButton())
            box->setDefaultButton(button);
        QObject::connect(box, &QDialog::finished, box, [box, button, act = answer.act] {
            if (act && box->clickedButton() == button)
                act();
        });
    }
    box->open();
}

void showProblem(QWidget* parent, const QString& what, const QString& why)
{
    ask(parent, what, why, {{Tr::tr("OK")}});
}

BusyCursor::BusyCursor()
{
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
}

BusyCursor::~BusyCursor()
{
    QGuiApplication::restoreOverrideCursor();
}

bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& action)
{
    try {
        const BusyCursor busy;
        action();
        return true;
    } catch (const std::exception&) {
        showProblem(parent, failure, reasonOf(std::current_exception()));
        return false;
    }
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace faro::ui

#include "moc_notices.cpp"
