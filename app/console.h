#pragma once

#include <faro/message.h>

#include <iosfwd>

class QIODevice;

namespace faro::app {

enum class ExitStatus { success = 0, failed = 1, badInput = 2, unavailable = 3 };

/// The streams of a command. Only results go to `out`.
struct Console {
    QIODevice& in;
    std::ostream& out;
    std::ostream& err;
    bool outIsTerminal = false;
    bool errIsTerminal = false;

    /// Writes the message to `err` as one line, without any control characters.
    void note(const Message& message) const;

    /// Prints a line that contains the user's labels. It is written unchanged to a file or a pipe,
    /// and with unsafe characters replaced on a terminal.
    void printLabels(const std::string& line) const;
};

/// Shows a percentage on standard error, if that is a terminal, and erases it when the work ends.
class ProgressLine {
public:
    explicit ProgressLine(const Console& console) : m_console(console) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    void operator()(double part);

private:
    const Console& m_console;
    int m_percent = -1;
};

} // namespace faro::app
