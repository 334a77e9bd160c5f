#include "deck_options.h"

#include "command.h"
#include "deck_file.h"

#include <faro/card_list.h>
#include <faro/number_text.h>
#include <faro/recognition.h>
#include <faro/stacks.h>

#include <QRandomGenerator>

namespace faro::app {
namespace {

Deck readNoting(const ui::ListText& list, const ColumnChoice& choice, const Console& console)
{
    const ListReading reading = ui::readList(list, choice);
    for (const Message& note : reading.notes)
        console.note(note);
    return reading.deck;
}

Deck readList(const ui::ListText& list, const Arguments& arguments, const Console& console)
{
    return readNoting(
        list, {.column = arguments.text("column"), .asLabels = arguments.has("labels")}, console);
}

} // namespace

QList<QCommandLineOption> deckOptions()
{
    return cardOptions() << routineOption();
}

QList<QCommandLineOption> cardOptions()
{
    return {
        {"size", "DECK: the numbers 1 to N.", "N"},
        {"stack",
         "DECK: new-deck-us, new-deck-european, si-stebbins, eight-kings, mnemonica or aronson.",
         "NAME"},
        {"cards", "DECK: a list of playing cards, numbers or labels.", "TEXT"},
        {"file", "DECK: a list or a .faro file; - is standard input.", "PATH"},
        {"labels", "Reads the list as labels, and interprets nothing."},
        {"column", "The column of a table that holds the list: its header, or its number.",
         "NAME"}};
}

QCommandLineOption seedOption()
{
    return {"seed", "Fixes the draws of a random routine: 0 to 2^64 − 1.", "S"};
}

Seed readSeed(const Arguments& arguments, const Console& console)
{
    if (arguments.has("seed"))
        return arguments.number("seed");
    const Seed seed = QRandomGenerator::system()->generate64();
    console.note(message("The seed is %1.", std::to_string(seed)));
    return seed;
}

ui::Plan readPlan(const Arguments& arguments, const Console& console)
{
    const QStringList forms{"size", "stack", "cards", "file"};
    if (std::ranges::count_if(forms, [&](const QString& flag) { return arguments.has(flag); }) != 1)
        throw InputError(message("Give the deck as one of --size, --stack, --cards and --file."));

    ui::Plan plan;
    bool hasSeed = false;
    if (arguments.has("size")) {
        plan.deck = Deck(arguments.value("size", parseSize));
    } else if (arguments.has("stack")) {
        plan.deck =
            arguments.value("stack", [](std::string_view name) { return stackNamed(name).deck; });
    } else if (arguments.has("cards")) {
        plan.deck = arguments.value(
            "cards", [&](const std::string& text) { return readList({text}, arguments, console); });
    } else {
        const std::string path = arguments.text("file");
        plan = Arguments::naming(path, [&] {
            const auto contents =
                ui::decodeDeckFile(QString::fromStdString(path), readBytes(path, console));
            hasSeed = std::holds_alternative<ui::Plan>(contents);
            return hasSeed
                       ? std::get<ui::Plan>(contents)
                       : ui::Plan{readList(std::get<ui::ListText>(contents), arguments, console)};
        });
    }
    if (arguments.has("routine"))
        plan.routine = readRoutine(arguments, console, plan.deck.size());
    if (!plan.routine.modulus(plan.deck.size()))
        plan.routine.check(plan.deck.size());
    if (arguments.has("seed") || (plan.routine.isRandom() && !hasSeed && arguments.takes("seed")))
        plan.seed = readSeed(arguments, console);
    if (arguments.takes("routine"))
        noteOddDeck(console, plan.routine, plan.deck.size());
    return plan;
}

Target readTarget(const QString& flag, const Deck& deck, const Arguments& arguments,
                  const Console& console)
{
    return arguments.value(flag, [&](const std::string& text) {
        if (const auto stack = deckNamed(text))
            return targetOf(*stack);
        if (!text.starts_with('@'))
            return parseTarget(deck, text);
        const std::string path = text.substr(1);
        const auto contents =
            ui::decodeDeckFile(QString::fromStdString(path), readBytes(path, console));
        const auto* list = std::get_if<ui::ListText>(&contents);
        if (!list)
            return targetOf(std::get<ui::Plan>(contents).deck);
        return list->text.find('?') != std::string::npos ? parseTarget(deck, list->text)
                                                         : targetOf(readNoting(*list, {}, console));
    });
}

} // namespace faro::app
