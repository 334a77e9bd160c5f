#pragma once

#include "session.h"

#include <cstddef>
#include <functional>

// The edits of a lesson's pages. Each can be undone. All but addPage need the Pages panel open.

namespace faro::ui {

/// Makes what the window shows a new page, after the present one, and opens it for editing. With no
/// lesson open, it is the first page of a new one. Throws InputError if the lesson is full.
void addPage(Session& session);

/// Makes the present page what the window shows, and makes it open where the cards are.
void updatePage(Session& session);

/// Changes what the present page says or plays. `what` completes the menu text "Undo …".
void changePage(Session& session, const QString& what, const std::function<void(Page&)>& change,
                Document::Joins joins = Document::Joins::no);

void movePage(Session& session, std::size_t from, std::size_t to);

/// Deletes the present page, which must not be the only one.
void deletePage(Session& session);

void setLessonTitle(Session& session, const QString& title);

} // namespace faro::ui
