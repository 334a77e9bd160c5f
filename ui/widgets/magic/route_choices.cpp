#include "magic/route_choices.h"

#include "common/choice_box.h"
#include "common/notices.h"
#include "display_text.h"

#include <faro/route.h>

#include <QCheckBox>
#include <QGridLayout>
#include <QPushButton>

#include <algorithm>

namespace faro::ui {

RouteChoices::RouteChoices()
    : m_summary(new Notice({}, Notice::Tone::plain)), m_fold(new QPushButton(tr("Choose &Moves"))),
      m_steps(new ChoiceBox(tr("Steps, at most")))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_summary, 0, 0);
    grid->addWidget(m_fold, 0, 1, Qt::AlignTop);
    grid->setColumnStretch(0, 1);
    QWidget* ticks = makeTicks();
    grid->addWidget(ticks, 1, 0, 1, 2);
    ticks->hide();

    m_fold->setCheckable(true);
    m_fold->setAutoDefault(false);
    connect(m_fold, &QPushButton::toggled, ticks, [this, ticks](bool open) {
        ticks->setVisible(open);
        layout()->activate();
        if (!open)
            Q_EMIT folded();
    });
    connect(this, &RouteChoices::changed, this, &RouteChoices::showSummary);
    showSummary();
}

QWidget* RouteChoices::makeTicks()
{
    constexpr int columns = 5;
    constexpr int mostSteps = 8;
    auto* ticks = new QWidget;
    auto* grid = new QGridLayout(ticks);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    const std::vector<Move> usual = usualRouteMoves();
    for (int index = 0; const Move& move : allRouteMoves()) {
        auto* tick = m_ticks.emplace_back(move, new QCheckBox(translated(move.title()))).second;
        tick->setChecked(std::ranges::count(usual, move) > 0);
        grid->addWidget(tick, index / columns, index % columns);
        connect(tick, &QCheckBox::toggled, this, &RouteChoices::changed);
        ++index;
    }

    for (int steps = 1; steps <= mostSteps; ++steps)
        m_steps->addItem(QString::number(steps));
    m_steps->setCurrentText(QString::number(RouteRequest().steps));
    m_steps->setFixedWidth(80);
    connect(m_steps, &QComboBox::activated, this, &RouteChoices::changed);
    auto* label = new QLabel(tr("&Steps, at most"));
    label->setBuddy(m_steps);
    const int row = grid->rowCount();
    grid->addWidget(label, row, 0);
    grid->addWidget(m_steps, row, 1);
    return ticks;
}

std::vector<Move> RouteChoices::moves() const
{
    std::vector<Move> moves;
    for (const auto& [move, tick] : m_ticks) {
        if (tick->isChecked())
            moves.push_back(move);
    }
    return moves;
}

unsigned RouteChoices::steps() const
{
    return m_steps->currentText().toUInt();
}

void RouteChoices::unfold()
{
    m_fold->setChecked(true);
}

void RouteChoices::showSummary()
{
    QStringList titles;
    for (const Move& move : moves())
        titles << translated(move.title());
    m_summary->setText(titles.empty() ? tr("No move is ticked.")
                                      : tr("Using: %1").arg(titles.join(", ")));
}

} // namespace faro::ui

#include "moc_route_choices.cpp"
