#include "window/file_controller.h"

#include "bars/deck_bar.h"
#include "common/file_dialogs.h"
#include "dialogs/cards_dialog.h"
#include "display_text.h"
#include "faro_file.h"
#include "files.h"
#include "pages.h"
#include "read_list.h"
#include "text_decoding.h"
#include "window/keys.h"

#include <QFileInfo>
#include <QMenu>

#include <optional>
#include <utility>

namespace faro::ui {
namespace {

/// Empty for a table, and for a list that needs an answer or a mend. The preview shows those.
std::optional<std::pair<Deck, std::vector<Message>>> readPlainly(const Source& source)
{
    try {
        const List list = readList(source);
        return list.isTable ? std::nullopt : std::optional(std::pair(deckOf(list), list.notes));
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

FileController::FileController(Session& session, DeckBar& deckBar, QWidget& window)
    : m_session(session), m_deckBar(deckBar), m_window(window)
{
    for (const Document* document : {&session.ownDocument(), &session.lesson()})
        connect(document, &Document::stateChanged, this, &FileController::showTitle);
    connect(&session.lesson(), &Document::workPutAside, this, [&deckBar] {
        deckBar.showRemark(
            tr("This page has its own deck and routine. Edit ▸ Undo brings yours back."));
    });
    showTitle();
}

void FileController::fill(QMenu& menu)
{
    menu.addAction(tr("&New"), QKeySequence::New, this,
                   [this] { openDocument({{{Page{{{}, {}, carriedView()}}}}}); });
    menu.addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        askFileToOpen(&m_window, tr("Open"),
                      {tr("Faro files and card lists (*.faro *.txt *.csv *.tsv *.svf *.json *.md)"),
                       tr("All files (*)")},
                      [this](const QString& path) { open(path); });
    });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    // It is queued, since the item that was chosen may be what has changed the list.
    connect(
        this, &FileController::recentFilesChanged, recent, [this, recent] { fillRecent(*recent); },
        Qt::QueuedConnection);
    fillRecent(*recent);
    menu.addSeparator();
    menu.addAction(tr("&Save"), QKeySequence::Save, this, [this] { save(); });
    menu.addAction(tr("Save &As…"), this, [this] { saveAs(partToSave()); })
        ->setShortcuts(keysFor(QKeySequence::SaveAs, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}));
}

void FileController::fillRecent(QMenu& menu)
{
    menu.clear();
    for (const QString& path : m_session.settings().recentFiles)
        menu.addAction(QString(path).replace('&', "&&").replace('\t', ' '), this,
                       [this, path] { open(path); });
    menu.setEnabled(!menu.isEmpty());
}

void FileController::open(const QString& path, bool preview)
{
    const QFileInfo file(path);
    attempt(&m_window, tr("“%1” was not opened.").arg(file.fileName()), [&] {
        const QByteArray bytes = readFile(file.absoluteFilePath());
        const Source source{bytes, file.absoluteFilePath()};
        if (isFaroFile(source))
            openDocument({decodeContents(decodeOwnFile(bytes), carriedView()),
                          {source.fileName, fingerprintOf(bytes)}});
        else
            openList(source, preview);
    });
}

ViewOptions FileController::carriedView() const
{
    ViewOptions view = m_session.ownDocument().scene().view;
    view.followed.reset();
    view.litCycle.reset();
    return view;
}

void FileController::openDocument(DocumentState state, const Then& then)
{
    checkForWindow(state);
    const bool isLesson = state.isLesson();
    const Document& replaced = isLesson ? m_session.lesson() : m_session.ownDocument();
    // A pinned deck stays, so that a file can be opened to compare with it.
    const bool keepsPinned = !isLesson && !state.scene.pinned;
    const Then open = [this, state = std::move(state), keepsPinned, then, &replaced,
                       before = replaced.origin()]() mutable {
        // If the answer was to save into this very file, what was read is out of date.
        const Origin& now = replaced.origin();
        if (now != before && !now.path.isEmpty() && now.path == state.origin.path)
            return;
        if (keepsPinned)
            state.scene.pinned = m_session.ownDocument().scene().pinned;
        m_session.open(state);
        if (!state.origin.path.isEmpty())
            remember(state.origin.path);
        if (then)
            then();
    };
    if (!isLesson)
        confirmUnsavedWork(open, keepsPinned);
    else if (m_session.isInLesson())
        confirmLeavingLesson(open);
    else
        confirmTyping(open);
}

void FileController::openList(const Source& source, bool preview)
{
    if (m_session.editsPages()) {
        openFileListDialog(&m_window, m_session, source);
        return;
    }
    leaveLesson([this, source, preview] {
        remember(source.fileName);
        const auto read = preview || m_session.document().hasUnsavedWork(true)
                              ? std::nullopt
                              : readPlainly(source);
        if (!read) {
            openFileListDialog(&m_window, m_session, source);
            return;
        }
        // The list's file may go, so the list is no page of the document, and counts as unsaved.
        openDocument({.scene = {{read->first}, {}, carriedView()}},
                     [this, read] { m_deckBar.showRemark(translated(read->second)); });
    });
}

void FileController::openExample(const Plan& plan, const Then& then)
{
    if (m_session.editsPages()) {
        m_session.document().replace(plan, tr("Show an Example"));
        then();
    } else {
        openDocument({{{Page{{plan, {}, carriedView()}}}}}, then);
    }
}

void FileController::leaveLesson(const Then& then)
{
    const auto leave = [this, then] {
        m_session.leaveLesson();
        if (then)
            then();
    };
    if (m_session.isInLesson())
        confirmLeavingLesson(leave);
    else
        leave();
}

bool FileController::readTypingToSave()
{
    const bool isRead = m_deckBar.readTyping();
    if (!isRead)
        showProblem(&m_window, tr("The file was not saved."), m_deckBar.refusal());
    return isRead;
}

FileController::Part FileController::partToSave() const
{
    const Document& lesson = m_session.lesson();
    return m_session.isInLesson() && lesson.isModified() && !lesson.state().hasUnsavedPages
               ? Part::tried
               : Part::document;
}

void FileController::save(const Then& then)
{
    if (readTypingToSave())
        savePart(partToSave(), then);
}

void FileController::savePart(Part part, const Then& then)
{
    const Origin origin = m_session.document().origin();
    if (origin.path.isEmpty() || part == Part::tried) {
        saveAs(part, then);
        return;
    }
    if (!QFileInfo::exists(origin.path) || !hasChangedOnDisk(origin)) {
        write(Part::document, origin.path, then);
        return;
    }
    ask(&m_window,
        tr("“%1” has changed since Faro last opened or saved it.")
            .arg(QFileInfo(origin.path).fileName()),
        tr("Overwriting it loses the changes that were made elsewhere."),
        {{tr("Save &As…"), QMessageBox::AcceptRole, [this, then] { saveAs(Part::document, then); }},
         {tr("&Overwrite"), QMessageBox::DestructiveRole,
          [this, origin, then] { write(Part::document, origin.path, then); }},
         {tr("Cancel"), QMessageBox::RejectRole}});
}

void FileController::saveAs(Part part, const Then& then)
{
    if (!readTypingToSave())
        return;
    QString path = part == Part::document ? m_session.document().origin().path : QString();
    if (path.isEmpty()) {
        const bool isLesson = m_session.isInLesson() && part == Part::document;
        const QString title = fileNameFor(m_session.document().state().contents.title);
        const QString lessonName = title.isEmpty() ? tr("lesson") : title;
        path = (isLesson ? lessonName : tr("routine")) + ".faro";
    }
    askFileToSave(&m_window, tr("Save As"), path, tr("Faro files (*.faro)"),
                  [this, part, then](const QString& chosen) { write(part, chosen, then); });
}

void FileController::write(Part part, const QString& path, const Then& then)
{
    const bool isSaved = attempt(&m_window, tr("The file was not saved."), [&] {
        Document& document = m_session.document();
        const QByteArray bytes =
            encodeContents(part == Part::document ? document.toSave() : document.sceneToSave());
        writeFile(path, bytes);
        if (part == Part::document)
            document.markSaved({path, fingerprintOf(bytes)});
        remember(path);
    });
    if (isSaved && then)
        then();
}

void FileController::confirmTyping(const Then& then)
{
    m_deckBar.readTyping();
    if (m_deckBar.readRoutine()) {
        then();
        return;
    }
    ask(&m_window, tr("Discard the routine that you were typing?"), m_deckBar.refusal(),
        {{tr("Cancel"), QMessageBox::RejectRole},
         {tr("&Discard"), QMessageBox::DestructiveRole, [this, then] {
              m_deckBar.showPlan();
              then();
          }}});
}

void FileController::confirmUnsavedWork(const Then& then, bool keepsPinned)
{
    leaveLesson([this, then, keepsPinned] {
        confirmTyping([this, then, keepsPinned] { offerToSave(then, keepsPinned); });
    });
}

void FileController::confirmLeavingLesson(const Then& then)
{
    confirmTyping([this, then] {
        const DocumentState& lesson = m_session.lesson().state();
        const Then rest = [this, then] { offerToSave(then, false); };
        if (lesson.hasUnsavedPages
            || (!lesson.origin.path.isEmpty() && hasChangedOnDisk(lesson.origin)))
            askToSave(tr("Save the lesson first?"), Part::document, lesson.hasUnsavedPages, rest);
        else
            rest();
    });
}

void FileController::offerToSave(const Then& then, bool keepsPinned)
{
    Document& document = m_session.document();
    if (!document.isModified())
        document.bringBackPutAside();
    // Several pages of a lesson may have replaced work, and each is asked about in turn.
    const Then next = [this, &document, then, keepsPinned] {
        if (document.state().putAside.empty()) {
            then();
            return;
        }
        document.bringBackPutAside();
        offerToSave(then, keepsPinned);
    };
    if (document.hasUnsavedWork(keepsPinned))
        askToSave(tr("Save the present deck, marks and routine first?"),
                  m_session.isInLesson() ? Part::tried : Part::document,
                  document.isModified(keepsPinned), next);
    else
        next();
}

void FileController::askToSave(const QString& question, Part part, bool isModified,
                               const Then& then)
{
    const QString why =
        isModified ? QString()
                   : tr("Its file, “%1”, has gone or has changed, so this may be the last copy.")
                         .arg(QFileInfo(m_session.document().origin().path).fileName());
    ask(&m_window, question, why,
        {{tr("&Save"), QMessageBox::AcceptRole, [this, part, then] { savePart(part, then); }},
         {tr("&Discard"), QMessageBox::DestructiveRole, then},
         {tr("Cancel"), QMessageBox::RejectRole}});
}

void FileController::remember(const QString& path)
{
    Settings settings = m_session.settings();
    settings.recentFiles = withRecentFile(settings.recentFiles, path);
    m_session.setSettings(settings);
    Q_EMIT recentFilesChanged();
}

void FileController::showTitle()
{
    const Document& document = m_session.document();
    QString name = QFileInfo(document.origin().path).fileName();
    name.replace("[*]", "[*][*]");
    m_window.setWindowTitle(name.isEmpty() ? tr("Faro[*]") : tr("%1[*] – Faro").arg(name));
    m_window.setWindowModified(document.isModified() || document.state().hasUnsavedPages);
}

} // namespace faro::ui

#include "moc_file_controller.cpp"
