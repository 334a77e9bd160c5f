#include "faro_file.h"

#include "files.h"
#include "versioned_json.h"

#include <faro/routine_edits.h>

#include <QCryptographicHash>
#include <QJsonDocument>

namespace faro::ui {
namespace {

constexpr JsonFormat planFormat{"faro", 2};

Routine routineFromJson(const QJsonObject& file)
{
    const std::string text = field(file, "routine", QJsonValue::String).toString().toStdString();
    try {
        return parseRoutine(withReversesSeparated(withCyclesSettled(text)));
    } catch (const InputError& error) {
        throw InputError(message("The file’s routine cannot be read. %1", error.wholeMessage()));
    }
}

std::vector<Index> marksFromJson(const QJsonObject& file, DeckSize size)
{
    std::vector<Index> marks;
    const QJsonArray positions = field(file, "marks", QJsonValue::Array).toArray();
    for (const auto& position : positions) {
        const Index card = position.toString().toULongLong() - 1;
        if (card >= size || marks.size() == mostMarks || (!marks.empty() && card <= marks.back()))
            throw InputError(
                message("The file is damaged: mark %1 cannot be read.", marks.size() + 1));
        marks.push_back(card);
    }
    return marks;
}

QJsonObject planToJson(const Plan& plan)
{
    QJsonObject file = planFormat.start();
    file["deck"] = deckToJson(plan.deck);
    file["routine"] = QString::fromStdString(plan.routine().text());
    file["seed"] = QString::number(plan.seed);
    QJsonArray marks;
    for (const Index card : plan.marks)
        marks.append(QString::number(card + 1));
    file["marks"] = marks;
    file["repeat"] = plan.repeatsUntilHome;
    return file;
}

} // namespace

QJsonObject deckToJson(const Deck& deck)
{
    if (deck.isNumbered())
        return {{"size", QString::number(deck.size())}};
    QJsonArray labels;
    for (Card card = 0; card < deck.size(); ++card)
        labels.append(QString::fromStdString(deck.label(card)));
    return {{deck.hasPlayingCards() ? "cards" : "labels", labels}};
}

Deck deckFromJson(const QJsonObject& deck)
{
    if (deck.contains("size") || deck.empty())
        return Deck(wholeField(deck, "size"));
    const bool playing = deck.contains("cards");
    std::vector<std::string> labels;
    std::vector<PlayingCard> cards;
    const QJsonArray items = field(deck, playing ? "cards" : "labels", QJsonValue::Array).toArray();
    for (const auto& item : items) {
        std::string label = item.toString().toStdString();
        const auto card = playing ? parsePlayingCard(label) : std::nullopt;
        if (!item.isString() || (playing && !card))
            throw InputError(message("The file is damaged: card %1 cannot be read.",
                                     labels.size() + cards.size() + 1));
        if (card)
            cards.push_back(*card);
        else
            labels.push_back(std::move(label));
    }
    return playing ? Deck(cards) : Deck(std::move(labels));
}

Plan planFromJson(const QJsonObject& file)
{
    planFormat.check(file);
    Plan plan{deckFromJson(field(file, "deck", QJsonValue::Object).toObject()),
              stepsOf(routineFromJson(file)), wholeField(file, "seed")};
    if (file["version"].toInt() >= 2) {
        plan.marks = marksFromJson(file, plan.deck.size());
        plan.repeatsUntilHome = field(file, "repeat", QJsonValue::Bool).toBool();
    }
    return plan;
}

QByteArray encodePlan(const Plan& plan, const QJsonObject& extras)
{
    QJsonObject fields = planToJson(plan);
    for (auto extra = extras.begin(); extra != extras.end(); ++extra)
        fields[extra.key()] = extra.value();
    const bool readable = plan.deck.isNumbered() || plan.deck.size() <= 1000;
    QByteArray bytes =
        QJsonDocument(fields).toJson(readable ? QJsonDocument::Indented : QJsonDocument::Compact);
    if (bytes.size() > largestFile)
        throw InputError(
            message("The labels are too long to save: the limit of a file is 64 MiB."));
    return bytes;
}

Plan decodePlan(const std::string& text)
{
    return planFromJson(parseJsonObject(text));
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
