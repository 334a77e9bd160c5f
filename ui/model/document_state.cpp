#include "document_state.h"

#include "files.h"
#include "page_json.h"
#include "text_decoding.h"
#include "versioned_json.h"

#include <algorithm>

namespace faro::ui {
namespace {

/// Release 1.0 kept no fingerprint. A file that holds this very plan has not changed, and any other
/// gets a fingerprint that no file has.
QByteArray fingerprintIfHolding(const QString& path, const Plan& plan)
{
    try {
        const QByteArray bytes = readFile(path);
        const bool holdsPlan =
            decodeContents(decodeOwnFile(bytes)).pages.front().scene.plan == plan;
        return holdsPlan ? fingerprintOf(bytes) : "changed";
    } catch (const std::exception&) {
        return "unreadable";
    }
}

} // namespace

DocumentState withPageKept(DocumentState state)
{
    if (!state.editsPages)
        return state;
    Page& page = state.presentPage();
    if (!page.scene.plan.hasSameTimelineAs(state.scene.plan))
        page.opening = {};
    page.scene = state.scene;
    return state;
}

QByteArray encodeDocumentState(const DocumentState& state)
{
    std::vector<Page> putAside;
    putAside.reserve(state.putAside.size());
    for (const Scene& scene : state.putAside)
        putAside.push_back({scene});
    PageWriter writer(true);
    QJsonObject fields{{"pages", writer.write({Page{state.scene}})},
                       {"opened", writer.write(state.contents.pages)},
                       {"page", static_cast<int>(state.page)},
                       {"title", state.contents.title},
                       {"editing", state.editsPages},
                       {"unsavedPages", state.hasUnsavedPages},
                       {"putAside", writer.write(putAside)},
                       {"path", state.origin.path},
                       {"fingerprint", QString(state.origin.fingerprint)}};
    fields["decks"] = writer.decks();
    return encodeFaroFields(fields);
}

DocumentState decodeDocumentState(const std::string& text, const ViewOptions& oldView)
{
    const QJsonObject fields = parseFaroFields(text);
    DocumentState state{contentsFromJson(fields, oldView),
                        {fields["path"].toString(), fields["fingerprint"].toString().toLatin1()}};
    if (fields.contains("opened")) {
        const PageReader reader(fields["decks"].toArray());
        state.contents.pages = reader.read(field(fields, "opened", QJsonValue::Array).toArray());
        state.editsPages = fields["editing"].toBool();
        state.hasUnsavedPages = fields["unsavedPages"].toBool();
        for (const auto& page : fields["putAside"].toArray())
            state.putAside.push_back(reader.readPage(page.toObject()).scene);
        state.page = std::min(static_cast<std::size_t>(fields["page"].toInt()),
                              state.contents.pages.size() - 1);
    } else if (fields["unsaved"].toBool() || state.origin.path.isEmpty()) {
        state.contents = {}; // Before version 3, what had been opened was not kept.
    }
    if (!fields.contains("fingerprint") && !state.origin.path.isEmpty())
        state.origin.fingerprint = fingerprintIfHolding(state.origin.path, state.scene.plan);
    return state;
}

} // namespace faro::ui
