#include "kept_document.h"

#include "files.h"
#include "text_decoding.h"
#include "versioned_json.h"

namespace faro::ui {
namespace {

/// Release 1.0 kept no fingerprint. A file that holds this very plan has not changed, and any other
/// gets a fingerprint that no file has.
QByteArray fingerprintIfHolding(const QString& path, const Plan& plan)
{
    try {
        const QByteArray bytes = readFile(path);
        return decodePlan(decodeOwnFile(bytes)) == plan ? fingerprintOf(bytes) : "changed";
    } catch (const std::exception&) {
        return "unreadable";
    }
}

} // namespace

QByteArray encodeKeptDocument(const KeptDocument& document)
{
    QJsonObject extras{{"path", document.origin.path},
                       {"fingerprint", QString(document.origin.fingerprint)},
                       {"unsaved", document.isModified}};
    if (document.plan.wholeList)
        extras["whole"] = deckToJson(*document.plan.wholeList);
    return encodePlan(document.plan, extras);
}

KeptDocument decodeKeptDocument(const std::string& text)
{
    const QJsonObject fields = parseJsonObject(text, 2);
    KeptDocument document{planFromJson(fields),
                          {fields["path"].toString(), fields["fingerprint"].toString().toLatin1()},
                          fields["unsaved"].toBool()};
    if (!fields.contains("fingerprint") && !document.origin.path.isEmpty())
        document.origin.fingerprint = fingerprintIfHolding(document.origin.path, document.plan);
    if (fields.contains("whole"))
        document.plan.wholeList =
            deckFromJson(field(fields, "whole", QJsonValue::Object).toObject());
    return document;
}

} // namespace faro::ui
