#pragma once

#include "document.h"
#include "job.h"
#include "state_file.h"

namespace faro::ui {

/// Writes the document aside after every change, so that it survives a quit or a kill.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// Brings back what was last written. `document` outlives this.
    explicit Autosave(Document& document);

    /// Finishes any writing.
    ~Autosave() override;

    /// Why the last document could not be brought back, and where its file is now kept.
    struct Problem {
        std::exception_ptr error;
        QString keptAt;
    };
    const std::optional<Problem>& problem() const { return m_problem; }

Q_SIGNALS:
    void failed(const std::exception_ptr& error);

private:
    void restore();
    void save();

    Document& m_document;
    StateFile m_file{"last.faro"};
    std::optional<Problem> m_problem;
    Job m_job;
};

} // namespace faro::ui
