#include "commands.h"
#include "window_main.h"

#include <QFile>

#include <csignal>
#include <iostream>
#include <span>
#include <tuple>
#include <unistd.h>

int main(int argc, char** argv)
{
    using namespace faro::app;
    // A limit on the size of files is then an error like a full disk, and does not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    std::ios::sync_with_stdio(false);
    QFile in;
    // A closed input matters only to a command that reads it, which then says so.
    std::ignore = in.open(STDIN_FILENO, QIODevice::ReadOnly | QIODevice::Unbuffered);
    const Console console{in, std::cout, std::cerr, isatty(STDOUT_FILENO) != 0,
                          isatty(STDERR_FILENO) != 0};

    QStringList words;
    for (const char* word : std::span(argv, static_cast<std::size_t>(argc)).subspan(1)) {
        words << QString::fromUtf8(word);
        if (!QByteArrayView(word).isValidUtf8()) {
            console.note(faro::message("“%1” is not UTF-8. If it names a file, rename that.",
                                       words.back().toStdString()));
            return static_cast<int>(ExitStatus::badInput);
        }
    }
    if (const auto request = windowRequest(words))
        return runWindow(argc, argv, *request);
    return static_cast<int>(runCommand(words, console));
}
