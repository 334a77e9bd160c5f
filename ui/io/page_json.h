#pragma once

#include "page.h"

#include <QJsonArray>
#include <QJsonObject>

#include <string>
#include <vector>

// The pages of a .faro file of version 3. A plan names its deck by a place in the file's list of
// decks, so a class of thirty is stored once however many pages show it.
namespace faro::ui {

/// These throw an InputError that names the field at fault.
Deck deckFromJson(const QJsonObject& deck);
Routine routineFromText(const std::string& text);
std::vector<Index> marksFromJson(const QJsonArray& positions, DeckSize size);

class PageWriter {
public:
    /// A shortened list's whole is written only `withWholeLists`, since it has cards that the user
    /// left out.
    explicit PageWriter(bool withWholeLists) : m_withWholeLists(withWholeLists) {}

    QJsonArray write(const std::vector<Page>& pages);

    /// Returns the decks of all the pages that have been written.
    QJsonArray decks() const;

private:
    QJsonObject write(const Plan& plan);
    qsizetype indexOf(const Deck& deck);

    bool m_withWholeLists;
    std::vector<Deck> m_decks;
};

/// Each function throws an InputError that names the page and the field at fault.
class PageReader {
public:
    explicit PageReader(const QJsonArray& decks);

    std::vector<Page> read(const QJsonArray& pages) const;

    Page readPage(const QJsonObject& fields) const;

private:
    Plan readPlan(const QJsonObject& fields) const;
    const Deck& deckAt(const QJsonObject& fields, const char* key) const;

    std::vector<Deck> m_decks;
};

} // namespace faro::ui
