#include "bingo_file.h"

#include "versioned_json.h"

#include <QJsonDocument>

#include <algorithm>
#include <array>

namespace faro::ui {
namespace {

constexpr JsonFormat bingoFormat{"faro-bingo", 2};
constexpr std::array winNames{"line", "two-lines", "full-card"};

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
    QJsonArray sets;
    for (const auto& [balls, set] : state.sets)
        sets.append(cardSetToJson(set));
    file["sets"] = sets;
    file["win"] = winNames.at(static_cast<std::size_t>(state.win));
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
            throw InputError(
                message("The file is damaged: “%1” has the wrong kind of value.", "win"));
        for (const CardSet& set : cardSetsIn(file))
            state.sets[set.balls] = set;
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
