#include "deck_file.h"

#include "faro_file.h"
#include "text_decoding.h"

namespace faro::ui {
namespace {

bool isFaroFile(const QString& path, std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const bool likeJson = first != std::string_view::npos && text[first] == '{'
                          && text.find("\"format\":") != std::string_view::npos;
    return likeJson || path.endsWith(".faro", Qt::CaseInsensitive);
}

} // namespace

std::variant<Plan, ListText> decodeDeckFile(const QString& path, const QByteArray& bytes)
{
    ListText list{decodeText(bytes)};
    if (isFaroFile(path, list.text))
        return decodePlan(decodeOwnFile(bytes));
    if (isTakenForWindows1252(bytes)) {
        list.notes.push_back(message("The file is not UTF-8, so it was read as Windows-1252. If "
                                     "any letter looks wrong, save it as UTF-8."));
    }
    return list;
}

} // namespace faro::ui
