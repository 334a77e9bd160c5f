#include "common/line_choice.h"

#include "text_decoding.h"
#include "tokens.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>

#include <algorithm>

namespace faro::ui {

LineChoice::LineChoice(const QString& name) : m_number(new QSpinBox), m_words(new QLabel)
{
    m_number->setAccessibleName(name);
    m_number->setMinimumWidth(fontMetrics().horizontalAdvance("0000000000"));
    m_words->setTextFormat(Qt::PlainText);
    // A long line is cut off, and does not widen the dialog.
    m_words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_number);
    row->addWidget(m_words, 1);
    setFocusProxy(m_number);
    connect(m_number, &QSpinBox::valueChanged, this, [this] {
        showWords();
        Q_EMIT chosen();
    });
}

void LineChoice::showLine(const QString& text, std::size_t line)
{
    const QSignalBlocker quiet(m_number);
    const std::size_t lines = lineAfter({text.begin(), trimmed(text).end()});
    const auto number = static_cast<int>(std::min(line, lines));
    m_text = text;
    // Setting either again would disturb someone who is typing in the box.
    if (m_number->minimum() != 1 || m_number->maximum() != static_cast<int>(lines))
        m_number->setRange(1, static_cast<int>(lines));
    if (m_number->value() != number)
        m_number->setValue(number);
    showWords();
}

std::size_t LineChoice::line() const
{
    return static_cast<std::size_t>(m_number->value());
}

void LineChoice::showWords()
{
    QStringView rest = m_text;
    for (int line = 1; line < m_number->value(); ++line)
        takeLine(rest);
    const QString words = takeLine(rest).left(200).toString().simplified();
    m_words->setText(words.isEmpty() ? tr("(an empty line)") : words);
}

} // namespace faro::ui

#include "moc_line_choice.cpp"
