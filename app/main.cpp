#include "command_line.h"
#include "platform.h"
#include "window_main.h"

#include <QFile>

#include <iostream>
#include <tuple>

int main(int argc, char** argv)
{
    using namespace faro::app;
    prepareStreams();
    std::ios::sync_with_stdio(false);
    QFile in;
    // A closed input matters only to a command that reads it, which then says so.
    if (const int input = descriptorOf(stdin); input >= 0)
        std::ignore = in.open(input, QIODevice::ReadOnly | QIODevice::Unbuffered);
    const Console console{in, std::cout, std::cerr, isTerminal(stdout), isTerminal(stderr)};

    QStringList words;
    try {
        words = commandWords(argc, argv);
    } catch (const faro::InputError& error) {
        console.note(error.reason());
        return static_cast<int>(ExitStatus::badInput);
    }
    if (const auto request = windowRequest(words))
        return runWindow(argc, argv, *request);
    return static_cast<int>(runCommand(words, console));
}
