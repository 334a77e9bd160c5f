#include "card_sets.h"

#include "files.h"
#include "text_decoding.h"
#include "versioned_json.h"

#include <faro/limits.h>

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

#include <algorithm>

namespace faro::ui {
namespace {

constexpr JsonFormat setsFormat{"faro-card-sets", 1};

QString setsPath()
{
    return stateFolder().filePath("card-sets.json");
}

std::vector<CardSet> decodeSets(const std::string& text)
{
    const QJsonObject file = parseJsonObject(text);
    setsFormat.check(file);
    return cardSetsIn(file);
}

} // namespace

std::vector<CardSet> madeCardSets(int balls)
{
    std::vector<CardSet> sets;
    readIfWhole(setsPath(), [&sets](const std::string& text) { sets = decodeSets(text); });
    std::erase_if(sets, [balls](const CardSet& set) { return set.balls != balls; });
    return sets;
}

void checkCardSets(std::vector<LostWork>& problems)
{
    readKept(setsPath(), decodeSets, problems);
}

void recordCardSet(const CardSet& set)
{
    std::vector<CardSet> sets;
    if (QFile::exists(setsPath()))
        sets = decodeSets(decodeOwnFile(readFile(setsPath())));
    QJsonArray array;
    for (const CardSet& old : sets) {
        if (old.balls != set.balls || old.seed != set.seed)
            array.append(cardSetToJson(old));
        else if (old.count >= set.count)
            return;
    }
    array.prepend(cardSetToJson(set));
    QJsonObject file = setsFormat.start();
    file["sets"] = array;
    writePrivateFile(setsPath(), QJsonDocument(file).toJson(QJsonDocument::Compact));
}

Seed newCardSetNumber()
{
    return QRandomGenerator::system()->bounded(100'000U, 1'000'000U);
}

QJsonObject cardSetToJson(const CardSet& set)
{
    return {{"balls", set.balls},
            {"seed", QString::number(set.seed)},
            {"cards", static_cast<int>(set.count)}};
}

std::vector<CardSet> cardSetsIn(const QJsonObject& file)
{
    std::vector<CardSet> sets;
    const QJsonArray array = field(file, "sets", QJsonValue::Array).toArray();
    for (const auto& value : array) {
        const QJsonObject set = value.toObject();
        const auto count =
            static_cast<std::uint32_t>(field(set, "cards", QJsonValue::Double).toInt(-1));
        if (count > limits::bingoCards)
            throw InputError(
                message("The file is damaged: “%1” has the wrong kind of value.", "cards"));
        sets.push_back(
            {field(set, "balls", QJsonValue::Double).toInt(), wholeField(set, "seed"), count});
    }
    return sets;
}

} // namespace faro::ui
