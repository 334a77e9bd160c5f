#include "dialogs/route_dialog.h"

#include "common/form_dialog.h"
#include "common/job_bar.h"
#include "dialogs/route_choices.h"
#include "dialogs/route_goal.h"
#include "display_text.h"
#include "move_text.h"
#include "step_editing.h"
#include "views/session_frame.h"

#include <faro/route.h>
#include <faro/workbench.h>

#include <QLayout>
#include <QScreen>

#include <algorithm>
#include <functional>
#include <utility>

namespace faro::ui {

namespace {

QString lengthText(const std::vector<Move>& route)
{
    return countText(unitOf(route), toCount(route.size()));
}

/// A route can have more moves than the steps that were searched, which needs explaining.
QString depthText(const RouteResult& result)
{
    const QString depth = translated(result.depth());
    return result.moves->size() > result.steps
               ? depth + ' ' + Tr::tr("Equal shuffles in a row count as one step.")
               : depth;
}

class RouteDialog : public FormDialog {
public:
    RouteDialog(QWidget* parent, Session& session, const Snapshot& order,
                const std::optional<NamedDeck>& goal)
        : FormDialog(parent, Tr::tr("Find a Route"),
                     Tr::tr("Looks for the fewest moves from the order on the stage to your goal."),
                     Tr::tr("Search")),
          m_session(session), m_frame(frameOf(session)), m_goal(*this, session, order, goal),
          m_choices(new RouteChoices)
    {
        addRow(m_choices);
        setMinimumWidth(600); // As wide as the ticks, so that unfolding them moves nothing.
        auto* progress = new JobBar(m_job, Tr::tr("Stop"));
        addRow(progress);
        notice().setAccessibleDescription(Tr::tr("Route"));

        connect(&m_goal, &RouteGoal::changed, this, &RouteDialog::forget);
        connect(m_choices, &RouteChoices::changed, this, &RouteDialog::forget);
        connect(m_choices, &RouteChoices::folded, this, &RouteDialog::fitHeight);
        connect(progress, &JobBar::cancelled, this, &RouteDialog::showStopped);
        setAction([this] { addRoute(); });
        forget();
    }

    void chooseOneCard() { m_goal.chooseOneCard(); }

    void accept() override
    {
        if (m_found) {
            FormDialog::accept();
            return;
        }
        if (m_goal.isOneCard())
            return;
        try {
            RouteRequest request = m_goal.request();
            request.moves = m_choices->moves();
            request.steps = m_choices->steps();
            search(request);
        } catch (const InputError& error) {
            notice().say(translated(error), Notice::Tone::bad);
        }
    }

private:
    void fitHeight()
    {
        layout()->activate();
        resize(width(), heightForWidth(width()));
    }

    void resizeEvent(QResizeEvent* event) override
    {
        FormDialog::resizeEvent(event);
        // The ticks and the answer make the dialog grow downwards, perhaps off a small screen.
        const QRect room = screen()->availableGeometry();
        if (const int beyond = frameGeometry().bottom() - room.bottom(); beyond > 0 && isVisible())
            move(x(), std::max(room.top(), y() - beyond));
    }

    void forget()
    {
        m_job.cancel();
        m_found.reset();
        notice().clear();
        m_choices->setVisible(!m_goal.isOneCard());
        nameActionButton(m_goal.isOneCard() ? Tr::tr("Add These Steps") : Tr::tr("Search"));
        if (m_goal.isOneCard())
            placeOneCard();
        enableActionButton(!m_goal.isOneCard() || m_found.has_value());
        fitHeight();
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
            const Routine shuffles = parseRoutine(placeCard(m_frame.deck.size(), from, to));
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
        addStepsAt(m_session, m_frame.reportedStep, *m_found, Tr::tr("Find a Route"));
        if (m_goal.isOneCard())
            m_session.follow(m_goal.placing().card);
    }

    void search(const RouteRequest& request)
    {
        m_soFar = {};
        m_hasFailed = false;
        m_job.start(
            [this, request](const Job::Context& context) {
                return findRoute(request, context.stop,
                                 [&, reported = 0U](unsigned steps, double part) mutable {
                                     if (std::exchange(reported, steps) != steps)
                                         context.deliver([this, steps] { showDepth(steps); });
                                     context.progress(part);
                                 });
            },
            [this, request](const RouteResult& result) {
                m_soFar = result;
                result.moves ? showRoute(*result.moves, depthText(result)) : seekHelp(request);
            },
            [this](const auto& error) { notice().say(reasonOf(error), Notice::Tone::bad); });
    }

    void showDepth(unsigned steps)
    {
        m_soFar.steps = steps - 1;
        notice().say(Tr::tr("Looking at routes of %n step(s)…", nullptr, static_cast<int>(steps)));
    }

    void showStopped()
    {
        if (m_hasFailed)
            showFailure({});
        else
            notice().say(Tr::tr("Stopped. %1").arg(translated(m_soFar.depth())));
    }

    void showFailure(const QString& advice)
    {
        const QString failure = Tr::tr("No route was found. %1").arg(translated(m_soFar.depth()));
        notice().say((failure + '\n' + advice).trimmed(), Notice::Tone::bad);
        fitHeight();
    }

    void seekHelp(const RouteRequest& request)
    {
        m_hasFailed = true;
        showFailure(Tr::tr("Looking for a move that would help…"));
        m_job.start(
            [request](const Job::Context& context) {
                return findHelpfulMove(
                    request, context.stop,
                    [&context](unsigned /*steps*/, double part) { context.progress(part); });
            },
            [this](const std::optional<HelpfulMove>& helpful) {
                if (!helpful) {
                    showFailure(Tr::tr("No other move would help a search of this depth."));
                    return;
                }
                m_choices->unfold();
                showFailure(
                    Tr::tr("Tick “%1”, and there is a route of %2.")
                        .arg(translated(helpful->move.title()), lengthText(helpful->route)));
            },
            [this](const auto& error) { showFailure(reasonOf(error)); });
    }

    void showRoute(const std::vector<Move>& moves, const QString& remark)
    {
        if (moves.empty()) {
            notice().say(Tr::tr("The cards are there already."), Notice::Tone::good);
            return;
        }
        m_found = Routine(moves);
        QStringList lines{
            Tr::tr("%1: %2").arg(lengthText(moves), QString::fromStdString(m_found->text())),
            remark};
        if (m_session.plan().steps && m_frame.reportedStep < m_frame.routine.length())
            lines << Tr::tr("They will go in here, and the rest of your routine will follow.");
        notice().say(lines.join('\n'), Notice::Tone::good);
        fitHeight();
        nameActionButton(Tr::tr("Add These Steps"));
    }

    Session& m_session;
    Frame m_frame;
    RouteGoal m_goal;
    RouteChoices* m_choices;
    RouteResult m_soFar;
    bool m_hasFailed = false; ///< True once the search with the ticked moves has found nothing.
    std::optional<Routine> m_found;
    Job m_job;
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

} // namespace faro::ui
