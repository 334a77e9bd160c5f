#pragma once

#include "session.h"
#include "source.h"

class QMenu;

namespace faro::ui {

class DeckBar;

/// Implements New, Open, Save and the list of recent files. Files are read and written
/// synchronously. Questions to the user do not block, so a function that may ask one takes a
/// callback, `then`, for the work that follows.
class FileController : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    FileController(Session& session, DeckBar& deckBar, QWidget& window);

    void fill(QMenu& menu);

    /// Opens a .faro file or a list of cards. If `preview` is false and there is no unsaved work, a
    /// plain list that can be read without problems is used at once. A table is always previewed.
    void open(const QString& path, bool preview = true);

    /// Opens the plan as a new, untitled document, or puts it on the page that is being edited.
    void openExample(const Plan& plan, const Then& then);

    /// Shows a document or a lesson, and then calls `then`. It first asks about any work that this
    /// would replace. Throws as checkForWindow does.
    void openDocument(DocumentState state, const Then& then = {});

    /// Leaves any lesson, once work that was done in it has been saved or discarded.
    void leaveLesson(const Then& then = {});

    /// Saves the document, and calls `then` once the file has been written.
    void save(const Then& then = {});

    /// Asks the user about any unsaved work, and calls `then` once it has been saved or discarded.
    /// `keepsPinned` says that the pinned deck is not at risk.
    void confirmUnsavedWork(const Then& then, bool keepsPinned = false);

    /// Applies the text that is still being typed, and calls `then`. If that is a routine which
    /// cannot be read, first asks whether to discard it.
    void confirmTyping(const Then& then);

Q_SIGNALS:
    void recentFilesChanged();

private:
    /// Returns the view options that stay as they are when another plan is opened.
    ViewOptions carriedView() const;
    void openList(const Source& source, bool preview);

    /// Applies any text that is still being typed. If the text is invalid, tells the user why and
    /// returns false.
    bool readTypingToSave();
    /// In a lesson, the pages and what has been tried on one are saved apart.
    enum class Part { document, tried };
    Part partToSave() const;
    void confirmLeavingLesson(const Then& then);
    void offerToSave(const Then& then, bool keepsPinned);
    void askToSave(const QString& question, Part part, bool isModified, const Then& then);
    void savePart(Part part, const Then& then);
    void saveAs(Part part, const Then& then = {});
    void write(Part part, const QString& path, const Then& then);

    void remember(const QString& path);
    void fillRecent(QMenu& menu);
    void showTitle();

    Session& m_session;
    DeckBar& m_deckBar;
    QWidget& m_window;
};

} // namespace faro::ui
