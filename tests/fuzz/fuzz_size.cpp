#include "fuzz.h"

#include <faro/cycle_count.h>
#include <faro/number_text.h>

void faro::fuzz::read(const std::string& text)
{
    for (const DeckSize size : parseSizes(text))
        requireRoundTrip(
            [size] { return parseSize(std::to_string(size)) == size && cycleCount(size) <= size; });
}
