#include "console.h"

#include "printable.h"

#include <ostream>
#include <utility>

namespace faro::app {

void Console::note(const Message& message) const
{
    err << "faro: " << ui::printable(QString::fromStdString(message.text())).toStdString() << '\n';
}

void Console::printLabels(const std::string& line) const
{
    if (outIsTerminal)
        out << ui::printable(QString::fromStdString(line), u"\t\n").toStdString() << '\n';
    else
        out << line << '\n';
}

ProgressLine::~ProgressLine()
{
    if (m_percent >= 0)
        m_console.err << "\r    \r" << std::flush;
}

void ProgressLine::operator()(double part)
{
    const auto percent = static_cast<int>(part * 100);
    if (m_console.errIsTerminal && std::exchange(m_percent, percent) != percent)
        m_console.err << '\r' << percent << '%' << std::flush;
}

} // namespace faro::app
