#include "card_sets.h"

#include "files.h"
#include "versioned_json.h"

#include <faro/limits.h>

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

std::vector<CardSet> allSets(std::vector<LostWork>& problems)
{
    std::vector<CardSet> sets;
    readKept(
        setsPath(),
        [&sets](const std::string& text) {
            const QJsonObject file = parseJsonObject(text);
            setsFormat.check(file);
            sets = cardSetsIn(file);
        },
        problems);
    return sets;
}

} // namespace

std::vector<CardSet> madeCardSets(int balls, std::vector<LostWork>& problems)
{
    std::vector<CardSet> sets = allSets(problems);
    std::erase_if(sets, [balls](const CardSet& set) { return set.balls != balls; });
    return sets;
}

void recordCardSet(const CardSet& set, std::vector<LostWork>& problems)
{
    QJsonArray array;
    for (const CardSet& old : allSets(problems)) {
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
