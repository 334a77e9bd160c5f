#pragma once

#include <faro/recognition.h>

#include <QString>

#include <exception>
#include <memory>
#include <vector>

namespace faro::ui {

/// Why something could not be brought back from an earlier run, and where its file is now.
struct LostWork {
    std::exception_ptr error;
    QString keptAt;
};

/// The stacks that the user has named, each a small .faro file that all copies of the program
/// share.
class StackStore {
public:
    /// Reads them. A file that cannot be read is set aside.
    StackStore();

    /// By name. A change replaces the list, so a worker may hold on to it.
    const std::shared_ptr<const std::vector<NamedDeck>>& all() const { return m_stacks; }
    const std::vector<LostWork>& problems() const { return m_problems; }

    /// Replaces any stack of that name. Throws InputError or FileError, and then nothing changes.
    void keep(const NamedDeck& stack);
    void forget(const std::string& name);

private:
    void read();

    std::shared_ptr<const std::vector<NamedDeck>> m_stacks;
    std::vector<LostWork> m_problems;
};

} // namespace faro::ui
