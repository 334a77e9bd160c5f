#include "bars/transport_bar.h"

#include "common/choice_box.h"
#include "common/icons.h"
#include "common/style.h"
#include "display_text.h"

#include <faro/number_text.h>

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QToolTip>

namespace faro::ui {

std::vector<Choice<StepBy>> stepByChoices()
{
    return {{TransportBar::tr("Shuffle"), StepBy::shuffle},
            {TransportBar::tr("Phase"), StepBy::phase},
            {TransportBar::tr("Card"), StepBy::card}};
}

std::vector<Choice<std::optional<double>>> speedChoices()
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

TransportBar::TransportBar(Session& session)
    : m_session(session), m_scrubber(new QSlider(Qt::Horizontal)), m_goTo(new QLineEdit),
      m_stepBy(new ChoiceBox(tr("Step by"))), m_speed(new ChoiceBox(tr("Speed")))
{
    Playback& playback = session.playback();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(5);
    const auto addButton = [&](const QString& name, Glyph glyph, void (Playback::*act)()) {
        auto* button = new QPushButton(iconOf(glyph), name);
        button->setAccessibleName(name);
        button->setToolTip(name);
        button->setAutoDefault(true);
        if (glyph == Glyph::next || glyph == Glyph::last)
            button->setLayoutDirection(Qt::RightToLeft); // The arrow after the word.
        connect(button, &QPushButton::clicked, &playback, act);
        row->addWidget(button);
        return button;
    };
    m_first = addButton(tr("First"), Glyph::first, &Playback::first);
    addButton(tr("Previous"), Glyph::previous, &Playback::previous);
    addButton(tr("Next"), Glyph::next, &Playback::next);
    m_last = addButton(tr("Last"), Glyph::last, &Playback::last);
    m_first->setMinimumWidth(34);
    m_last->setMinimumWidth(34);

    m_scrubber->setAccessibleName(tr("Scrubber"));
    row->addSpacing(4);
    row->addWidget(m_scrubber, 1);
    const auto addField = [&](const QString& name, QWidget* field) {
        auto* label = new QLabel(name);
        label->setBuddy(field);
        label->setForegroundRole(QPalette::PlaceholderText);
        row->addSpacing(6);
        row->addWidget(label);
        row->addWidget(field);
    };
    m_goTo->setAccessibleName(tr("Go to"));
    m_goTo->setFixedWidth(66);
    m_goTo->setPlaceholderText(tr("no."));
    m_goTo->setToolTip(tr("Type the number of a shuffle or round, and press Enter."));
    m_speed->setToolTip(tr("Auto races through the middle, to finish within 30 seconds."));
    addField(tr("&Go to"), m_goTo);
    addField(tr("Step &by"), m_stepBy);
    addField(tr("S&peed"), m_speed);
    for (const auto& choice : stepByChoices())
        m_stepBy->addItem(choice.name);
    for (const auto& choice : speedChoices())
        m_speed->addItem(choice.name);

    connect(m_scrubber, &QSlider::valueChanged, this,
            [&playback](int steps) { playback.goTo(playback.span().first + steps); });
    connect(m_goTo, &QLineEdit::returnPressed, this, &TransportBar::goToTyped);
    connect(m_stepBy, &QComboBox::activated, this, [&playback](int index) {
        playback.setStepBy(stepByChoices().at(static_cast<std::size_t>(index)).value);
    });
    connect(m_speed, &QComboBox::activated, this, [&playback](int index) {
        playback.setSpeed(speedChoices().at(static_cast<std::size_t>(index)).value);
    });
    connect(&playback, &Playback::moved, this, &TransportBar::showPlayhead);
    connect(&playback, &Playback::optionsChanged, this, &TransportBar::showOptions);
    connect(&session, &Session::changed, this, [this] {
        m_goTo->clear();
        markRefused(m_goTo, false);
    });
    showPlayhead();
}

void TransportBar::focusGoTo()
{
    m_goTo->setFocus();
    m_goTo->selectAll();
}

void TransportBar::goToTyped()
{
    Playback& playback = m_session.playback();
    QString remark;
    try {
        const Count round = parseCount(m_goTo->text().toStdString());
        playback.goToRound(round);
        markRefused(m_goTo, false);
        Q_EMIT finished();
        const Count reached = playback.step() / m_session.plan().routine().length();
        if (reached != round && m_session.plan().endsAfterOneRound()) {
            remark = tr(
                "This routine ends after one round. To go on, choose Shuffle ▸ Repeat Until Home.");
        } else if (reached != round) {
            remark = (m_session.showsCycleCount()
                          ? tr("The order after %1 is the same as after %2.")
                          : tr("Round %1 has not been played yet; this is round %2."))
                         .arg(numberText(round), numberText(reached));
        }
    } catch (const InputError&) {
        markRefused(m_goTo, true);
        remark = tr("Type the number of a shuffle or round, such as 3 or 10^18.");
    }
    m_goTo->setAccessibleDescription(remark);
    QToolTip::showText(m_goTo->mapToGlobal(m_goTo->rect().bottomLeft()), remark, m_goTo);
}

void TransportBar::showPlayhead()
{
    const Playback& playback = m_session.playback();
    const StepSpan& span = playback.span();
    const Count row =
        (playback.isPlaying() ? playback.playhead().step : playback.step()) - span.first;
    const QSignalBlocker blocker(m_scrubber);
    m_scrubber->setRange(0, span.steps);
    m_scrubber->setPageStep(std::max(1, span.steps / 10));
    m_scrubber->setValue(static_cast<int>(std::min(row, Count(span.steps)).get_si()));
}

void TransportBar::showOptions()
{
    const auto indexOf = [](const auto& choices, const auto& value) {
        return static_cast<int>(
            std::ranges::find_if(choices, [&](const auto& choice) { return choice.value == value; })
            - choices.begin());
    };
    m_stepBy->setCurrentIndex(indexOf(stepByChoices(), m_session.playback().stepBy()));
    m_speed->setCurrentIndex(indexOf(speedChoices(), m_session.playback().speed()));
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/)
{
    const bool roomy = width() >= 960;
    for (QPushButton* button : {m_first, m_last}) {
        button->setText(roomy ? button->accessibleName() : QString());
        button->setMaximumWidth(roomy ? QWIDGETSIZE_MAX : button->minimumWidth());
    }
}

} // namespace faro::ui

#include "moc_transport_bar.cpp"
