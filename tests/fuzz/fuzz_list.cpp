#include "fuzz.h"
#include "list_writing.h"
#include "read_list.h"

void faro::fuzz::read(const QByteArray& bytes)
{
    // Its length chooses among the kinds of file, and what the user may say of one.
    const qsizetype length = bytes.size();
    const ui::Source source{bytes, length % 2 == 0 ? "list.csv" : "list.txt"};
    const ui::Choices choices{
        .columns = QList<QStringList>{{"2"}, {"1", "2"}, {"all"}}.value(length % 7),
        .hasHeader = length % 5 < 2 ? std::optional(length % 5 == 0) : std::nullopt,
        .lines = length % 3 == 0 ? std::optional(ui::LineRange{2, 5}) : std::nullopt,
        .asLabels = length % 11 == 0};
    ui::previewList(source, choices);
    const ui::List list = ui::readList(source, choices, {}, length % 13 == 0);
    if (length % 13 == 0 || list.items.size() > 1000)
        return;
    const Deck deck = ui::deckOf(list);
    requireRoundTrip([&] {
        const QString line = QString::fromStdString(ui::formatList(deck));
        return ui::deckOf(ui::readList({line}, {.asLabels = !deck.hasPlayingCards()})) == deck;
    });
}
