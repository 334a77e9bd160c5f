#include "platform.h"

#include <faro/message.h>

#include <csignal>
#include <span>
#include <unistd.h>

namespace faro::app {

void prepareStreams()
{
    // A limit on the size of files is then an error like a full disk, and does not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
}

int descriptorOf(std::FILE* stream)
{
    return fileno(stream);
}

bool isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

QStringList commandWords(int argc, char** argv)
{
    QStringList words;
    for (const char* word : std::span(argv, static_cast<std::size_t>(argc)).subspan(1)) {
        words << QString::fromUtf8(word);
        if (!QByteArrayView(word).isValidUtf8())
            throw InputError(message("“%1” is not UTF-8. If it names a file, rename that.",
                                     words.back().toStdString()));
    }
    return words;
}

} // namespace faro::app
