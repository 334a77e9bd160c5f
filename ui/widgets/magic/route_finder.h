#pragma once

#include "common/form_dialog.h"
#include "job.h"

#include <faro/route.h>
#include <faro/routine.h>

#include <optional>

namespace faro::ui {

class RouteChoices;

/// A dialog that searches for a route by the ticked moves, and shows it. Its main button is Search
/// until there is a route, and then runs the action. A subclass says what is sought.
class RouteFinder : public FormDialog {
public:
    void accept() override;

protected:
    /// `use` is the text of the main button once there is a route.
    RouteFinder(QWidget* parent, const QString& title, const QString& introduction, QString use);

    /// Adds the choice of moves and the progress bar, beneath the rows that the subclass has added.
    void addSearchRows();

    /// Drops the route or stops the search, because the question has changed.
    virtual void forget();
    /// Returns false if the route needs no search, and so no choice of moves.
    virtual bool searches() const = 0;
    /// Returns what to search for. It may throw InputError.
    virtual RouteRequest request() = 0;
    /// Returns what the user should know before accepting a route, which may be nothing.
    virtual QString caveat() const { return {}; }

    void showRoute(const std::vector<Move>& moves, const QString& remark);
    const std::optional<Routine>& found() const { return m_found; }

    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();
    void search(const RouteRequest& request);
    void showDepth(unsigned steps);
    void showStopped();
    void showFailure(const QString& advice);
    void seekHelp(const RouteRequest& request);

    QString m_use;
    RouteChoices* m_choices = nullptr;
    RouteResult m_soFar;
    bool m_hasFailed = false; ///< True once the search with the ticked moves has found nothing.
    std::optional<Routine> m_found;
    Job m_job;
};

} // namespace faro::ui
