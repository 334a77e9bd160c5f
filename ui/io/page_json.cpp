#include "page_json.h"

#include "versioned_json.h"

#include <faro/card_spelling.h>
#include <faro/number_text.h>

#include <QStringList>

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

namespace faro::ui {
namespace {

/// These are in the order of their enumerations.
const QStringList stepByNames{"shuffle", "phase", "card"};
const QStringList panesNames{"stage", "both", "tab"};
const QStringList playsNames{"nothing", "card", "phase", "shuffle", "first home", "home"};

[[noreturn]] void refuseField(const char* key)
{
    throw InputError(message("The file is damaged: “%1” has the wrong kind of value.", key));
}

/// Returns the field, which must have the given type unless it is absent.
QJsonValue optionalField(const QJsonObject& object, const char* key, QJsonValue::Type type)
{
    return object.contains(QLatin1String(key)) ? field(object, key, type) : QJsonValue();
}

template <class Choice>
Choice choiceFromJson(const QJsonObject& object, const char* key, const QStringList& names,
                      Choice usual)
{
    const qsizetype index = names.indexOf(
        optionalField(object, key, QJsonValue::String).toString(names[static_cast<int>(usual)]));
    if (index < 0)
        refuseField(key);
    return static_cast<Choice>(index);
}

/// Returns a number from 1 to `most` as an index from 0.
std::optional<Index> indexFromJson(const QJsonObject& object, const char* key, DeckSize most)
{
    if (!object.contains(QLatin1String(key)))
        return {};
    const Index index = wholeField(object, key) - 1;
    if (index >= most)
        refuseField(key);
    return index;
}

QJsonObject deckToJson(const Deck& deck)
{
    if (deck.isNumbered())
        return {{"size", QString::number(deck.size())}};
    QJsonArray labels;
    for (Card card = 0; card < deck.size(); ++card)
        labels.append(QString::fromStdString(deck.label(card)));
    return {{deck.hasPlayingCards() ? "cards" : "labels", labels}};
}

/// An option that has its usual value is left out.
QJsonObject viewToJson(const ViewOptions& view)
{
    const ViewOptions usual;
    QJsonObject fields;
    for (const auto& [key, value] : viewSwitches) {
        if (view.*value != usual.*value)
            fields[key] = view.*value;
    }
    if (view.followed)
        fields["follow"] = QString::number(*view.followed + 1);
    if (view.litCycle)
        fields["light"] = QString::number(*view.litCycle + 1);
    if (view.edgeWord != usual.edgeWord)
        fields["word"] = view.edgeWord;
    if (view.stepBy != usual.stepBy)
        fields["stepBy"] = stepByNames[static_cast<int>(view.stepBy)];
    if (view.tab != usual.tab)
        fields["tab"] = view.tab;
    if (view.panes != usual.panes)
        fields["panes"] = panesNames[static_cast<int>(view.panes)];
    if (view.stepsPanel)
        fields["steps"] = *view.stepsPanel;
    return fields;
}

ViewOptions viewFromJson(const QJsonObject& fields, DeckSize size)
{
    ViewOptions view;
    for (const auto& [key, value] : viewSwitches)
        view.*value = optionalField(fields, key, QJsonValue::Bool).toBool(view.*value);
    view.followed = indexFromJson(fields, "follow", size);
    view.litCycle = indexFromJson(fields, "light", size);
    view.edgeWord = checkedEdgeWord(
        optionalField(fields, "word", QJsonValue::String).toString(view.edgeWord).toStdString());
    view.stepBy = choiceFromJson(fields, "stepBy", stepByNames, view.stepBy);
    view.tab = optionalField(fields, "tab", QJsonValue::String).toString(view.tab);
    view.panes = choiceFromJson(fields, "panes", panesNames, view.panes);
    if (fields.contains("steps"))
        view.stepsPanel = field(fields, "steps", QJsonValue::Bool).toBool();
    return view;
}

/// A stop is its moves alone, as in "3", or its moves and its phases, as in ["3", 1].
QJsonValue stopToJson(const Stop& stop)
{
    const QString moves = QString::fromStdString(stop.moves.get_str());
    return stop.phases == 0 ? QJsonValue(moves) : QJsonArray{moves, stop.phases};
}

Stop stopFromJson(const QJsonValue& stop, const char* key)
{
    constexpr double mostPhases = 4;
    const QString moves = (stop.isArray() ? stop[0] : stop).toString();
    const double phases = stop.isArray() ? stop[1].toDouble(-1) : 0;
    if (moves.isEmpty() || phases < 0 || phases > mostPhases)
        refuseField(key);
    return {parseCount(moves.toStdString()), phases};
}

} // namespace

Deck deckFromJson(const QJsonObject& deck)
{
    if (deck.contains("size") || deck.empty())
        return Deck(wholeField(deck, "size"));
    const bool playing = deck.contains("cards");
    std::vector<std::string> labels;
    std::vector<PlayingCard> cards;
    const QJsonArray items = field(deck, playing ? "cards" : "labels", QJsonValue::Array).toArray();
    for (const auto& item : items) {
        std::string label = item.toString().toStdString();
        const auto card = playing ? parsePlayingCard(label) : std::nullopt;
        if (!item.isString() || (playing && !card))
            throw InputError(message("The file is damaged: card %1 cannot be read.",
                                     labels.size() + cards.size() + 1));
        if (card)
            cards.push_back(*card);
        else
            labels.push_back(std::move(label));
    }
    return playing ? Deck(cards) : Deck(std::move(labels));
}

std::vector<Index> marksFromJson(const QJsonArray& positions, DeckSize size)
{
    std::vector<Index> marks;
    for (const auto& position : positions) {
        const Index card = position.toString().toULongLong() - 1;
        if (card >= size || marks.size() == mostMarks || (!marks.empty() && card <= marks.back()))
            throw InputError(
                message("The file is damaged: mark %1 cannot be read.", marks.size() + 1));
        marks.push_back(card);
    }
    return marks;
}

QJsonArray PageWriter::write(const std::vector<Page>& pages)
{
    QJsonArray written;
    for (const Page& page : pages) {
        QJsonObject fields = write(page.scene.plan);
        if (page.scene.pinned)
            fields["pinned"] = write(*page.scene.pinned);
        if (page.scene.view != ViewOptions{})
            fields["view"] = viewToJson(page.scene.view);
        if (!page.sentence.isEmpty())
            fields["sentence"] = page.sentence;
        if (page.opening != Stop{})
            fields["at"] = stopToJson(page.opening);
        if (page.plays != Plays::nothing)
            fields["plays"] = playsNames[static_cast<int>(page.plays)];
        if (page.presses != 1)
            fields["presses"] = QString::number(page.presses);
        written.append(fields);
    }
    return written;
}

QJsonArray PageWriter::decks() const
{
    QJsonArray written;
    for (const Deck& deck : m_decks)
        written.append(deckToJson(deck));
    return written;
}

QJsonObject PageWriter::write(const Plan& plan)
{
    QJsonObject fields{{"deck", indexOf(plan.deck)}, {"seed", QString::number(plan.seed)}};
    if (plan.steps)
        fields["routine"] = QString::fromStdString(plan.steps->text());
    QJsonArray marks;
    for (const Index card : plan.marks)
        marks.append(QString::number(card + 1));
    if (!marks.empty())
        fields["marks"] = marks;
    if (plan.repeatsUntilHome)
        fields["repeat"] = true;
    if (plan.wholeList && m_withWholeLists)
        fields["whole"] = indexOf(*plan.wholeList);
    return fields;
}

qsizetype PageWriter::indexOf(const Deck& deck)
{
    const auto index = std::ranges::find(m_decks, deck) - m_decks.begin();
    if (index == std::ssize(m_decks))
        m_decks.push_back(deck);
    return index;
}

PageReader::PageReader(const QJsonArray& decks)
{
    for (const auto& deck : decks)
        m_decks.push_back(deckFromJson(deck.toObject()));
}

std::vector<Page> PageReader::read(const QJsonArray& pages) const
{
    if (pages.empty() || std::cmp_greater(pages.size(), mostLessonPages))
        throw InputError(message("A file must have from 1 to %1 page(s), and this has %2.",
                                 mostLessonPages, static_cast<std::uint64_t>(pages.size())));
    std::vector<Page> read;
    for (const auto& page : pages) {
        try {
            read.push_back(readPage(page.toObject()));
        } catch (const InputError& error) {
            if (pages.size() == 1)
                throw;
            throw InputError(message("Page %1: %2", read.size() + 1, error.wholeMessage()));
        }
    }
    return read;
}

Page PageReader::readPage(const QJsonObject& fields) const
{
    Page page{{readPlan(fields)}};
    page.sentence =
        checkedSentence(optionalField(fields, "sentence", QJsonValue::String).toString());
    if (fields.contains("pinned"))
        page.scene.pinned = readPlan(field(fields, "pinned", QJsonValue::Object).toObject());
    page.scene.view = viewFromJson(optionalField(fields, "view", QJsonValue::Object).toObject(),
                                   page.scene.plan.deck.size());
    if (fields.contains("at"))
        page.opening = stopFromJson(fields["at"], "at");
    page.plays = choiceFromJson(fields, "plays", playsNames, page.plays);
    page.presses = indexFromJson(fields, "presses", mostPresses).value_or(0) + 1;
    return page;
}

Plan PageReader::readPlan(const QJsonObject& fields) const
{
    Plan plan{deckAt(fields, "deck")};
    if (fields.contains("routine"))
        plan.steps =
            routineFromText(field(fields, "routine", QJsonValue::String).toString().toStdString());
    if (fields.contains("seed"))
        plan.seed = wholeField(fields, "seed");
    plan.marks = marksFromJson(optionalField(fields, "marks", QJsonValue::Array).toArray(),
                               plan.deck.size());
    plan.repeatsUntilHome = optionalField(fields, "repeat", QJsonValue::Bool).toBool();
    if (fields.contains("whole"))
        plan.wholeList = deckAt(fields, "whole");
    return plan;
}

const Deck& PageReader::deckAt(const QJsonObject& fields, const char* key) const
{
    const auto index = static_cast<std::size_t>(field(fields, key, QJsonValue::Double).toInt(-1));
    if (index >= m_decks.size())
        refuseField(key);
    return m_decks[index];
}

Routine routineFromText(const std::string& text)
{
    try {
        return parseRoutine(text);
    } catch (const InputError& error) {
        throw InputError(message("The file’s routine cannot be read. %1", error.wholeMessage()));
    }
}

} // namespace faro::ui
