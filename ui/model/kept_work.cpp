#include "kept_work.h"

#include "files.h"
#include "table_file.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace faro::ui {
namespace {

DocumentState documentForWindow(const std::string& text)
{
    DocumentState state = decodeDocumentState(text, loadOldViewOptions());
    checkForWindow(state);
    return state;
}

} // namespace

KeptWork::KeptWork(Session& session) : m_session(session), m_problems(session.myDecks().problems())
{
    makeFolderPrivate(stateFolder().path());
    session.document().setView(loadOldViewOptions());
    if (!m_document.claim())
        return;
    m_lesson.claim();
    m_table.claim();

    for (const KeptFile* file : {&m_document, &m_lesson}) {
        readKept(
            file->path(), [&](const std::string& text) { session.open(documentForWindow(text)); },
            m_problems);
        connect(file, &KeptFile::failed, this, &KeptWork::documentFailed);
    }
    // The undo history has gone, and nothing else would show that this work is there.
    if (!session.editsPages() && !session.lesson().isModified())
        session.lesson().bringBackPutAside();
    connect(&session.ownDocument(), &Document::stateChanged, this, &KeptWork::keepDocument);
    connect(&session.lesson(), &Document::stateChanged, this, &KeptWork::keepLesson);
    connect(&m_table, &KeptFile::failed, this, &KeptWork::tableFailed);
}

void KeptWork::keepDocument()
{
    m_document.keep(
        [state = m_session.ownDocument().state()] { return encodeDocumentState(state); });
}

void KeptWork::keepLesson()
{
    // A built-in lesson comes back only for the sake of work that was done in it.
    const DocumentState& state = m_session.lesson().state();
    if (!state.origin.path.isEmpty() || m_session.lesson().hasWorkInLesson())
        m_lesson.keep([state] { return encodeDocumentState(state); });
    else
        m_lesson.remove();
}

std::exception_ptr KeptWork::flushDocument()
{
    const std::exception_ptr lessonFailure = m_lesson.flush();
    const std::exception_ptr failure = m_document.flush();
    return failure ? failure : lessonFailure;
}

std::vector<TableRow> KeptWork::readTableRows()
{
    std::vector<TableRow> rows;
    if (!m_table.isOwned())
        return rows;
    readKept(
        m_table.path(), [&rows](const std::string& text) { rows = decodeTableRows(text); },
        m_problems);
    for (const QString& path : m_table.numberedFiles()) {
        std::vector<TableRow> more;
        // Rows for which there is no room wait in their file.
        if (!readKept(
                path, [&more](const std::string& text) { more = decodeTableRows(text); },
                m_problems)
            || rows.size() + more.size() > limits::tableRows)
            continue;
        std::ranges::move(more, std::back_inserter(rows));
        keepTableRows(rows);
        if (!m_table.flush())
            QFile::remove(path);
    }
    return rows;
}

void KeptWork::keepTableRows(std::vector<TableRow> rows)
{
    m_table.keep([shared = std::make_shared<const std::vector<TableRow>>(std::move(rows))] {
        return encodeTableRows(*shared);
    });
}

std::vector<KeptWork::OldDocument> KeptWork::oldDocuments()
{
    std::vector<OldDocument> found;
    for (const QString& path : isOwner() ? m_document.numberedFiles() : QStringList())
        readKept(
            path,
            [&](const std::string& text) { found.push_back({path, documentForWindow(text)}); },
            m_problems);
    return found;
}

void KeptWork::resume(const OldDocument& old)
{
    m_session.open(old.document);
    if (!m_document.flush())
        QFile::remove(old.path);
}

} // namespace faro::ui

#include "moc_kept_work.cpp"
