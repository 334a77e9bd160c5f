#pragma once

#include <QStringList>

#include <cstdio>

// The operating-system functions that the program needs at start-up. Each system implements them in
// a file of its own.

namespace faro::app {

/// Makes the standard streams carry UTF-8 bytes unchanged, to a terminal or a pipe.
void prepareStreams();

int descriptorOf(std::FILE* stream);
bool isTerminal(std::FILE* stream);

/// Returns the arguments after the program's name. Throws InputError for one that is not valid
/// Unicode.
QStringList commandWords(int argc, char** argv);

} // namespace faro::app
