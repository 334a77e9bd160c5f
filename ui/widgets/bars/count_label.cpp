#include "bars/count_label.h"

#include "common/application_setup.h"
#include "display_text.h"
#include "move_text.h"
#include "paint/text_painter.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace faro::ui {
namespace {

constexpr double largestNumber = 32;
constexpr double smallestLargeNumber = 20;
constexpr double gapAfterNumber = 8;

/// The words follow the number on one line. With less room they wrap, and then go beneath it.
void paintLargeCount(QPainter& painter, const QRectF& box, const QString& number,
                     const QString& words, const Theme& theme)
{
    const TextStyle large{largestNumber, theme.ink, Qt::AlignRight, true};
    const TextStyle oneLine{14, theme.ink, Qt::AlignLeft};
    const TextStyle wrapped{12, theme.ink, Qt::AlignLeft};
    for (const auto& [style, width] :
         {std::pair(oneLine, textWidth(painter, words, oneLine) + 2),
          std::pair(wrapped, textWidth(painter, words, wrapped) * 0.68)}) {
        const QRectF numberBox = box.adjusted(0, 0, -width - gapAfterNumber, 0);
        const TextStyle fitting =
            fitted(painter, number, large, numberBox.width(), smallestFittedType);
        if (fitting.size >= smallestLargeNumber) {
            paintLine(painter, numberBox, number, fitting);
            paintFittedParagraph(painter, box.adjusted(box.width() - width, 0, 0, 0), words, style);
            return;
        }
    }
    constexpr double wordsHeight = 13;
    paintFittedLine(painter, box.adjusted(0, 0, 0, -wordsHeight), number,
                    {17, theme.ink, Qt::AlignRight, true});
    paintLine(painter, box.adjusted(0, box.height() - wordsHeight, 0, 0), words,
              {12, theme.ink, Qt::AlignRight});
}

} // namespace

CountLabel::CountLabel(Session& session) : m_session(session)
{
    setTextFormat(Qt::PlainText);
    setAccessibleDescription(tr("Cycle count"));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&session, &Session::changed, this, &CountLabel::refresh);
    refresh();
}

void CountLabel::refresh()
{
    const std::optional<Count> count = m_session.run().cycleCount();
    const QString unknown = m_session.run().isSecret() ? "?" : "…";
    m_number = count ? numberText(*count) : unknown;
    m_words = restoringWords(unitOfRepeats(m_session.plan().routine()), count.value_or(2));
    setText(m_session.plan().routine().isRandom() ? tr("A random shuffle has no cycle count")
                                                  : m_number + ' ' + m_words);
    update();
}

QSize CountLabel::minimumSizeHint() const
{
    return {std::clamp(static_cast<int>(m_number.size()) * 9, 130, 215), 30};
}

void CountLabel::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = currentTheme();
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.3);
    const Plan& plan = m_session.plan();
    const TextStyle small{12, theme.mutedInk, Qt::AlignRight};
    if (!plan.routine().isRandom() && !plan.endsAfterOneRound()) {
        paintLargeCount(painter, rect(), m_number, m_words, theme);
        return;
    }
    // Two lines of about equal length leave no word on its own.
    const double line = textWidth(painter, text(), small);
    const double used = line <= width() ? width() : std::min<double>(width(), line * 0.68);
    paintFittedParagraph(painter, QRectF(rect()).adjusted(width() - used, 0, 0, 0), text(), small);
}

} // namespace faro::ui

#include "moc_count_label.cpp"
