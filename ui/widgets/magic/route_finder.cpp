#include "magic/route_finder.h"

#include "common/job_bar.h"
#include "display_text.h"
#include "magic/route_choices.h"
#include "move_text.h"

#include <QLayout>
#include <QScreen>

#include <algorithm>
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

} // namespace

RouteFinder::RouteFinder(QWidget* parent, const QString& title, const QString& introduction,
                         QString use)
    : FormDialog(parent, title, introduction, Tr::tr("Search")), m_use(std::move(use))
{
    m_job.setObjectName("route");
    setMinimumWidth(700); // As wide as the ticks, so that unfolding them moves nothing.
    notice().setAccessibleDescription(Tr::tr("Route"));
}

void RouteFinder::addSearchRows()
{
    m_choices = new RouteChoices;
    addRow(m_choices);
    auto* progress = new JobBar(m_job, Tr::tr("Stop"));
    addRow(progress);
    connect(m_choices, &RouteChoices::changed, this, &RouteFinder::forget);
    connect(m_choices, &RouteChoices::folded, this, &RouteFinder::fitHeight);
    connect(progress, &JobBar::cancelled, this, &RouteFinder::showStopped);
}

void RouteFinder::accept()
{
    if (m_found) {
        FormDialog::accept();
        return;
    }
    if (!searches())
        return;
    try {
        RouteRequest wanted = request();
        wanted.moves = m_choices->moves();
        wanted.steps = m_choices->steps();
        search(wanted);
    } catch (const InputError& error) {
        notice().say(translated(error), Notice::Tone::bad);
    }
}

void RouteFinder::forget()
{
    m_job.cancel();
    m_found.reset();
    notice().clear();
    m_choices->setVisible(searches());
    nameActionButton(searches() ? Tr::tr("Search") : m_use);
    enableActionButton(searches());
    fitHeight();
}

void RouteFinder::showRoute(const std::vector<Move>& moves, const QString& remark)
{
    if (moves.empty()) {
        notice().say(Tr::tr("The cards are there already."), Notice::Tone::good);
        return;
    }
    m_found = Routine(moves);
    QStringList lines{
        Tr::tr("%1: %2").arg(lengthText(moves), QString::fromStdString(m_found->text())), remark,
        caveat()};
    lines.removeAll(QString());
    notice().say(lines.join('\n'), Notice::Tone::good);
    fitHeight();
    nameActionButton(m_use);
    enableActionButton(true);
}

void RouteFinder::fitHeight()
{
    layout()->activate();
    resize(width(), heightForWidth(width()));
}

void RouteFinder::resizeEvent(QResizeEvent* event)
{
    FormDialog::resizeEvent(event);
    // The ticks and the answer make the dialog grow downwards, perhaps off a small screen.
    const QRect room = screen()->availableGeometry();
    if (const int beyond = frameGeometry().bottom() - room.bottom(); beyond > 0 && isVisible())
        move(x(), std::max(room.top(), y() - beyond));
}

void RouteFinder::search(const RouteRequest& request)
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

void RouteFinder::showDepth(unsigned steps)
{
    m_soFar.steps = steps - 1;
    notice().say(Tr::tr("Looking at routes of %n step(s)…", nullptr, static_cast<int>(steps)));
}

void RouteFinder::showStopped()
{
    if (m_hasFailed)
        showFailure({});
    else
        notice().say(Tr::tr("Stopped. %1").arg(translated(m_soFar.depth())));
}

void RouteFinder::showFailure(const QString& advice)
{
    const QString failure = Tr::tr("No route was found. %1").arg(translated(m_soFar.depth()));
    notice().say((failure + '\n' + advice).trimmed(), Notice::Tone::bad);
    fitHeight();
}

void RouteFinder::seekHelp(const RouteRequest& request)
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
                showFailure(Tr::tr("No other move would give a route of so few steps."));
                return;
            }
            m_choices->unfold();
            showFailure(Tr::tr("Tick “%1”, and there is a route of %2.")
                            .arg(translated(helpful->move.title()), lengthText(helpful->route)));
        },
        [this](const auto& error) { showFailure(reasonOf(error)); });
}

} // namespace faro::ui
