#include "state_folder.h"

#include "files.h"
#include "text_decoding.h"

#include <QStandardPaths>

namespace faro::ui {

QDir stateFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/faro";
}

bool readIfWhole(const QString& path, const std::function<void(const std::string&)>& use)
{
    try {
        use(decodeOwnFile(readFile(path)));
        return true;
    } catch (const std::exception&) {
        return false;
    }
}

bool readKept(const QString& path, const std::function<void(const std::string&)>& use,
              std::vector<LostWork>& problems)
{
    if (!QFile::exists(path))
        return false;
    try {
        use(decodeOwnFile(readFile(path)));
        return true;
    } catch (const std::exception&) {
        QString kept = path + ".unread";
        while (QFile::exists(kept))
            kept += '~';
        QFile::rename(path, kept);
        problems.push_back({std::current_exception(), kept});
        return false;
    }
}

} // namespace faro::ui
