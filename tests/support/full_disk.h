#pragma once

#include <QtGlobal>

#include <csignal>
#include <sys/resource.h>

namespace faro::test {

/// While it lives, no file that this process writes can grow past `room` bytes.
class FullDisk {
public:
    explicit FullDisk(qsizetype room)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit full{static_cast<rlim_t>(room), m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_usual{};
};

} // namespace faro::test
