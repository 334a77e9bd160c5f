#include "notices.h"

#include "files.h"
#include "look.h"
#include "words.h"

#include <QMessageBox>
#include <QPainter>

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
    painter.drawText(contentsRect(),
                     static_cast<int>(alignment()) | (wordWrap() ? Qt::TextWordWrap : 0), text());
}

QString reasonOf(const std::exception_ptr& error)
{
    try {
        std::rethrow_exception(error);
    } catch (const InputError& refusal) {
        return translated(refusal);
    } catch (const FileError& failure) {
        return translated(failure.reason());
    } catch (const std::exception& other) {
        return QString::fromUtf8(other.what());
    }
}

void showProblem(QWidget* parent, const QString& what, const QString& why)
{
    auto* box = new QMessageBox(QMessageBox::Warning, what, {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(what + "\n\n" + why);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& action)
{
    try {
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
