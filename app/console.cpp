#include "console.h"

#include <ostream>
#include <utility>

namespace faro::app {

void Console::note(const Message& message) const
{
    err << "faro: " << message.text() << '\n';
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
