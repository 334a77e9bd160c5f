#include "commands/command.h"
#include "deck_options.h"
#include "list_writing.h"

#include <faro/bias.h>
#include <faro/number_text.h>
#include <faro/riffle_distance.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <ostream>

namespace faro::app {
namespace {

Bias measure(DeckSize size, const Routine& routine, const Arguments& arguments,
             const Console& console)
{
    const std::uint64_t trials = arguments.number("trials", 1);
    if (arguments.has("seed"))
        arguments.number("seed"); // A bad one is refused, even where none is needed.
    if (const auto exact = exactBias(size, routine))
        return *exact;
    routine.check(biasSize(size), toCount(trials));
    BiasSampler sampler(size, routine, routine.isRandom() ? readSeed(arguments, console) : 0);
    ProgressLine progress(console);
    for (std::uint64_t percent = 1; percent <= 100; ++percent) {
        sampler.runUntil(trials * percent / 100);
        progress(static_cast<double>(percent) / 100);
    }
    return sampler.result();
}

QByteArray asJson(const Bias& bias)
{
    QJsonArray positions;
    for (Position from = 0; from < bias.size; ++from) {
        QJsonArray row;
        for (Position to = 0; to < bias.size; ++to)
            row.append(bias.chance(from, to));
        positions.append(row);
    }
    const QJsonObject object{
        {"positions", positions},
        {"trials", bias.trials ? QJsonValue(static_cast<qint64>(*bias.trials)) : QJsonValue()},
        {"distance", bias.distance ? QJsonValue(*bias.distance) : QJsonValue()}};
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray asText(const Bias& bias, const Routine& routine)
{
    const Deck deck(bias.size);
    const auto percent = [](double chance) { return QString("%1").arg(100 * chance, 7, 'f', 2); };
    QString text = QString::fromStdString(biasFinding(bias, deck, routine).text()) + '\n';
    text += bias.trials ? QString("From %1 trials.\n").arg(*bias.trials) : "Worked out exactly.\n";
    if (bias.distance)
        text += QString("Total variation from fair: %1\n").arg(*bias.distance, 0, 'g', 6);
    if (const auto riffles = rifflesIn(routine)) {
        text += "\nRiffles, and the total variation after them:\n";
        int count = 0;
        for (const double distance : RiffleDistance(bias.size).curve(*riffles))
            text += QString("%1  %2\n").arg(++count, 4).arg(distance, 0, 'f', 3);
    }
    if (!bias.orders.empty())
        text += "\nEach order, and its chance in percent:\n";
    for (const auto& [cards, chance] : bias.orders)
        text += QString::fromStdString(ui::formatList(deck, cards)) + percent(chance) + '\n';
    text += "\nThe chance, in percent, that the card that starts at each row ends at each "
            "column:\n    ";
    for (Position to = 0; to < bias.size; ++to)
        text += QString("%1").arg(to + 1, 7);
    for (Position from = 0; from < bias.size; ++from) {
        text += QString("\n%1").arg(from + 1, 4);
        for (Position to = 0; to < bias.size; ++to)
            text += percent(bias.chance(from, to));
    }
    return text.toUtf8() + '\n';
}

ExitStatus bias(const Arguments& arguments, const Console& console)
{
    const DeckSize size = parseSize(arguments.operands(1, 1)[0]);
    const Routine routine = readRoutine(arguments);
    const bool json = arguments.choice("format", {"text", "json"}) == 1;
    const Bias found = measure(size, routine, arguments, console);
    console.out << (json ? asJson(found) : asText(found, routine)).toStdString();
    return ExitStatus::success;
}

} // namespace

Command biasCommand()
{
    return {"bias",
            "SIZE --routine R",
            "Prints how fair a random routine is.",
            {routineOption(),
             {"trials", "How many shuffled decks to sample, where the answer cannot be exact.", "T",
              "100000"},
             seedOption(),
             {"format", "How to print it: text or json.", "F", "text"}},
            {"faro bias 3 --routine thinaso",
             "faro bias 52 --routine \"riffle*7\" --seed 1 --format json"},
            bias};
}

} // namespace faro::app
