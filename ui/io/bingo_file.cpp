#include "bingo_file.h"

#include "versioned_json.h"

#include <faro/limits.h>

#include <QJsonDocument>

#include <algorithm>
#include <array>

namespace faro::ui {
namespace {

constexpr JsonFormat bingoFormat{"faro-bingo", 2};
constexpr std::array winNames{"line", "two-lines", "full-card"};

InputError damaged(const char* key)
{
    return InputError(message("The file is damaged: “%1” has the wrong kind of value.", key));
}

QJsonArray encodeSets(const std::map<int, CardSet>& sets)
{
    QJsonArray array;
    for (const auto& [balls, set] : sets)
        array.append(QJsonObject{{"balls", balls},
                                 {"seed", QString::number(set.seed)},
                                 {"cards", static_cast<int>(set.count)}});
    return array;
}

std::map<int, CardSet> decodeSets(const QJsonArray& array)
{
    std::map<int, CardSet> sets;
    for (const auto& value : array) {
        const QJsonObject set = value.toObject();
        const auto count =
            static_cast<std::uint32_t>(field(set, "cards", QJsonValue::Double).toInt(-1));
        if (count > limits::bingoCards)
            throw damaged("cards");
        sets[field(set, "balls", QJsonValue::Double).toInt()] = {wholeField(set, "seed"), count};
    }
    return sets;
}

} // namespace

QByteArray encodeBingo(const BingoState& state)
{
    QJsonArray calls;
    for (const int ball : state.game.calls())
        calls.append(ball);
    QJsonObject file = bingoFormat.start();
    file["balls"] = state.game.balls();
    file["draw"] = state.game.draw() == BingoDraw::fair ? "fair" : "thinaso";
    file["seed"] = QString::number(state.game.seed());
    file["calls"] = calls;
    file["interval"] = state.interval;
    if (state.sets.empty() && state.win == BingoWin::line) {
        file["version"] = 1; // So that release 1.0 opens it.
    } else {
        file["sets"] = encodeSets(state.sets);
        file["win"] = winNames.at(static_cast<std::size_t>(state.win));
    }
    return QJsonDocument(file).toJson(QJsonDocument::Compact);
}

BingoState decodeBingo(const std::string& text)
{
    const QJsonObject file = parseJsonObject(text);
    bingoFormat.check(file);
    const BingoDraw draw =
        field(file, "draw", QJsonValue::String) == "thinaso" ? BingoDraw::thinaso : BingoDraw::fair;
    BingoState state{
        BingoGame(field(file, "balls", QJsonValue::Double).toInt(), draw, wholeField(file, "seed")),
        std::clamp(field(file, "interval", QJsonValue::Double).toInt(), 1, 600)};
    if (file["version"].toInt() >= 2) {
        const auto* const win = std::ranges::find(
            winNames, field(file, "win", QJsonValue::String).toString().toStdString());
        if (win == winNames.end())
            throw damaged("win");
        state.sets = decodeSets(field(file, "sets", QJsonValue::Array).toArray());
        state.win = static_cast<BingoWin>(win - winNames.begin());
    }
    const QJsonArray calls = field(file, "calls", QJsonValue::Array).toArray();
    for (const auto& ball : calls) {
        const bool wasOver = state.game.isOver();
        state.game.call();
        if (wasOver || ball.toInt() != state.game.calls().back())
            throw InputError(message("The file is damaged: call %1 does not follow from its seed.",
                                     state.game.calls().size()));
    }
    return state;
}

} // namespace faro::ui
