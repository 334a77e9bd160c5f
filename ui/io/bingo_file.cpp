#include "bingo_file.h"

#include "versioned_json.h"

#include <QJsonDocument>

namespace faro::ui {
namespace {

constexpr JsonFormat bingoFormat{"faro-bingo", 1};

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
