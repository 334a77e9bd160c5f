#pragma once

#include "session.h"
#include "source.h"

class QMenu;

namespace faro::ui {

class DeckBar;

/// New, Open, Save and the recent files. Reading and writing are plain calls. A question does not
/// wait for its answer, so what follows one is passed along as `then`.
class FileController : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    FileController(Session& session, DeckBar& deckBar, QWidget& window);

    void fill(QMenu& menu);

    /// A .faro file, or a list of cards. Without `preview`, a plain list that reads well is used at
    /// once; a table never is.
    void open(const QString& path, bool preview = true);

    /// Makes the plan a new, untitled document.
    void openExample(const Plan& plan, const Then& then);

    /// Calls `then` once the document is in its file.
    void save(const Then& then = {});

    /// Calls `then`, once any unsaved work has been saved or given up.
    void afterAsking(const Then& then);

private:
    void openPlan(const Plan& plan, const Origin& origin);
    void openList(const Source& source, bool preview);

    /// False, after saying why, if what is still being typed cannot be read.
    bool readTypingToSave();
    void saveAs(const Then& then = {});
    void write(const QString& path, const Then& then);

    void remember(const QString& path);
    void fillRecent(QMenu& menu);
    void showTitle();

    Session& m_session;
    DeckBar& m_deckBar;
    QWidget& m_window;
};

} // namespace faro::ui
