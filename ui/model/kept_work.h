#pragma once

#include "bingo_caller.h"
#include "kept_file.h"
#include "session.h"

#include <faro/test_table.h>

#include <exception>
#include <vector>

namespace faro::ui {

/// Keeps the work that survives without being saved, even if Faro is killed: the open document and
/// lesson, the user's test table ("My table") and the game of bingo. The first copy of Faro to
/// start owns them. Any other copy neither restores nor keeps them.
class KeptWork : public QObject {
    Q_OBJECT

public:
    /// Restores the document and the game. `session` must outlive this object.
    explicit KeptWork(Session& session);

    bool isOwner() const { return m_document.isOwned(); }

    /// Returns the files that could not be read, and were set aside, since the last call.
    std::vector<LostWork> takeProblems();

    /// Returns the rows of "My table", together with any rows left by extra copies of an earlier
    /// release.
    std::vector<TableRow> readTableRows();
    void keepTableRows(std::vector<TableRow> rows);

    /// Returns the bingo caller, or null while another copy of Faro owns the game.
    BingoCaller* bingo();

    /// Documents and games that were left by extra copies of an earlier release. Each is listed
    /// until its file is removed.
    struct OldDocument {
        QString path;
        DocumentState document;
    };
    struct OldGame {
        QString path;
        BingoState state;
    };
    std::vector<OldDocument> oldDocuments();
    std::vector<OldGame> oldGames();

    /// These make `old` the open document or the current game. Its old file is removed once its
    /// contents have been written to this copy's own file. If a game was under way, it is stored as
    /// an old game, so that it can be offered later.
    void resume(const OldDocument& old);
    void resume(const OldGame& old);

    /// Each of these writes its file now and waits. It returns the failure, or null on success.
    std::exception_ptr flushDocument();
    std::exception_ptr flushTable() { return m_table.flush(); }
    std::exception_ptr flushGame() { return m_game.flush(); }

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
    KeptFile m_game{"bingo.json"};
    std::vector<LostWork> m_problems;
    std::optional<BingoCaller> m_bingo;
};

} // namespace faro::ui
