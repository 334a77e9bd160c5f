#include "card_search.h"

#include "source.h"
#include "tokens.h"

#include <faro/number_text.h>
#include <faro/stacks.h>

#include <QCoreApplication>

#include <algorithm>

namespace faro::ui {
namespace {

/// Whether a plural such as "aces" or "hearts", or a colour, takes in the card.
bool isOfKind(PlayingCard card, QStringView kind)
{
    if (card.isJoker())
        return isAnyOf(kind, {u"jokers"});
    const bool isRed = card.suit == Suit::hearts || card.suit == Suit::diamonds;
    if (isAnyOf(kind, {u"red", u"reds", u"black", u"blacks"}))
        return isRed == kind.startsWith(u'r', Qt::CaseInsensitive);
    return kind.size() > 3 && kind.endsWith(u's', Qt::CaseInsensitive)
           && (suitIn(kind) == card.suit
               || rankIn(kind.chopped(isAnyOf(kind, {u"sixes"}) ? 2 : 1)) == card.rank);
}

/// False if `name` is neither a kind nor a card.
bool addNamed(const Deck& deck, QStringView name, std::vector<Card>& cards)
{
    const std::size_t before = cards.size();
    for (Card card = 0; deck.hasPlayingCards() && card < deck.size(); ++card) {
        if (isOfKind(*deck.playingCard(card), name))
            cards.push_back(card);
    }
    try {
        if (cards.size() == before)
            cards.push_back(findCard(deck, name));
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

QString foldedName(QStringView text)
{
    return text.toString().toCaseFolded().normalized(QString::NormalizationForm_C).simplified();
}

Card findCard(const Deck& deck, QStringView text)
{
    const Position size = heldSize(deck.size());
    if (trimmed(text).empty())
        throw InputError(message("Name a card, such as %1.", quote(deck.label(0))));
    if (deck.isNumbered()) {
        if (const Count number = parseCount(utf8(text)); number >= 1 && number <= size)
            return static_cast<Card>(toWord(number) - 1);
    } else {
        const auto face = deck.hasPlayingCards() ? parsePlayingCard(utf8(text)) : std::nullopt;
        const std::string exact = face ? toString(*face) : utf8(text);
        for (Card card = 0; card < size; ++card) {
            if (deck.label(card) == exact)
                return card;
        }
        const QString folded = foldedName(text);
        for (Card card = 0; card < size && !deck.hasPlayingCards(); ++card) {
            if (foldedName(QString::fromStdString(deck.label(card))) == folded)
                return card;
        }
    }
    throw InputError(message("The deck has no card %1.", quoted(trimmed(text))));
}

std::vector<Card> findCards(const Deck& deck, QStringView text)
{
    std::vector<Card> cards;
    for (const Token& piece : tokenize(text, {u","})) {
        // A name may have spaces in it, so the whole piece is tried before its words.
        if (!deck.isNumbered() && addNamed(deck, piece.label(), cards))
            continue;
        for (const Token& word : tokenize(piece.text, {u" "})) {
            if (!addNamed(deck, word.label(), cards))
                throw InputError(message("The deck has no card %1.", quoted(word.text)));
        }
    }
    std::ranges::sort(cards);
    cards.erase(std::ranges::unique(cards).begin(), cards.end());
    return cards;
}

std::optional<Deck> deckNamed(QStringView name, std::span<const NamedDeck> own)
{
    if (name.size() > 4 * qsizetype{limits::labelLength})
        return {};
    for (const NamedDeck& named : own) {
        if (foldedName(QString::fromStdString(named.name)) == foldedName(name))
            return named.deck;
    }
    for (const Stack& listed : stacks()) { // The window lists them by their translated titles.
        if (foldedName(QCoreApplication::translate("Message", listed.title.pattern))
            == foldedName(name))
            return listed.deck;
    }
    const Stack* stack = findStack(utf8(name));
    return stack ? std::optional(stack->deck) : std::nullopt;
}

} // namespace faro::ui
