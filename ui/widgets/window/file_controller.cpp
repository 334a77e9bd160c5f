#include "window/file_controller.h"

#include "bars/deck_bar.h"
#include "common/file_dialogs.h"
#include "deck_file.h"
#include "dialogs/cards_dialog.h"
#include "display_text.h"
#include "faro_file.h"
#include "files.h"
#include "window/keys.h"

#include <QFileInfo>
#include <QMenu>

namespace faro::ui {
namespace {

constexpr qsizetype mostRecent = 8;

struct Opened {
    std::variant<Plan, ListText> contents;
    Origin origin{};
    std::vector<Message> notes{};
};

/// With `readsList`, a list that reads well comes back as an untitled plan.
Opened readAnyFile(const QString& path, bool readsList, const std::stop_token& stop)
{
    const QByteArray bytes = readFile(path);
    Opened opened{decodeDeckFile(path, bytes)};
    if (const auto* plan = std::get_if<Plan>(&opened.contents)) {
        checkForWindow(*plan);
        opened.origin = {path, fingerprintOf(bytes)};
        return opened;
    }
    if (!readsList)
        return opened;
    try {
        const ListReading reading = readList(std::get<ListText>(opened.contents), {}, stop);
        return {Plan{reading.deck}, {}, reading.notes};
    } catch (const InputError&) {
        return opened; // The preview will show why, beside the text to mend.
    }
}

bool hasChangedOnDisk(const Origin& origin)
{
    const QFileInfo file(origin.path);
    return file.exists()
           && (!file.isFile() || file.size() > largestFile
               || fingerprintOf(readFile(origin.path)) != origin.fingerprint);
}

} // namespace

FileController::FileController(Session& session, DeckBar& deckBar, QWidget& window)
    : m_session(session), m_deckBar(deckBar), m_window(window)
{
    connect(&session.document(), &Document::changed, this, &FileController::showTitle);
    connect(&session.document(), &Document::storageChanged, this, &FileController::showTitle);
    showTitle();
}

FileController::~FileController()
{
    m_writing.wait();
}

void FileController::fill(QMenu& menu)
{
    menu.addAction(tr("&New"), QKeySequence::New, this, [this] {
        request([this](const Turn& turn) {
            afterAsking(turn, [this] { m_session.document().load({}); });
        });
    });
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
    menu.addAction(tr("&Save"), QKeySequence::Save, this,
                   [this] { requestSave(&FileController::save); });
    menu.addAction(tr("Save &As…"), this, [this] { requestSave(&FileController::saveAs); })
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

void FileController::request(const std::function<void(const Turn&)>& task)
{
    m_deckBar.readTyping();
    m_session.tasks().add(task);
}

void FileController::requestSave(void (FileController::*how)(const Turn&, const Then&))
{
    if (m_deckBar.readTyping())
        m_session.tasks().add([this, how](const Turn& turn) { (this->*how)(turn, {}); });
    else
        showProblem(&m_window, tr("The file was not saved."), m_deckBar.refusal());
}

void FileController::open(const QString& path, bool preview)
{
    request([this, whole = QFileInfo(path).absoluteFilePath(), preview](const Turn& turn) {
        read(turn, whole, preview);
    });
}

void FileController::read(const Turn& turn, const QString& path, bool preview)
{
    m_reading.start(
        [path, atOnce = !preview && !m_session.document().hasUnsavedWork()](
            const Job::Context& context) { return readAnyFile(path, atOnce, context.stop); },
        [this, turn](Opened opened) {
            if (auto* list = std::get_if<ListText>(&opened.contents)) {
                // The next task waits for the answer, so that the list cannot go to its document.
                ListDialog& dialog = openCardsDialog(&m_window, m_session.document());
                connect(&dialog, &QDialog::finished, this, [turn] {});
                dialog.setList(std::move(*list));
                return;
            }
            afterAsking(turn, [this, opened, before = m_session.document().origin()] {
                // If the answer was to save into this very file, what was read is out of date.
                const Origin& now = m_session.document().origin();
                if (now != before && now.path == opened.origin.path)
                    return;
                m_session.document().load(std::get<Plan>(opened.contents), opened.origin);
                m_deckBar.showRemark(translated(opened.notes));
                if (!opened.origin.path.isEmpty())
                    remember(opened.origin.path);
            });
        },
        [this, turn, name = QFileInfo(path).fileName()](const auto& error) {
            showProblem(&m_window, tr("“%1” was not opened.").arg(name), reasonOf(error), turn);
        });
}

void FileController::openExample(const Plan& plan, const Then& then)
{
    request([this, plan, then](const Turn& turn) {
        const auto load = [this, plan, then] {
            m_session.document().load(plan);
            then();
        };
        if (m_session.document().hasUnsavedRoutine())
            afterAsking(turn, load);
        else
            load();
    });
}

void FileController::save(const Turn& turn, const Then& then)
{
    if (const Origin& origin = m_session.document().origin(); origin.path.isEmpty())
        saveAs(turn, then);
    else
        write(turn, origin, then);
}

void FileController::saveAs(const Turn& turn, const Then& then)
{
    const QString& path = m_session.document().origin().path;
    askFileToSave(&m_window, tr("Save As"), path.isEmpty() ? "routine.faro" : path,
                  tr("Faro files (*.faro)"),
                  [this, turn, then](const QString& chosen) { write(turn, {chosen}, then); });
}

void FileController::write(const Turn& turn, const Origin& target, const Then& then)
{
    const Plan plan = m_session.plan();
    m_writing.start(
        [plan, target](const Job::Context&) -> std::optional<Origin> {
            const QByteArray bytes = encodePlan(plan);
            if (!target.fingerprint.isEmpty() && hasChangedOnDisk(target))
                return {};
            writeFile(target.path, bytes);
            return Origin{target.path, fingerprintOf(bytes)};
        },
        [this, turn, plan, target, then](const std::optional<Origin>& written) {
            if (!written) {
                askToOverwrite(turn, target.path, then);
                return;
            }
            m_session.document().markSaved(plan, *written);
            remember(written->path);
            // What was edited while the file was being written is in no file yet.
            if (then && m_session.plan() != plan)
                afterAsking(turn, then);
            else if (then)
                then();
        },
        [this, turn](const auto& error) {
            showProblem(&m_window, tr("The file was not saved."), reasonOf(error), turn);
        });
}

void FileController::askToOverwrite(const Turn& turn, const QString& path, const Then& then)
{
    ask(&m_window,
        tr("“%1” has changed since Faro last opened or saved it.").arg(QFileInfo(path).fileName()),
        tr("Overwriting it loses the changes that were made elsewhere."),
        {{tr("Save &As…"), QMessageBox::AcceptRole, [this, turn, then] { saveAs(turn, then); }},
         {tr("&Overwrite"), QMessageBox::DestructiveRole,
          [this, turn, path, then] { write(turn, {path}, then); }},
         {tr("Cancel"), QMessageBox::RejectRole}});
}

void FileController::afterAsking(const Turn& turn, const Then& then)
{
    Document& document = m_session.document();
    if (!document.hasUnsavedWork()) {
        then();
        return;
    }
    ask(&m_window, tr("Save the present deck and routine first?"), {},
        {{tr("&Save"), QMessageBox::AcceptRole, [this, turn, then] { save(turn, then); }},
         {tr("&Discard"), QMessageBox::DestructiveRole,
          [&document, then] {
              document.forgetList(document.plan().deck);
              then();
          }},
         {tr("Cancel"), QMessageBox::RejectRole}});
}

void FileController::remember(const QString& path)
{
    Settings settings = m_session.settings();
    settings.recentFiles.removeAll(path);
    settings.recentFiles.prepend(path);
    settings.recentFiles = settings.recentFiles.mid(0, mostRecent);
    m_session.setSettings(settings);
}

void FileController::showTitle()
{
    const Document& document = m_session.document();
    const QString name = QFileInfo(document.origin().path).fileName().replace("[*]", "[*][*]");
    m_window.setWindowTitle(name.isEmpty() ? tr("Faro[*]") : tr("%1[*] – Faro").arg(name));
    m_window.setWindowModified(document.hasUnsavedWork());
}

} // namespace faro::ui
