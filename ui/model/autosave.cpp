#include "autosave.h"

#include "faro_file.h"
#include "files.h"
#include "versioned_json.h"

#include <algorithm>

namespace faro::ui {
namespace {

constexpr auto autosaveName = "last.faro";

} // namespace

Autosave::Autosave(Document& document) : m_document(document)
{
    for (const Deck& list : m_lists.read([this](const QString& path) {
             m_problems.push_back({std::current_exception(), setAside(path)});
         }))
        document.keepList(list);

    // Unsaved work comes before a document that is merely later.
    std::vector<Stored> found = readDocuments();
    std::ranges::stable_partition(found, &Stored::unsaved);
    for (Stored& stored : found) {
        if (!m_file)
            resume(std::move(stored));
        else if (stored.unsaved)
            m_leftovers.push_back(std::move(stored));
        else
            QFile::remove(stored.file.path());
    }
    if (!m_file)
        m_file = StateFile::claim(autosaveName);
    connect(&document, &Document::changed, this, &Autosave::save);
    connect(&document, &Document::storageChanged, this, &Autosave::save);
}

Autosave::~Autosave()
{
    m_job.wait();
}

std::vector<Autosave::Stored> Autosave::readDocuments()
{
    std::vector<Stored> found;
    for (StateFile& file : StateFile::claimLeftovers(autosaveName)) {
        try {
            const QJsonObject fields = parseJsonObject(readState(file.path()));
            Plan plan = planFromJson(fields);
            checkForWindow(plan);
            Origin origin{fields["path"].toString(), fields["fingerprint"].toString().toLatin1()};
            // Release 1.0 kept no fingerprint. A file that holds this very plan has not changed.
            if (!fields.contains("fingerprint") && !origin.path.isEmpty())
                origin.fingerprint = fingerprintOf(encodePlan(plan));
            found.push_back(
                {std::move(file), std::move(plan), std::move(origin), fields["unsaved"].toBool()});
        } catch (const std::exception&) {
            m_problems.push_back({std::current_exception(), setAside(file.path())});
        }
    }
    return found;
}

void Autosave::resume(Stored stored)
{
    m_file = std::move(stored.file);
    m_document.load(stored.plan, stored.origin, !stored.unsaved);
}

void Autosave::resumeLeftover()
{
    m_job.wait();
    QFile::remove(m_file->path());
    resume(std::move(m_leftovers.front()));
    m_leftovers.erase(m_leftovers.begin());
}

void Autosave::discardLeftover()
{
    QFile::remove(m_leftovers.front().file.path());
    m_document.forgetList(m_leftovers.front().plan.deck);
    m_leftovers.erase(m_leftovers.begin());
}

std::function<bool(const Job::Context&)> Autosave::writer()
{
    const QJsonObject extras{{"path", m_document.origin().path},
                             {"fingerprint", QString(m_document.origin().fingerprint)},
                             {"unsaved", m_document.hasUnsavedWork()}};
    return [&store = m_lists, path = m_file->path(), plan = m_document.plan(), extras,
            lists = m_document.unsavedLists()](const Job::Context&) {
        store.add(lists);
        writeFile(path, encodePlan(plan, extras));
        store.removeOthers(lists);
        return true;
    };
}

void Autosave::save()
{
    // Each writing holds the whole state, so a later one may take the place of one that waits.
    m_job.start(writer(), [](bool) {}, [this](const auto& error) { Q_EMIT failed(error); });
}

std::exception_ptr Autosave::flush()
{
    m_job.cancel();
    m_job.wait();
    bool atRisk = true;
    try {
        m_lists.add(m_document.unsavedLists());
        atRisk = m_document.hasUnsavedWork();
        writer()({});
        return {};
    } catch (const std::exception&) {
        return atRisk ? std::current_exception() : nullptr;
    }
}

} // namespace faro::ui
