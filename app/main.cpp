#include "commands.h"
#include "window_main.h"

#include <QFile>

#include <iostream>
#include <span>
#include <unistd.h>

int main(int argc, char** argv)
{
    using namespace faro::app;
    QStringList words;
    for (const char* word : std::span(argv, static_cast<std::size_t>(argc)).subspan(1))
        words << QString::fromUtf8(word);
    if (wantsWindow(words))
        return runWindow(argc, argv, words.value(0));

    std::ios::sync_with_stdio(false);
    QFile in;
    in.open(STDIN_FILENO, QIODevice::ReadOnly | QIODevice::Unbuffered);
    return static_cast<int>(
        runCommand(words, {in, std::cout, std::cerr, isatty(STDERR_FILENO) != 0}));
}
