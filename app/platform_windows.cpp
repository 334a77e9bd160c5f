#include "platform.h"

#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#include <shellapi.h>
#include <tuple>

namespace faro::app {

void prepareStreams()
{
    // The program with the window has no console. A command of its own borrows its parent's.
    const bool hasOutput = _fileno(stdout) >= 0 && _get_osfhandle(_fileno(stdout)) >= 0;
    const bool hasErrors = _fileno(stderr) >= 0 && _get_osfhandle(_fileno(stderr)) >= 0;
    if (!(hasOutput && hasErrors) && AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        if (!hasOutput)
            std::ignore = std::freopen("CONOUT$", "w", stdout);
        if (!hasErrors)
            std::ignore = std::freopen("CONOUT$", "w", stderr);
    }

    // The code page belongs to the terminal, and outlasts the program.
    static const UINT usualPage = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8) != 0)
        std::atexit([] { SetConsoleOutputCP(usualPage); });
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0 && !isTerminal(stream))
            _setmode(_fileno(stream), _O_BINARY);
    }
}

int descriptorOf(std::FILE* stream)
{
    return _fileno(stream);
}

bool isTerminal(std::FILE* stream)
{
    return _fileno(stream) >= 0 && _isatty(_fileno(stream)) != 0;
}

// `argv` is in the system's code page, which lacks most of Unicode.
QStringList commandWords(int /*argc*/, char** /*argv*/)
{
    int count = 0;
    wchar_t** all = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList words;
    for (int index = 1; index < count; ++index)
        words << QString::fromWCharArray(all[index]);
    LocalFree(all);
    return words;
}

} // namespace faro::app
