#pragma once

#include "bingo_caller.h"
#include "kept_file.h"
#include "session.h"

#include <faro/test_table.h>

#include <exception>
#include <vector>

namespace faro::ui {

/// What outlasts a quit or a kill without being saved: the open document, My table and the game of
/// bingo. The first copy of Faro to start owns them. Any other restores nothing and keeps nothing.
class KeptWork : public QObject {
    Q_OBJECT

public:
    /// Brings back the document and the game. `session` outlives this.
    explicit KeptWork(Session& session);

    bool isOwner() const { return m_document.isOwned(); }

    /// The files that could not be read since the last call, and were set aside.
    std::vector<LostWork> takeProblems();

    /// The rows of My table, with those that further copies of an earlier release left.
    std::vector<TableRow> readTableRows();
    void keepTableRows(std::vector<TableRow> rows);

    /// Null while another copy of Faro has the game.
    BingoCaller* bingo();

    /// What further copies of an earlier release left. Each stays until its file is removed.
    struct OldDocument {
        QString path;
        KeptDocument document;
    };
    struct OldGame {
        QString path;
        BingoState state;
    };
    std::vector<OldDocument> oldDocuments();
    std::vector<OldGame> oldGames();

    /// Makes it the open document or the present game. Its file goes once the new owner is on disk.
    /// A game that was under way takes its place, to be offered in turn.
    void resume(const OldDocument& old);
    void resume(const OldGame& old);

    /// Each writes now and waits, and returns the failure if there is one.
    std::exception_ptr flushDocument() { return m_document.flush(); }
    std::exception_ptr flushTable() { return m_table.flush(); }
    std::exception_ptr flushGame() { return m_game.flush(); }

Q_SIGNALS:
    void documentFailed(const std::exception_ptr& error);
    void tableFailed(const std::exception_ptr& error);

private:
    void keepDocument();

    Session& m_session;
    KeptFile m_document{"last.faro"};
    KeptFile m_table{"table.json"};
    KeptFile m_game{"bingo.json"};
    std::vector<LostWork> m_problems;
    std::optional<BingoCaller> m_bingo;
};

} // namespace faro::ui
