#pragma once

#include "faro_file.h"

#include <QByteArray>

#include <cstddef>
#include <string>

namespace faro::ui {

/// All of a document but its undo history. This is what is kept between runs.
struct DocumentState {
    /// The pages as they were opened or last saved. Whatever the scene holds beyond the present
    /// page is the user's unsaved work.
    Contents contents{};
    Origin origin{};
    std::size_t page = 0;
    Scene scene = contents.pages[page].scene;
};

/// Returns a .faro file whose page is the scene, with the rest in additional fields. Throws as
/// encodeContents does.
QByteArray encodeDocumentState(const DocumentState& state);

/// Parses that file's UTF-8 text, as any release wrote it. Throws as decodeContents does.
DocumentState decodeDocumentState(const std::string& text, const ViewOptions& oldView);

} // namespace faro::ui
