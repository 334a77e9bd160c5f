#include "bingo_printout.h"
#include "card_sets.h"
#include "commands/command.h"
#include "drawing.h"
#include "files.h"

#include <faro/bingo_card.h>
#include <faro/number_text.h>

#include <functional>
#include <ostream>
#include <utility>

namespace faro::app {

namespace {

ExitStatus bingoCards(const Arguments& arguments, const Console& console)
{
    const auto count = static_cast<std::uint32_t>(Arguments::naming(
        "COUNT", [&] { return parseNumber(arguments.operands(1, 1)[0], 1, limits::bingoCards); }));
    const int balls = arguments.choice("balls", {"75", "90"}) == 0 ? 75 : 90;
    const QString path = QString::fromStdString(arguments.text("output"));
    if (arguments.has("output") && !path.endsWith(".pdf", Qt::CaseInsensitive))
        throw InputError(message("--output: “%1” must end in .pdf.", path.toStdString()));
    const auto first =
        static_cast<std::uint32_t>(arguments.number("first", 1, limits::bingoCards - count + 1));
    const Seed seed = arguments.has("seed") ? arguments.number("seed") : ui::newCardSetNumber();
    if (!arguments.has("seed"))
        console.note(
            message("The seed is %1. It is the number of this set.", std::to_string(seed)));

    if (arguments.has("output")) {
        const auto application = startDrawing();
        ProgressLine progress(console);
        ui::writeFile(path, [&](QIODevice& file) {
            writePages(file, ui::bingoCardsPrintout(balls, seed, first, count),
                       {{}, std::ref(progress)});
        });
        return ExitStatus::success;
    }
    for (std::uint32_t number = first; number < first + count; ++number) {
        const BingoCard card = bingoCard(balls, seed, number);
        for (const char* before = ""; const int ball : card.squares)
            console.out << std::exchange(before, " ") << (ball == 0 ? "-" : std::to_string(ball));
        console.out << '\n';
    }
    return ExitStatus::success;
}

} // namespace

Command bingoCardsCommand()
{
    return {"bingo-cards",
            "COUNT",
            "Prints players’ bingo cards, or writes them as a PDF.",
            {{"balls", "How many balls the game has: 75 or 90.", "B", "75"},
             {"seed", "The number of the set. The same number always gives the same cards.", "S"},
             {"first", "The number of the first card, to make more of a set.", "N", "1"},
             {"output", "The PDF to write.", "FILE"}},
            {"faro bingo-cards 2 --seed 7", "faro bingo-cards 12 --balls 90 --output cards.pdf"},
            bingoCards};
}

} // namespace faro::app
