#include "bars/transport_bar.h"

#include "bars/scrubber.h"
#include "common/choice_box.h"
#include "common/icons.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <optional>
#include <utility>
#include <vector>

namespace faro::ui {
namespace {

struct Speed {
    QString name;
    std::optional<double> factor;
};

std::vector<Speed> speeds()
{
    return {{TransportBar::tr("Auto"), {}},
            {"¼×", 0.25},
            {"½×", 0.5},
            {"1×", 1},
            {"2×", 2},
            {"4×", 4},
            {"8×", 8},
            {"16×", 16}};
}

} // namespace

TransportBar::TransportBar(Session& session)
    : m_session(session), m_stepBy(new ChoiceBox(tr("Step by"))),
      m_speed(new ChoiceBox(tr("Speed")))
{
    Playback& playback = session.playback();
    setLayoutDirection(Qt::LeftToRight); // A timeline runs as the deck does, in every language.
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(5);
    const auto addButton = [&](const QString& name, const QKeySequence& key, Glyph glyph,
                               void (Playback::*act)()) {
        const bool isIconOnly = glyph == Glyph::first || glyph == Glyph::last;
        auto* button = new QPushButton(iconOf(glyph), isIconOnly ? QString() : name);
        button->setAccessibleName(name);
        button->setToolTip(tr("%1 (%2)").arg(name, key.toString(QKeySequence::NativeText)));
        button->setAutoDefault(true);
        // A click leaves the focus where it is, since a button that is greyed would pass it on.
        button->setFocusPolicy(Qt::TabFocus);
        if (isIconOnly)
            button->setFixedWidth(36);
        else
            m_wordedButtons << button;
        if (glyph == Glyph::next)
            button->setLayoutDirection(Qt::RightToLeft); // The arrow after the word.
        connect(button, &QPushButton::clicked, &playback, act);
        row->addWidget(button);
        return button;
    };
    m_first = addButton(tr("First"), Qt::ALT | Qt::Key_Home, Glyph::first, &Playback::first);
    m_previous = addButton(tr("Previous"), Qt::Key_PageUp, Glyph::previous, &Playback::previous);
    m_next = addButton(tr("Next"), Qt::Key_PageDown, Glyph::next, &Playback::next);
    m_last = addButton(tr("Last"), Qt::ALT | Qt::Key_End, Glyph::last, &Playback::last);

    row->addSpacing(4);
    row->addWidget(new Scrubber(playback), 1);
    const auto addField = [&](const QString& name, QWidget* field) {
        auto* label = new QLabel(name);
        label->setBuddy(field);
        label->setForegroundRole(QPalette::PlaceholderText);
        row->addSpacing(6);
        row->addWidget(label);
        row->addWidget(field);
    };
    m_speed->setToolTip(tr("Auto races through the middle, to finish within 30 seconds."));
    addField(tr("Step &by"), m_stepBy);
    addField(tr("S&peed"), m_speed);
    m_stepBy->addItems(
        {tr("Shuffle"), tr("Phase"), tr("Card")}); // These are in the order of StepBy.
    for (const Speed& speed : speeds())
        m_speed->addItem(speed.name);

    connect(m_stepBy, &QComboBox::activated, this, [&session](int index) {
        session.setView(&ViewOptions::stepBy, static_cast<StepBy>(index));
    });
    connect(m_speed, &QComboBox::activated, this, [&playback](int index) {
        playback.setSpeed(speeds().at(static_cast<std::size_t>(index)).factor);
    });
    connect(&playback, &Playback::moved, this, &TransportBar::showPlayhead);
    connect(&session, &Session::changed, this, &TransportBar::showStepBy);
    showStepBy();
    showPlayhead();
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/)
{
    // In a small window, the words would leave little room for the scrubber.
    const bool isNarrow = width() < 900;
    for (QPushButton* button : std::as_const(m_wordedButtons)) {
        button->setText(isNarrow ? QString() : button->accessibleName());
        button->setMaximumWidth(isNarrow ? 44 : QWIDGETSIZE_MAX);
    }
}

void TransportBar::showPlayhead()
{
    const Playback& playback = m_session.playback();
    m_first->setEnabled(playback.canGoBack());
    m_previous->setEnabled(playback.canGoBack());
    m_next->setEnabled(playback.canGoOn());
    m_last->setEnabled(
        playback.canGoOn()
        && (!playback.hasSecretEnd() || playback.playhead() < Playhead{playback.span().last()}));
}

void TransportBar::showStepBy()
{
    m_stepBy->setCurrentIndex(static_cast<int>(m_session.view().stepBy));
}

} // namespace faro::ui

#include "moc_transport_bar.cpp"
