#include "fuzz.h"

#include <faro/cycle_count.h>
#include <faro/number_text.h>

void faro::fuzz::read(const QByteArray& bytes)
{
    const DeckSize size = parseSize(bytes.toStdString());
    requireRoundTrip([size] {
        return parseSize(std::to_string(size)) == size && cycleCount(size) <= toCount(size);
    });
}
