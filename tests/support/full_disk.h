#pragma once

#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace faro::test {

/// While it lives, no file that this process writes can grow past `room` bytes. A test that makes
/// one begins with NEEDS_UNIX.
class FullDisk {
public:
    Q_DISABLE_COPY_MOVE(FullDisk)

#ifdef Q_OS_UNIX
    explicit FullDisk(qsizetype room)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit full{static_cast<rlim_t>(room), m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }

private:
    rlimit m_usual{};
#else
    explicit FullDisk(qsizetype /*room*/) { qFatal("This system cannot limit the size of files."); }
#endif
};

} // namespace faro::test
