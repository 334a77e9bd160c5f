#pragma once

#include "faro_file.h"

#include <QByteArray>

#include <cstddef>
#include <string>

namespace faro::ui {

/// All of a document but its undo history. This is what is kept between runs.
struct DocumentState {
    /// An ordinary document's page as it was opened or last saved, or a lesson's pages. Whatever
    /// the scene holds beyond the present page is the user's unsaved work.
    Contents contents{};
    Origin origin{};
    std::size_t page = 0;
    Scene scene = contents.pages[page].scene;

    // The rest is for a lesson.
    bool editsPages = false;       ///< The Pages panel is open, and the scene belongs to its page.
    bool hasUnsavedPages = false;  ///< The pages differ from their file or their built-in lesson.
    std::vector<Scene> putAside{}; ///< Work that turning a page has replaced, the latest last.

    bool isLesson() const
    {
        return contents.isLesson() || editsPages || hasUnsavedPages || !putAside.empty();
    }
    const Page& presentPage() const { return contents.pages[page]; }
    Page& presentPage() { return contents.pages[page]; }
};

/// Returns the state with its scene written into the present page, if pages are being edited. This
/// waits until the user moves on, so that Add as a Page can take the scene instead.
DocumentState withPageKept(DocumentState state);

/// Returns a .faro file whose page is the scene, with the rest in additional fields. Throws as
/// encodeContents does.
QByteArray encodeDocumentState(const DocumentState& state);

/// Parses that file's UTF-8 text, as any release wrote it. Throws as decodeContents does.
DocumentState decodeDocumentState(const std::string& text, const ViewOptions& oldView);

} // namespace faro::ui
