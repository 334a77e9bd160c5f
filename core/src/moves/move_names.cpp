#include "moves/move_names.h"

#include "text/text.h"

#include <map>
#include <ranges>
#include <utility>

namespace faro::detail {
namespace {

/// Some words from the start of a text, run together in lower case, and what follows them.
struct Phrase {
    std::string letters;
    std::string_view rest;
};

/// Of one word, then two, and so on.
std::vector<Phrase> phrasesAt(std::string_view text)
{
    constexpr std::size_t mostWords = 4;
    std::vector<Phrase> phrases;
    std::string letters;
    while (phrases.size() < mostWords && !text.empty() && isLetter(text.front())) {
        const auto length =
            static_cast<std::size_t>(std::ranges::find_if_not(text, isLetter) - text.begin());
        letters += lowerCase(text.substr(0, std::min<std::size_t>(length, 40)));
        text.remove_prefix(length);
        phrases.push_back({letters, text});
        if (text.starts_with('-') || text.starts_with("–"))
            takeCharacter(text);
        else
            text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    }
    return phrases;
}

std::string lettersOf(std::string_view name)
{
    std::string letters = lowerCase(name);
    std::erase_if(letters, [](char c) { return !isLetter(c); });
    return letters;
}

/// Every way to write each name, run together.
const std::map<std::string, const MoveRow*>& spellings()
{
    static const auto all = [] {
        const std::multimap<MoveKind, std::string> others{{MoveKind::milk, "klondike"},
                                                          {MoveKind::monge, "mongean"},
                                                          {MoveKind::downUnder, "australian"},
                                                          {MoveKind::downUnder, "australiandeal"},
                                                          {MoveKind::outPiles, "outshufflepiles"},
                                                          {MoveKind::inPiles, "inshufflepiles"}};
        std::map<std::string, const MoveRow*> table;
        for (const MoveRow& row : moveTable()) {
            std::vector names{lettersOf(row.name), lettersOf(row.title.pattern)};
            for (auto [other, end] = others.equal_range(row.kind); other != end; ++other)
                names.push_back(other->second);
            for (const std::string& name : names) {
                for (const std::string& form :
                     {name, name + "faro", name + "shuffle", name + "faroshuffle", "faro" + name,
                      "faro" + name + "shuffle"}) {
                    if (!row.weaves && form.find("faro") != npos)
                        continue;
                    table.emplace(form, &row);
                    table.emplace(form + 's', &row);
                }
            }
        }
        return table;
    }();
    return all;
}

bool beginsWithNumber(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return !text.empty() && isDigit(static_cast<unsigned char>(text.front()));
}

/// The one move whose name is a slip away, if there is just one.
const MoveRow* nearestTo(const std::string& word)
{
    const MoveRow* nearest = nullptr;
    for (const MoveRow& row : moveTable()) {
        // A name of two words is only a kind of the move that its first word names.
        if (row.name.find(' ') != npos)
            continue;
        const std::string name = lettersOf(row.name);
        // One wrong letter in three makes another word, not a slip.
        const bool isNear =
            std::min(word.size(), name.size()) <= 3
                ? editDistance(word, name) == 1
                      && std::ranges::all_of(word, [&](char c) { return name.find(c) != npos; })
                      && word.size() >= name.size()
                : editDistance(word, name) <= (word.size() < 7 ? 1 : 2) || name.starts_with(word);
        if (isNear && std::exchange(nearest, &row) != nullptr)
            return nullptr;
    }
    return nearest;
}

std::optional<Message> whyNotKnown(const std::string& letters, const std::string& typed)
{
    const auto isAnyOf = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words, [&](std::string_view word) {
            return letters == word || letters == std::string(word) + 's';
        });
    };
    if (isAnyOf({"antifaro", "reversefaro", "reverseshuffle"}))
        return message("%1 reads two ways. Write “anti-out” or “anti-in”.", typed);
    if (isAnyOf({"straddle"}))
        return message("%1 reads two ways. Write “weave-in K” for a packet woven in beneath the "
                       "top card, or “out” for an odd deck whose larger half holds the smaller.",
                       typed);
    if (isAnyOf({"faro", "perfect", "shuffle"}))
        return message("%1 reads two ways. Write “out” to keep the top card on top, or “in”.",
                       typed);
    if (isAnyOf({"horseshoe"}))
        return message("%1 reads two ways. Write “horseshoe-out” to keep the top card on top, or "
                       "“horseshoe-in”.",
                       typed);
    if (isAnyOf({"flip"}))
        return message("%1 turns cards over, and Faro has no face-up cards.", typed);
    return {};
}

} // namespace

const MoveRow* takeMoveName(std::string_view& text)
{
    const std::vector<Phrase> phrases = phrasesAt(text);
    for (auto phrase = phrases.rbegin(); phrase != phrases.rend(); ++phrase) {
        // A reverse faro undoes one, and is no `reverse`.
        if (phrase->letters.starts_with("reversefaro")
            || phrase->letters.starts_with("reverseshuffle"))
            return nullptr;
        const std::string_view typed = upTo(text, phrase->rest);
        const bool hasRepeat =
            phrase->letters.ends_with('x') && typed.size() > 1 && isLetter(typed[typed.size() - 2]);
        const auto found = spellings().find(
            phrase->letters.substr(0, phrase->letters.size() - (hasRepeat ? 1 : 0)));
        // In "australian deal 3" the last word is a move of its own.
        const bool takesAnothersName =
            (phrase->letters.ends_with("deal") || phrase->letters.ends_with("swaps"))
            && phrase + 1 != phrases.rend() && beginsWithNumber(phrase->rest);
        if (found == spellings().end() || takesAnothersName
            || (phrase->rest.starts_with('-') && phrase->rest.size() > 1
                && isLetter(phrase->rest[1])))
            continue;
        text.remove_prefix(typed.size() - (hasRepeat ? 1 : 0));
        // A menu's whole item may be copied: "Out-shuffle: top card stays on top".
        if (const std::string summary = ": " + found->second->summary.text();
            text.starts_with(summary))
            text.remove_prefix(summary.size());
        return found->second;
    }
    return nullptr;
}

Message whyNotAMove(std::string_view text)
{
    const std::vector<Phrase> phrases = phrasesAt(text);
    for (const Phrase& phrase : std::views::reverse(phrases)) {
        if (auto reason = whyNotKnown(phrase.letters, quote(upTo(text, phrase.rest))))
            return *reason;
    }
    const auto whole = std::ranges::find_if(
        phrases, [](const Phrase& phrase) { return !phrase.rest.starts_with('-'); });
    const Phrase& word = whole == phrases.end() ? phrases.back() : *whole;
    const std::string typed = quote(upTo(text, word.rest));
    if (const MoveRow* nearest = nearestTo(word.letters))
        return message("%1 is not a move. Did you mean “%2”?", typed, nearest->name);
    std::string names;
    for (const MoveRow& row : moveTable())
        (names += names.empty() ? "" : ", ") += row.name;
    return message("%1 is not a move. The moves are %2.", typed, names);
}

} // namespace faro::detail
