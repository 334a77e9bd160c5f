#include "stage/columns.h"

#include "move_text.h"
#include "numerals.h"
#include "pace.h"
#include "paint/card_painter.h"
#include "secrets.h"

#include <algorithm>
#include <cmath>

namespace faro::ui {
namespace {

constexpr double narrowestWholeCard = 62;
constexpr double checkCardsWidth = 78;

/// Returns the room at the left for the names of History's rows. It comes from a generous average
/// for a letter, so that the layout needs no font.
double namesWidth(const Frame& frame, bool brief)
{
    constexpr double letterWidth = 6.6;
    constexpr qsizetype lettersOfRestored = 9;
    constexpr unsigned mostMeasured = 60;
    const Routine& routine = frame.routine();
    const unsigned moves = routine.length();
    // An end that is not known stands as 99, so that the columns neither hint at it nor creep.
    const bool isOpen = !frame.run.isReady() || hasSecretEnd(frame.run) || routine.isRandom();
    const Count last =
        isOpen ? std::max(frame.sharedMoment.span.last(), Count(99)) : frame.run.end();
    const Count lastRound =
        frame.run.plan().endsAfterOneRound() ? Count(0) : Count((last - 1) / moves * moves);
    qsizetype letters = std::max(lettersOfRestored, rowName(routine, lastRound + 1, brief).size());
    for (std::size_t move = moves - std::min(moves, mostMeasured); moves > 1 && move < moves;
         ++move)
        letters = std::max(letters, numberedMove(routine, move).size());
    return std::round(static_cast<double>(std::min<qsizetype>(letters, 30)) * letterWidth) + 20;
}

/// Returns the room for a sum such as "32 × 2 − 51 = 13", which has three numbers as long as the
/// size.
double sumsWidth(const Frame& frame)
{
    constexpr double digitWidth = 8.4;
    const bool hasPiles = frame.routine().moves().front().perfect()->piles > 2;
    const auto digits =
        static_cast<double>(Numerals(frame).place(toCount(frame.deck().size() - 1)).size());
    return std::round(3 * digits * digitWidth) + (hasPiles ? 120 : 76);
}

DeckLook lookFor(DeckSize size, double pitch)
{
    constexpr DeckSize largestRibbon = 99;
    constexpr double narrowestStrip = 7; // It holds one letter or digit.
    constexpr double easyStrip = 15;
    if (pitch >= narrowestWholeCard || size <= 4)
        return DeckLook::cards;
    const double least = size < smallestDeckWithAWord ? narrowestStrip : easyStrip;
    return size <= largestRibbon && pitch >= least ? DeckLook::ribbon : DeckLook::sideView;
}

/// Fits the columns between two margins, in the middle of the sheet as far as those allow.
Columns columnsBetween(const Frame& frame, QSizeF size, double left, double right)
{
    constexpr double deepest = 1e9; // Past this, a double no longer tells one pixel from the next.
    const DeckSize count = frame.deck().size();
    const auto cards = static_cast<double>(count);
    const double room = std::max(size.width() - left - right, 20.0);
    const DeckLook look = lookFor(count, room / cards);
    const double easy = easyCardWidth(frame) + 10;
    const double widest = std::max(std::clamp(size.width() / 12, 72.0, 150.0), easy);
    // A ribbon's last card hangs over its column.
    const double overhang = look == DeckLook::ribbon ? ribbonCardColumns - 1 : 0;
    const double pitch = std::min(room / (cards + overhang), widest);
    const double spare = room - pitch * (cards + overhang);
    const double x =
        std::clamp((size.width() - pitch * cards) / 2, left, left + std::max(spare, 0.0));
    const QRectF area(std::round(x), 0, pitch * cards, size.height());
    return {
        {count, area}, look, {area, std::clamp(std::max(72.0, easy) / pitch, 1.0, deepest), false}};
}

/// Fits the columns between the names of History's rows and a margin at the right.
Columns columnsAfterNames(const Frame& frame, QSizeF size, double right)
{
    constexpr double easyColumn = 30;
    const auto withNames = [&](bool brief) {
        const double left = std::min(namesWidth(frame, brief), size.width() * 0.4);
        Columns columns = columnsBetween(frame, size, left, right);
        columns.hasBriefNames = brief;
        return columns;
    };
    const Columns brief = withNames(true);
    const Columns full = withNames(false);
    // A deck that is seen from its side gains nothing from a little more width, if it has plenty.
    const bool needsWidth = brief.look == DeckLook::sideView
                                ? full.range.area.left() > size.width() / 7
                                : full.band.pitch() < easyColumn;
    return needsWidth ? brief : full;
}

Columns zoomed(const Frame& frame, Columns columns, const Viewport& viewport)
{
    columns.band.box = viewport.content(columns.range);
    const double pitch = columns.band.pitch();
    if (viewport.zoom > 1
        && (columns.look == DeckLook::ribbon ? pitch >= narrowestWholeCard
                                             : cardsHaveLabels(frame, pitch * 0.6)))
        columns.look = DeckLook::cards;
    return columns;
}

} // namespace

Columns sharedColumns(const Frame& frame, const Viewport& viewport)
{
    const double right =
        sheetSideMargin + 4
        + (frame.showsOneCard() ? std::min(sumsWidth(frame), viewport.size.width() * 0.34) : 0);
    Columns columns = columnsAfterNames(frame, viewport.size, right);
    if (hasCheckCards(frame)) {
        // Steps lists the check cards too, so they give way if the deck would lose its faces.
        Columns narrower = columnsAfterNames(frame, viewport.size, right + checkCardsWidth);
        narrower.hasRoomForChecks = true;
        if (narrower.look != DeckLook::sideView || columns.look == DeckLook::sideView)
            columns = narrower;
    }
    return zoomed(frame, columns, viewport);
}

Columns stageColumns(const Frame& frame, const Viewport& viewport)
{
    if (frame.appearance.beneath != Beneath::nothing)
        return sharedColumns(frame, viewport);
    // The margins have room for the halves to part.
    const double margin = sheetSideMargin + std::round(viewport.size.width() / 50);
    return zoomed(frame, columnsBetween(frame, viewport.size, margin, margin), viewport);
}

bool hasCheckCards(const Frame& frame)
{
    return frame.deck().hasPlayingCards() && frame.showsSteps() && !frame.showsOneCard();
}

} // namespace faro::ui
