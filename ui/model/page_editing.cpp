#include "page_editing.h"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace faro::ui {
namespace {

void insertPage(DocumentState& state, std::size_t index, Page page)
{
    std::vector<Page>& pages = state.contents.pages;
    state.page = index;
    state.scene = page.scene;
    pages.insert(pages.begin() + static_cast<std::ptrdiff_t>(index), std::move(page));
}

Page takePage(DocumentState& state, std::size_t index)
{
    std::vector<Page>& pages = state.contents.pages;
    Page page = std::move(pages.at(index));
    pages.erase(pages.begin() + static_cast<std::ptrdiff_t>(index));
    return page;
}

} // namespace

void addPage(Session& session)
{
    const Page page{session.scene(), {}, session.playback().place()};
    if (!session.isInLesson()) {
        session.open({.contents = {{page}}, .editsPages = true});
        return;
    }
    // The present page stays as it was, since the window's changes were meant for the new one.
    DocumentState state = session.lesson().state();
    if (state.contents.pages.size() == mostLessonPages)
        throw InputError(message("A lesson has room for %1 page(s).", mostLessonPages));
    state.editsPages = true;
    insertPage(state, state.page + 1, page);
    session.lesson().revise(std::move(state), Document::tr("Add a Page"), page.opening);
}

void updatePage(Session& session)
{
    changePage(session, Document::tr("Update the Page"),
               [&session](Page& page) { page.opening = session.playback().place(); });
}

void changePage(Session& session, const QString& what, const std::function<void(Page&)>& change,
                Document::Joins joins)
{
    DocumentState state = withPageKept(session.lesson().state());
    change(state.presentPage());
    if (state.presentPage() != session.lesson().page())
        session.lesson().revise(std::move(state), what, {}, joins);
}

void movePage(Session& session, std::size_t from, std::size_t to)
{
    DocumentState state = withPageKept(session.lesson().state());
    const Page page = takePage(state, from);
    insertPage(state, to, page);
    session.lesson().revise(std::move(state), Document::tr("Move a Page"), page.opening);
}

void deletePage(Session& session)
{
    DocumentState state = session.lesson().state();
    takePage(state, state.page);
    state.page = std::min(state.page, state.contents.pages.size() - 1);
    state.scene = state.presentPage().scene;
    session.lesson().revise(state, Document::tr("Delete a Page"), state.presentPage().opening);
}

void setLessonTitle(Session& session, const QString& title)
{
    DocumentState state = session.lesson().state();
    if (std::exchange(state.contents.title, title) != title)
        session.lesson().revise(std::move(state), Document::tr("Change the Title"), {},
                                Document::Joins::theSameEdit);
}

} // namespace faro::ui
