#include "bars/count_label.h"

#include "common/application_setup.h"
#include "display_text.h"
#include "paint/text_painter.h"

#include <QPainter>

namespace faro::ui {
namespace {

constexpr double largestNumber = 32;

} // namespace

CountLabel::CountLabel(Session& session) : m_session(session)
{
    setTextFormat(Qt::PlainText);
    setAccessibleDescription(tr("Cycle count"));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&session, &Session::changed, this, &CountLabel::refresh);
    connect(&session, &Session::lookChanged, this, &CountLabel::refresh);
    refresh();
}

void CountLabel::refresh()
{
    const std::optional<Count>& count = m_session.cycleCount();
    const bool shown = m_session.showsCycleCount();
    const QString unknown = count ? "?" : "…";
    m_number = shown ? numberText(*count) : unknown;
    const int n = shown ? pluralOf(*count) : 2;
    m_words = m_session.plan().routine().length() == 1
                  ? tr("shuffle(s) restore the deck", nullptr, n)
                  : tr("round(s) restore the deck", nullptr, n);
    if (m_session.plan().routine().isRandom()) {
        m_number = tr("No count");
        m_words = tr("as each round is random");
    }
    setText(m_number + ' ' + m_words);
}

QSize CountLabel::sizeHint() const
{
    const auto width = static_cast<int>(static_cast<double>(m_number.size()) * largestNumber * 0.5);
    return minimumSizeHint().expandedTo({width, 0});
}

void CountLabel::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = currentTheme();
    QPainter painter(this);
    const QRectF box = rect();
    const bool random = m_session.plan().routine().isRandom();
    TextStyle number{random ? 18 : largestNumber, random ? theme.mutedInk : theme.ink,
                     Qt::AlignRight, true};
    while (number.size > 9 && textWidth(painter, m_number, number) > box.width())
        --number.size;
    paintLine(painter, box.adjusted(0, 0, 0, -16), m_number, number);
    paintLine(painter, box.adjusted(0, box.height() - 17, 0, 0), m_words,
              {13, theme.mutedInk, Qt::AlignRight});
}

} // namespace faro::ui

#include "moc_count_label.cpp"
