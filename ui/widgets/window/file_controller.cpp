#include "window/file_controller.h"

#include "bars/deck_bar.h"
#include "common/file_dialogs.h"
#include "dialogs/cards_dialog.h"
#include "display_text.h"
#include "faro_file.h"
#include "files.h"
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
    connect(&session.document(), &Document::changed, this, &FileController::showTitle);
    connect(&session.document(), &Document::storageChanged, this, &FileController::showTitle);
    showTitle();
}

void FileController::fill(QMenu& menu)
{
    menu.addAction(tr("&New"), QKeySequence::New, this,
                   [this] { confirmUnsavedWork([this] { m_session.document().load({}); }); });
    menu.addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        askFileToOpen(&m_window, tr("Open"),
                      {tr("Faro files and card lists (*.faro *.txt *.csv *.tsv *.svf *.json *.md)"),
                       tr("All files (*)")},
                      [this](const QString& path) { open(path); });
    });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    connect(
        &m_session, &Session::settingsChanged, this, [this, recent] { fillRecent(*recent); },
        Qt::QueuedConnection);
    fillRecent(*recent);
    menu.addSeparator();
    menu.addAction(tr("&Save"), QKeySequence::Save, this, [this] { save(); });
    menu.addAction(tr("Save &As…"), this, [this] { saveAs(); })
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
            openPlan(decodePlan(decodeOwnFile(bytes)), {source.fileName, fingerprintOf(bytes)});
        else
            openList(source, preview);
    });
}

void FileController::openPlan(const Plan& plan, const Origin& origin)
{
    checkForWindow(plan);
    confirmUnsavedWork([this, plan, origin, before = m_session.document().origin()] {
        // If the answer was to save into this very file, what was read is out of date.
        const Origin& now = m_session.document().origin();
        if (now != before && now.path == origin.path)
            return;
        m_session.document().load(plan, origin);
        remember(origin.path);
    });
}

void FileController::openList(const Source& source, bool preview)
{
    Q_EMIT aboutToReplace();
    remember(source.fileName);
    Document& document = m_session.document();
    const auto read = preview || document.hasUnsavedWork() ? std::nullopt : readPlainly(source);
    if (!read) {
        openFileListDialog(&m_window, m_session, source);
        return;
    }
    // The list's file may go, and the document does not watch it, so the list counts as unsaved.
    document.restore({.plan = {read->first}, .isModified = true});
    m_deckBar.showRemark(translated(read->second));
}

void FileController::openExample(const Plan& plan, const Then& then)
{
    confirmUnsavedWork([this, plan, then] {
        m_session.document().load(plan);
        then();
    });
}

bool FileController::readTypingToSave()
{
    const bool isRead = m_deckBar.readTyping();
    if (!isRead)
        showProblem(&m_window, tr("The file was not saved."), m_deckBar.refusal());
    return isRead;
}

void FileController::save(const Then& then)
{
    const Origin origin = m_session.document().origin();
    if (origin.path.isEmpty()) {
        saveAs(then);
        return;
    }
    if (!readTypingToSave())
        return;
    if (!QFileInfo::exists(origin.path) || !hasChangedOnDisk(origin)) {
        write(origin.path, then);
        return;
    }
    ask(&m_window,
        tr("“%1” has changed since Faro last opened or saved it.")
            .arg(QFileInfo(origin.path).fileName()),
        tr("Overwriting it loses the changes that were made elsewhere."),
        {{tr("Save &As…"), QMessageBox::AcceptRole, [this, then] { saveAs(then); }},
         {tr("&Overwrite"), QMessageBox::DestructiveRole,
          [this, origin, then] { write(origin.path, then); }},
         {tr("Cancel"), QMessageBox::RejectRole}});
}

void FileController::saveAs(const Then& then)
{
    if (!readTypingToSave())
        return;
    const QString& path = m_session.document().origin().path;
    askFileToSave(&m_window, tr("Save As"), path.isEmpty() ? "routine.faro" : path,
                  tr("Faro files (*.faro)"),
                  [this, then](const QString& chosen) { write(chosen, then); });
}

void FileController::write(const QString& path, const Then& then)
{
    const bool isSaved = attempt(&m_window, tr("The file was not saved."), [&] {
        const QByteArray bytes = encodePlan(m_session.plan());
        writeFile(path, bytes);
        m_session.document().markSaved({path, fingerprintOf(bytes)});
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

void FileController::confirmUnsavedWork(const Then& then)
{
    Q_EMIT aboutToReplace();
    confirmTyping([this, then] { offerToSave(then); });
}

void FileController::offerToSave(const Then& then)
{
    const Document& document = m_session.document();
    if (!document.hasUnsavedWork()) {
        then();
        return;
    }
    const QString why =
        document.isModified()
            ? QString()
            : tr("Its file, “%1”, has gone or has changed, so this may be the last copy.")
                  .arg(QFileInfo(document.origin().path).fileName());
    ask(&m_window, tr("Save the present deck, marks and routine first?"), why,
        {{tr("&Save"), QMessageBox::AcceptRole, [this, then] { save(then); }},
         {tr("&Discard"), QMessageBox::DestructiveRole, then},
         {tr("Cancel"), QMessageBox::RejectRole}});
}

void FileController::remember(const QString& path)
{
    Settings settings = m_session.settings();
    settings.recentFiles = withRecentFile(settings.recentFiles, path);
    m_session.setSettings(settings);
}

void FileController::showTitle()
{
    const Document& document = m_session.document();
    const QString name = QFileInfo(document.origin().path).fileName().replace("[*]", "[*][*]");
    m_window.setWindowTitle(name.isEmpty() ? tr("Faro[*]") : tr("%1[*] – Faro").arg(name));
    m_window.setWindowModified(document.isModified());
}

} // namespace faro::ui

#include "moc_file_controller.cpp"
