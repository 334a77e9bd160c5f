#include "faro_file.h"

#include "files.h"
#include "page_json.h"
#include "versioned_json.h"

#include <faro/limits.h>
#include <faro/routine_edits.h>

#include <QCryptographicHash>
#include <QJsonDocument>

#include <string_view>

namespace faro::ui {
namespace {

constexpr JsonFormat faroFormat{"faro", 3};

/// A file of 64 MiB has room for about this many decks of the largest size.
constexpr std::size_t mostFullDecks = 8;

/// Versions 1 and 2 hold one plan, whose routine may have words that have since become ambiguous.
Plan oldPlanFromJson(const QJsonObject& file)
{
    const std::string routine = field(file, "routine", QJsonValue::String).toString().toStdString();
    Plan plan{deckFromJson(field(file, "deck", QJsonValue::Object).toObject()),
              stepsOf(routineFromText(withReversesSeparated(withCyclesSettled(routine)))),
              wholeField(file, "seed")};
    if (file["version"].toInt() == 2) {
        plan.marks =
            marksFromJson(field(file, "marks", QJsonValue::Array).toArray(), plan.deck.size());
        plan.repeatsUntilHome = field(file, "repeat", QJsonValue::Bool).toBool();
    }
    if (file.contains("whole"))
        plan.wholeList = deckFromJson(field(file, "whole", QJsonValue::Object).toObject());
    return plan;
}

} // namespace

QByteArray encodeContents(const Contents& contents)
{
    PageWriter writer(false);
    QJsonObject fields{{"pages", writer.write(contents.pages)}};
    fields["decks"] = writer.decks();
    if (!contents.title.isEmpty())
        fields["title"] = contents.title;
    return encodeFaroFields(fields);
}

Contents decodeContents(const std::string& text, const ViewOptions& oldView)
{
    return contentsFromJson(parseFaroFields(text), oldView);
}

QByteArray encodeFaroFields(QJsonObject fields)
{
    constexpr qsizetype longestIndented = 100'000;
    fields["format"] = faroFormat.name;
    fields["version"] = faroFormat.version;
    const QJsonDocument file(fields);
    const QByteArray bytes = file.toJson(QJsonDocument::Compact);
    if (bytes.size() > largestFile)
        throw InputError(
            message("The labels are too long to save: the limit of a file is 64 MiB."));
    checkValueCount(std::string_view(bytes.data(), static_cast<std::size_t>(bytes.size())),
                    mostFullDecks * limits::heldDeck);
    return bytes.size() > longestIndented ? bytes : file.toJson();
}

QJsonObject parseFaroFields(const std::string& text)
{
    return parseJsonObject(text, mostFullDecks);
}

Contents contentsFromJson(const QJsonObject& file, const ViewOptions& oldView)
{
    faroFormat.check(file);
    if (file["version"].toInt() < 3) // My decks had their title under another key.
        return {{Page{{oldPlanFromJson(file), {}, oldView}}}, file["name"].toString()};
    const PageReader reader(field(file, "decks", QJsonValue::Array).toArray());
    return {reader.read(field(file, "pages", QJsonValue::Array).toArray()),
            file["title"].toString()};
}

QByteArray fingerprintOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

bool hasChangedOnDisk(const Origin& origin)
{
    try {
        return fingerprintOf(readFile(origin.path)) != origin.fingerprint;
    } catch (const std::exception&) {
        return true;
    }
}

} // namespace faro::ui
