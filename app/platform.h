#pragma once

#include <QStringList>

#include <cstdio>

// All that the program's start asks of the system. Each system has a file of its own.

namespace faro::app {

/// Makes the standard streams carry UTF-8 bytes unchanged, to a terminal or a pipe.
void prepareStreams();

int descriptorOf(std::FILE* stream);
bool isTerminal(std::FILE* stream);

/// The arguments after the program's name. Throws InputError for one that is not Unicode.
QStringList commandWords(int argc, char** argv);

} // namespace faro::app
