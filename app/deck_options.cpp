#include "deck_options.h"

#include "card_search.h"
#include "commands/command.h"
#include "faro_file.h"
#include "read_list.h"
#include "read_target.h"
#include "reading_options.h"
#include "text_decoding.h"

#include <faro/number_text.h>
#include <faro/stacks.h>

#include <QRandomGenerator>

namespace faro::app {
namespace {

Deck readDeck(const ui::Source& source, const Arguments& arguments, const Console& console)
{
    const ui::List list =
        withoutAsking([&] { return ui::readList(source, readChoices(arguments)); });
    Deck deck = ui::deckOf(list);
    for (const Message& note : list.notes)
        console.note(note);
    return deck;
}

ui::Contents contentsOf(const ui::Source& file)
{
    return ui::decodeContents(ui::decodeOwnFile(std::get<QByteArray>(file.contents)));
}

/// Returns the page that --page names. A file of one page needs no such flag.
ui::Page pageIn(const ui::Contents& contents, const Arguments& arguments)
{
    const std::size_t pages = contents.pages.size();
    if (!arguments.has("page")) {
        if (pages > 1)
            throw InputError(
                message("This is a lesson of %1 pages. Choose one, as in --page 1.", pages));
        return contents.pages.front();
    }
    const std::uint64_t page = arguments.number("page");
    if (page == 0 || page > pages)
        throw InputError(
            pages == 1 ? message("There is only one page. Leave out --page.")
                       : message("There is no page %1. Choose one from --page 1 to --page %2.",
                                 page, pages));
    return contents.pages[page - 1];
}

} // namespace

QList<QCommandLineOption> deckOptions()
{
    return cardOptions() << routineOption();
}

QList<QCommandLineOption> cardOptions()
{
    return QList<QCommandLineOption>{
               {"size", "A deck of the numbers 1 to N.", "N"},
               {"stack",
                "A stack: new-deck-us, new-deck-european, si-stebbins, eight-kings, mnemonica or "
                "aronson.",
                "NAME"},
               {"cards", "A list of playing cards, numbers or names.", "TEXT"},
               {"file", "A list in a file, or a .faro file. Give - for standard input.", "PATH"},
               {"page", "The page to use, of a .faro file that has several.", "N"}}
           + listOptions();
}

QCommandLineOption seedOption()
{
    return {"seed", "A whole number. The same seed always gives the same order.", "S"};
}

Seed readSeed(const Arguments& arguments, const Console& console)
{
    if (arguments.has("seed"))
        return arguments.number("seed");
    const Seed seed = QRandomGenerator::system()->generate64();
    console.note(message("The seed is %1.", std::to_string(seed)));
    return seed;
}

ui::Contents readPages(const Arguments& arguments, const Console& console, Pages wanted)
{
    const QStringList forms{"size", "stack", "cards", "file"};
    if (std::ranges::count_if(forms, [&](const QString& flag) { return arguments.has(flag); }) != 1)
        throw InputError(message("Give the deck as one of --size, --stack, --cards and --file."));

    ui::Contents contents;
    ui::Page page;
    ui::Plan& plan = page.scene.plan;
    bool isSaved = false;
    if (arguments.has("size")) {
        plan.deck = Deck(arguments.value("size", parseSize));
    } else if (arguments.has("stack")) {
        plan.deck =
            arguments.value("stack", [](std::string_view name) { return stackNamed(name).deck; });
    } else if (arguments.has("cards")) {
        plan.deck = arguments.value("cards", [&](const std::string& text) {
            return readDeck({QString::fromStdString(text)}, arguments, console);
        });
    } else {
        const std::string path = arguments.text("file");
        page = Arguments::naming(path, [&] {
            const ui::Source file = readSource(path, console);
            isSaved = ui::isFaroFile(file);
            if (!isSaved)
                return ui::Page{{{readDeck(file, arguments, console)}}};
            contents = contentsOf(file);
            return wanted == Pages::all ? contents.pages.front() : pageIn(contents, arguments);
        });
        if (wanted == Pages::all && contents.isLesson())
            return contents;
    }
    const bool takesTarget = arguments.takes("to") || arguments.takes("saw"); // It may be a page.
    if (!isSaved && arguments.has("page") && !takesTarget)
        throw InputError(
            message("--page is for a lesson. Give its file with --file, or leave --page out."));
    if (arguments.has("routine"))
        plan.steps = ui::stepsOf(readRoutine(arguments, plan.deck.size()));
    if (plan.routine().isOnePerfectShuffle())
        plan.routine().checkCountable(plan.deck.size());
    else
        plan.routine().check(plan.deck.size());
    if (arguments.has("seed") || (plan.routine().isRandom() && !isSaved && arguments.takes("seed")))
        plan.seed = readSeed(arguments, console);
    if (arguments.takes("routine"))
        noteOddDeck(console, plan.routine(), plan.deck.size());
    return {{page}, contents.title};
}

Target readTarget(const QString& flag, const Deck& deck, const Arguments& arguments,
                  const Console& console)
{
    return arguments.value(flag, [&](const std::string& text) {
        const QString typed = QString::fromStdString(text);
        if (const auto stack = ui::deckNamed(typed))
            return targetOf(*stack);
        const ui::Source source =
            text.starts_with('@') ? readSource(text.substr(1), console) : ui::Source{typed};
        if (ui::isFaroFile(source))
            return targetOf(pageIn(contentsOf(source), arguments).scene.plan.deck);
        // --column and --header are first of all for the deck, so a target takes them only if it
        // asks. Two lists seldom lie on the same lines, so --lines is never shared.
        ui::Choices answers = readChoices(arguments);
        const bool isDeckListed = arguments.has("file") || arguments.has("cards");
        if (isDeckListed)
            answers.lines.reset();
        try {
            return ui::readTarget(deck, source,
                                  {.encoding = answers.encoding,
                                   .lines = answers.lines,
                                   .asLabels = answers.asLabels});
        } catch (const ui::Question& question) {
            if (isDeckListed && question.topic() == ui::Question::Topic::lines)
                throw InputError(message("%1 If not, remove it: here --lines is for the deck.",
                                         question.wholeMessage()));
            return withoutAsking([&] { return ui::readTarget(deck, source, answers); });
        }
    });
}

} // namespace faro::app
