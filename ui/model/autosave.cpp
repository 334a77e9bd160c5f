#include "autosave.h"

#include "faro_file.h"
#include "files.h"
#include "versioned_json.h"

#include <QJsonDocument>

namespace faro::ui {

Autosave::Autosave(Document& document) : m_document(document)
{
    restore();
    connect(&document, &Document::changed, this, &Autosave::save);
    connect(&document, &Document::fileChanged, this, &Autosave::save);
    connect(&m_job, &Job::failed, this, &Autosave::failed);
}

Autosave::~Autosave()
{
    m_job.wait();
}

void Autosave::restore()
{
    try {
        if (const std::string text = m_file.read(); !text.empty()) {
            const QJsonObject file = parseJsonObject(text);
            m_document.load(planFromJson(file), file["path"].toString(), !file["unsaved"].toBool());
        }
    } catch (const std::exception&) {
        m_problem = {std::current_exception(), m_file.setAside()};
    }
}

void Autosave::save()
{
    m_job.start([to = m_file.path(), plan = m_document.plan(), path = m_document.path(),
                 unsaved = m_document.hasUnsavedWork()](const Job::Link&) {
        QJsonObject file = planToJson(plan);
        file["path"] = path;
        file["unsaved"] = unsaved;
        writeFile(to, QJsonDocument(file).toJson(QJsonDocument::Compact));
    });
}

} // namespace faro::ui
