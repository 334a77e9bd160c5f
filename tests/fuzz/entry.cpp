#include "fuzz.h"

#include <faro/message.h>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t length)
{
    try {
        faro::fuzz::read(QByteArray(bytes, static_cast<qsizetype>(length)));
    } catch (const faro::InputError& error) {
        faro::fuzz::require(!error.reason().text().empty());
    }
    return 0;
}
