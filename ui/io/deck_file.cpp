#include "deck_file.h"

#include "faro_file.h"
#include "text_decoding.h"

#include <QFileInfo>

namespace faro::ui {
namespace {

bool isFaroFile(const QString& path, std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const bool likeJson = first != std::string_view::npos && text[first] == '{'
                          && text.find("\"format\":") != std::string_view::npos
                          && text.find("\"faro") != std::string_view::npos;
    return likeJson || path.endsWith(".faro", Qt::CaseInsensitive);
}

} // namespace

std::variant<Plan, ListText> decodeDeckFile(const QString& path, const QByteArray& bytes)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "svs")
        throw InputError(message("A StackView session is a record of moves, and no list of cards. "
                                 "Open its deck, which ends in .svf."));
    ListText list{decodeText(bytes)};
    if (suffix == "csv" || suffix == "tsv" || suffix == "svf")
        list.format = suffix == "svf" ? ListFormat::stackView : ListFormat::separated;
    if (isFaroFile(path, list.text))
        return decodePlan(decodeOwnFile(bytes));
    if (isTakenForWindows1252(bytes)) {
        list.notes.push_back(message("The file is not UTF-8, so it was read as Windows-1252. If "
                                     "any letter looks wrong, save it as UTF-8."));
    }
    return list;
}

} // namespace faro::ui
