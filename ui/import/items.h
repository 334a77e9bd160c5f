#pragma once

#include "list.h"
#include "source.h"
#include "tokens.h"

#include <cstddef>
#include <optional>
#include <stop_token>

// Turns tokens into the items of a list, once its kind is known.
namespace faro::ui {

/// One reading of one text. Every token is a view into that text.
struct Reading {
    QString text;
    Choices choices{};
    bool isSpreadsheet = false; ///< The file's name says that it has columns.
    bool isTarget = false;      ///< It may have wildcards, and need not be a whole deck.
    std::stop_token stop{};

    [[noreturn]] void refuse(QStringView at, Message reason) const
    {
        throw InputError(std::move(reason), placeOf(text, at));
    }

    void checkLength(std::size_t items, QStringView at) const
    {
        if (items > limits::heldDeck)
            refuse(at, message("Too many cards: the limit is %1.", limits::heldDeck));
    }
};

/// The words of a list of cards or numbers. A card's name or a range stays one word, and cards
/// may have comments among them. It stops after `most` items.
std::vector<Token> wordsOf(QStringView text, bool areCards, std::size_t most,
                           const std::stop_token& stop = {});

/// How many playing cards or numbers a word is meant as, even if it will be refused.
std::size_t cardsIn(QStringView word);
std::size_t numbersIn(const Token& word, bool isWholeList = false);

/// Appends the cards of one word or cell. Throws InputError as faro::appendCards does.
void appendCardItems(QStringView word, bool keepsWildcards, std::vector<std::string>& items);

/// For each place from the top, the index of the number that names it. The numbers count from 1, or
/// from 0 if one of them is 0. Where they have a gap or a repeat, `fault` says so instead.
struct NumberedOrder {
    std::vector<std::size_t> indices{};
    std::optional<Message> fault{};
    std::size_t faultyIndex = 0;
};
NumberedOrder orderOf(std::span<const std::size_t> numbers);

/// Of cards that are repeated, or missing from a nearly full deck.
std::vector<Message> cardWarnings(const std::vector<std::string>& cards);

/// These three throw InputError with the place.
List readCards(Tokens words, const Reading& reading);
List readNumbers(Tokens words, const Reading& reading);
std::string checkedLabel(const Token& token, const Reading& reading);

/// Refuses "1,000 2,000" and "1,5; 2,5", whose commas might be inside numbers.
void checkForInnerCommas(Tokens words, const Reading& reading);

/// Reads `body`, which is no table, as playing cards, numbers or labels.
List readPlainList(QStringView body, const Reading& reading);

/// Whether it is one line that was wrapped: every line but the last ends in a comma.
bool runsOn(QStringView body);

} // namespace faro::ui
