#include "read_target.h"

#include "card_search.h"
#include "read_list.h"
#include "tokens.h"

#include <faro/message.h>
#include <faro/number_text.h>

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <ranges>
#include <set>

namespace faro::ui {
namespace {

Target spelledAsIn(const Deck& deck, const List& list, const std::stop_token& stop)
{
    const Target labels = targetOf(deck);
    const std::set<std::string_view> known(labels.begin(), labels.end());
    // With this, a long list in another letter case costs no search of the deck for each item.
    QHash<QString, std::string_view> byFoldedName;
    for (const std::string& label : std::views::reverse(labels))
        byFoldedName[foldedName(QString::fromStdString(label))] = label;

    Target target;
    for (const std::string& item : list.items) {
        throwIfCancelled(stop);
        const QString text = QString::fromStdString(item);
        if (known.contains(item))
            target.push_back(item);
        else if (isWildcard(text))
            target.resize(std::min<std::size_t>(target.size() + item.size(), limits::heldDeck + 1));
        else if (const auto found = byFoldedName.constFind(foldedName(text));
                 found != byFoldedName.cend())
            target.emplace_back(*found);
        else
            target.push_back(deck.label(findCard(deck, text)));
    }
    if (target.empty())
        throw InputError(message("Name a card, such as %1.", quote(deck.label(0))));
    return target;
}

} // namespace

Target readTarget(const Deck& deck, const Source& source, const Choices& choices,
                  const std::stop_token& stop)
{
    if (!deck.isNumbered() && !deck.hasPlayingCards()) {
        // A deck's own labels may look like cards, ranges or headings, and be none of them.
        Choices plainly = choices;
        plainly.asLabels = true;
        try {
            return spelledAsIn(deck, readList(source, plainly, stop, true), stop);
        } catch (const InputError&) {
            if (choices.asLabels)
                throw;
        }
    }
    return spelledAsIn(deck, readList(source, choices, stop, true), stop);
}

std::vector<Position> readPositions(const QString& text, Position size, Position first)
{
    static const QRegularExpression dash(R"(\s*(?:\.{2,3}|[-–…]|\bto\b)\s*)");
    const auto positionIn = [=](const QString& word) {
        return static_cast<Position>(parseNumber(word.toStdString(), first, size - 1 + first)
                                     - first);
    };
    std::vector<Position> positions;
    for (const QString& word :
         QString(text).replace(dash, "-").replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        const QStringList ends = word.split('-');
        if (ends.size() > 2 || ends.contains(QString()))
            throw InputError(message("%1 is neither a position nor a range, such as 1-4.",
                                     quote(word.toStdString())));
        const Position last = positionIn(ends.back());
        positions.push_back(positionIn(ends.front()));
        while (positions.back() != last)
            positions.push_back(positions.back() < last ? positions.back() + 1
                                                        : positions.back() - 1);
        if (positions.size() > size)
            throw InputError(message("A position is named twice."));
    }
    return positions;
}

} // namespace faro::ui
