#include "magic/route_dialog.h"

#include "display_text.h"
#include "magic/route_finder.h"
#include "magic/route_goal.h"
#include "step_editing.h"
#include "views/session_frame.h"

#include <faro/slip.h>
#include <faro/workbench.h>

#include <functional>
#include <utility>

namespace faro::ui {

namespace {

class RouteDialog final : public RouteFinder {
public:
    RouteDialog(QWidget* parent, Session& session, const Snapshot& order,
                const std::optional<NamedDeck>& goal)
        : RouteFinder(
              parent, Tr::tr("Find a Route"),
              Tr::tr("Looks for the fewest moves from the order on the stage to your goal."),
              Tr::tr("Add These Steps")),
          m_session(session), m_frame(frameOf(session)), m_goal(*this, session, order, goal)
    {
        addSearchRows();
        connect(&m_goal, &RouteGoal::changed, this, &RouteDialog::forget);
        setAction([this] { addRoute(); });
        RouteDialog::forget();
    }

    void chooseOneCard() { m_goal.chooseOneCard(); }

private:
    bool searches() const override { return !m_goal.isOneCard(); }
    RouteRequest request() override { return m_goal.request(); }

    void forget() override
    {
        RouteFinder::forget();
        if (m_goal.isOneCard())
            placeOneCard();
    }

    QString caveat() const override
    {
        return m_session.plan().steps && m_frame.moment().reportedStep < m_frame.routine().length()
                   ? Tr::tr("They will go in here, and the rest of your routine will follow.")
                   : QString();
    }

    /// This needs no search, so its answer follows the typing.
    void placeOneCard()
    {
        try {
            const auto [card, from, to] = m_goal.placing();
            if (from == to) {
                notice().say(Tr::tr("The card is there already."), Notice::Tone::good);
                return;
            }
            const Routine shuffles = parseRoutine(placeCard(m_frame.deck().size(), from, to));
            showRoute({shuffles.moves().begin(), shuffles.moves().end()},
                      Tr::tr("%1 goes from position %2 to %3.")
                          .arg(m_frame.cardText(card), m_frame.positionText(from),
                               m_frame.positionText(to)));
        } catch (const InputError& error) {
            notice().say(translated(error), Notice::Tone::bad);
        }
    }

    void addRoute()
    {
        addStepsAt(m_session, m_frame.moment().reportedStep, *found(), Tr::tr("Find a Route"));
        if (m_goal.isOneCard())
            m_session.follow(m_goal.placing().card);
    }

    Session& m_session;
    Frame m_frame;
    RouteGoal m_goal;
};

class RouteBackDialog final : public RouteFinder {
public:
    RouteBackDialog(QWidget* parent, Deck held, Deck meant, std::function<void(const Routine&)> use)
        : RouteFinder(parent, Tr::tr("Find a Route Back"),
                      Tr::tr("A route back leads from the order in your hands to the order that "
                             "you meant. It plays as a new, untitled document."),
                      Tr::tr("Play the Route")),
          m_held(std::move(held)), m_meant(std::move(meant)),
          m_repair(repairByHand(m_held, m_meant))
    {
        addSearchRows();
        setAction([this, use = std::move(use)] { use(*found()); });
        RouteFinder::forget();
        if (m_repair)
            showRoute({m_repair->moves().begin(), m_repair->moves().end()},
                      Tr::tr("So few cards are out of place that you can put them back by hand."));
    }

private:
    bool searches() const override { return !m_repair; }
    RouteRequest request() override { return requestRoute(m_held, targetOf(m_meant)); }

    Deck m_held;
    Deck m_meant;
    std::optional<Routine> m_repair;
};

} // namespace

void openRouteDialog(QWidget* parent, Session& session, const std::optional<NamedDeck>& goal)
{
    session.withOrder(session.playback().step(), std::identity(),
                      [=, &session](const Snapshot& order) {
                          (new RouteDialog(parent, session, order, goal))->open();
                      });
}

void openRouteDialogForOneCard(QWidget* parent, Session& session)
{
    session.withOrder(session.playback().step(), std::identity(),
                      [=, &session](const Snapshot& order) {
                          auto* dialog = new RouteDialog(parent, session, order, {});
                          dialog->chooseOneCard();
                          dialog->open();
                      });
}

void openRouteBackDialog(QWidget* parent, const Deck& held, const Deck& meant,
                         std::function<void(const Routine&)> use)
{
    (new RouteBackDialog(parent, held, meant, std::move(use)))->open();
}

} // namespace faro::ui
