#include "views/why_choice.h"

#include <QHBoxLayout>
#include <QPushButton>

#include <tuple>

namespace faro::ui {

WhyChoice::WhyChoice(Session& session, QWidget* parent) : QWidget(parent)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (const auto& [why, name, use] :
         {std::tuple(Why::oneCard, tr("One card"),
                     tr("Count the cards above one card. It is for one deck, under an out- or "
                        "in-shuffle.")),
          std::tuple(Why::everyCard, tr("Every card"),
                     tr("Put all the cards in the rings that they go round. It waits while the "
                        "count is hidden."))}) {
        auto* button = new QPushButton(name);
        button->setToolTip(use);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setAutoDefault(true);
        button->setCursor(Qt::ArrowCursor);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [&session, everyCard = why == Why::everyCard] {
            session.setView(&ViewOptions::everyCard, everyCard);
        });
        const auto update = [button, &playback = session.playback(), own = why] {
            button->setEnabled(playback.canShow(own));
            if (playback.why() == own)
                button->setChecked(true);
        };
        connect(&session, &Session::changed, button, update);
        update();
    }
}

} // namespace faro::ui

#include "moc_why_choice.cpp"
