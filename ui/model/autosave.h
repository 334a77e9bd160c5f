#pragma once

#include "document.h"
#include "job.h"
#include "list_store.h"
#include "stack_store.h"
#include "state_file.h"

namespace faro::ui {

/// Writes the document and the unsaved lists aside after every change, so that they survive a quit
/// or a kill.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// Brings back what was last written. `document` outlives this.
    explicit Autosave(Document& document);

    /// Finishes any writing.
    ~Autosave() override;

    const std::vector<LostWork>& problems() const { return m_problems; }

    /// Unsaved work that another copy of the program left, while this one has its own. Each start
    /// finds it again, until it is resumed or discarded. Null if there is none.
    const Plan* leftover() const
    {
        return m_leftovers.empty() ? nullptr : &m_leftovers.front().plan;
    }

    /// Makes it the document, in place of the present one.
    void resumeLeftover();
    void discardLeftover();

    /// Writes now, and waits. Returns the failure, if one leaves work of the user's in no file.
    std::exception_ptr flush();

Q_SIGNALS:
    void failed(const std::exception_ptr& error);

private:
    struct Stored {
        StateFile file;
        Plan plan;
        Origin origin;
        bool unsaved = false;
    };

    std::vector<Stored> readDocuments();
    void resume(Stored stored);
    void save();

    /// Writes the present state when it is called, on any thread.
    std::function<bool(const Job::Context&)> writer();

    Document& m_document;
    std::optional<StateFile> m_file;
    ListStore m_lists; ///< The job's, while that runs.
    std::vector<Stored> m_leftovers;
    std::vector<LostWork> m_problems;
    Job m_job;
};

} // namespace faro::ui
