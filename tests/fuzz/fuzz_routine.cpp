#include "fuzz.h"
#include "text_decoding.h"

#include <faro/timeline.h>

void faro::fuzz::read(const QByteArray& bytes)
{
    const std::string text = ui::decodeOwnFile(bytes);
    const Routine routine = parseRoutine(text);
    requireRoundTrip([&] {
        return parseRoutine(toString(routine)) == routine
               && parseRoutine(routine.text()) == routine;
    });
    const Timeline timeline(Deck(9), routine);
    requireRoundTrip([&] {
        return Permutation(timeline.snapshotAt(routine.moves().size()).cards()).size() == 9;
    });
}
