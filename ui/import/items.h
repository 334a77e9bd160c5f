#pragma once

#include "list.h"
#include "source.h"
#include "tokens.h"

#include <cstddef>
#include <functional>
#include <optional>
#include <stop_token>

// Turns tokens into the items of a list, once its kind is known.
namespace faro::ui {

/// The text that is being read, and the options for reading it. Every token is a view into this
/// text.
struct Reading {
    QString text;
    Choices choices{};
    bool isSpreadsheet = false; ///< True if the file's name says that it has columns.
    /// True if the list is a target, which may have wildcards and need not be a whole deck.
    bool isTarget = false;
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

/// Splits a list of cards or numbers into words, stopping after `most` items. A card's name or a
/// range is kept as one word. A list of cards may have comments in it.
std::vector<Token> wordsOf(QStringView text, bool areCards, std::size_t most,
                           const std::stop_token& stop = {});

/// These return how many playing cards, or how many numbers, a word is meant to stand for, even if
/// it will be refused.
std::size_t cardsIn(QStringView word);
std::size_t numbersIn(const Token& word, bool isWholeList = false);

/// Appends the cards of one word or cell. Throws InputError as faro::appendCards does.
void appendCardItems(QStringView word, bool keepsWildcards, std::vector<std::string>& items);

/// The order that a list of position numbers gives. For each position from the top, `indices` holds
/// the index of the number that names it. The numbers count from 1, or from 0 if one of them is 0.
/// If they have a gap or a repeat, `fault` describes it instead.
struct NumberedOrder {
    std::vector<std::size_t> indices{};
    std::optional<Message> fault{};
    std::size_t faultyIndex = 0;
};
NumberedOrder orderOf(std::span<const std::size_t> numbers);

/// Returns a warning about names or playing cards that are repeated, or about cards that are
/// missing from a nearly full deck.
std::optional<Message> warningAbout(const List& list);

/// These three functions throw InputError with the line and column of the fault.
List readCards(Tokens words, const Reading& reading);
List readNumbers(Tokens words, const Reading& reading);
std::string checkedLabel(const Token& token, const Reading& reading);

/// Throws InputError for lists such as "1,000 2,000" and "1,5; 2,5", whose commas might be inside
/// numbers.
void checkForInnerCommas(Tokens words, const Reading& reading);

struct JudgedRow {
    QStringView item;
    LineRange lines;
    bool isUnlike = false; ///< Whether it is plainly unlike the other rows.
};

/// Throws LinesQuestion if one of the first or last few rows is a total, or is unlike the rest.
void askAboutEnds(std::size_t rows, const std::function<JudgedRow(std::size_t)>& rowAt);

/// Reads `body`, which is not a table, as playing cards, numbers or labels.
List readPlainList(QStringView body, const Reading& reading);

/// Returns whether `body` is one long line that was wrapped, so that every line but the last ends
/// in a comma.
bool runsOn(QStringView body);

} // namespace faro::ui
