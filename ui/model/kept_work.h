#pragma once

#include "kept_file.h"
#include "session.h"
#include "state_folder.h"

#include <faro/test_table.h>

#include <exception>
#include <vector>

namespace faro::ui {

/// Keeps the work that survives without being saved, even if Faro is killed: the open document and
/// lesson, and the user's test table ("My table"). The first copy of Faro to start owns them. Any
/// other copy neither restores nor keeps them.
class KeptWork : public QObject {
    Q_OBJECT

public:
    /// Restores the document. `session` must outlive this object.
    explicit KeptWork(Session& session);

    bool isOwner() const { return m_document.isOwned(); }

    /// Returns the files that could not be read and were set aside, of which the user has not yet
    /// been told. Whatever else reads a kept file adds its problems here.
    std::vector<LostWork>& problems() { return m_problems; }

    /// Returns the rows of "My table", together with any rows left by extra copies of an earlier
    /// release.
    std::vector<TableRow> readTableRows();
    void keepTableRows(std::vector<TableRow> rows);

    /// A document that was left by an extra copy of an earlier release. It is listed until its file
    /// is removed.
    struct OldDocument {
        QString path;
        DocumentState document;
    };
    std::vector<OldDocument> oldDocuments();

    /// Makes `old` the open document. Its old file is removed once its contents have been written
    /// to this copy's own file.
    void resume(const OldDocument& old);

    /// Each of these writes its file now and waits. It returns the failure, or null on success.
    std::exception_ptr flushDocument();
    std::exception_ptr flushTable() { return m_table.flush(); }

Q_SIGNALS:
    void documentFailed(const std::exception_ptr& error);
    void tableFailed(const std::exception_ptr& error);

private:
    void keepDocument();
    void keepLesson();

    Session& m_session;
    KeptFile m_document{"last.faro"};
    KeptFile m_lesson{"lesson.faro"};
    KeptFile m_table{"table.json"};
    std::vector<LostWork> m_problems;
};

} // namespace faro::ui
