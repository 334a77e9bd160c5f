#include "file_menu.h"

#include "faro_file.h"
#include "file_dialogs.h"
#include "files.h"
#include "list_dialog.h"
#include "text_decoding.h"
#include "words.h"

#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>

namespace faro::ui {
namespace {

constexpr qsizetype mostRecent = 8;

/// A file's contents: a plan, or a list's text and perhaps its reading.
struct Opened {
    std::optional<Plan> plan{};
    std::string text{};
    std::optional<ListReading> reading{};
};

Opened readAnyFile(const QString& path, bool readList, const std::stop_token& stop)
{
    Opened opened{.text = decodeText(readFile(path))};
    if (isFaroFile(path, opened.text)) {
        const Plan plan = decodePlan(opened.text);
        checkForWindow(plan);
        return {plan};
    }
    try {
        if (readList)
            opened.reading = parseCardList(opened.text, stop);
    } catch (const InputError&) {
        opened.reading.reset(); // The preview will show why, beside the text to mend.
    }
    return opened;
}

} // namespace

FileMenu::FileMenu(Session& session, QWidget& window) : m_session(session), m_window(window)
{
    connect(&session.document(), &Document::changed, this, &FileMenu::showTitle);
    connect(&session.document(), &Document::fileChanged, this, &FileMenu::showTitle);
    connect(&m_reading, &Job::failed, this, [this](const auto& error) {
        showProblem(&m_window, tr("“%1” was not opened.").arg(QFileInfo(m_opening).fileName()),
                    reasonOf(error));
    });
    connect(&m_writing, &Job::failed, this, [this](const auto& error) {
        showProblem(&m_window, tr("The file was not saved."), reasonOf(error));
    });
    showTitle();
}

FileMenu::~FileMenu()
{
    m_writing.wait();
}

void FileMenu::fill(QMenu& menu)
{
    menu.addAction(tr("&New"), QKeySequence::New, this,
                   [this] { afterAsking([this] { m_session.document().load({}); }); });
    menu.addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        askFileToOpen(
            &m_window, tr("Open"),
            {tr("Faro files and card lists (*.faro *.txt *.csv *.tsv *.svf)"), tr("All files (*)")},
            [this](const QString& path) { open(path); });
    });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    connect(
        &m_session, &Session::settingsChanged, this, [this, recent] { fillRecent(*recent); },
        Qt::QueuedConnection);
    fillRecent(*recent);
    menu.addSeparator();
    menu.addAction(tr("&Save"), QKeySequence::Save, this, [this] { save(); });
    menu.addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, [this] { saveAs(); });
}

void FileMenu::fillRecent(QMenu& menu)
{
    menu.clear();
    for (const QString& path : m_session.settings().recentFiles)
        menu.addAction(QString(path).replace('&', "&&").replace('\t', ' '), this,
                       [this, path] { open(path); });
    menu.setEnabled(!menu.isEmpty());
}

void FileMenu::open(const QString& path, bool preview)
{
    m_opening = QFileInfo(path).absoluteFilePath();
    const bool atOnce = !preview && !m_session.document().hasUnsavedWork();
    m_reading.start(
        [file = m_opening, atOnce](const Job::Link& link) {
            return readAnyFile(file, atOnce, link.stop);
        },
        [this](Opened opened) {
            if (opened.plan) {
                openPlan(*opened.plan, m_opening);
            } else if (opened.reading) {
                m_session.document().load({opened.reading->deck});
                Q_EMIT noted(translated(opened.reading->notes));
            } else {
                openCardsDialog(&m_window, m_session.document()).setList(std::move(opened.text));
            }
        });
}

void FileMenu::openPlan(const Plan& plan, const QString& path)
{
    afterAsking([this, plan, path] {
        m_session.document().load(plan, path);
        remember(path);
    });
}

void FileMenu::save(const Then& then)
{
    if (const QString& path = m_session.document().path(); path.isEmpty())
        saveAs(then);
    else
        write(path, then);
}

void FileMenu::saveAs(const Then& then)
{
    const QString& path = m_session.document().path();
    askFileToSave(&m_window, tr("Save As"), path.isEmpty() ? "routine.faro" : path,
                  {tr("Faro files (*.faro)")},
                  [this, then](const QString& chosen) { write(chosen, then); });
}

void FileMenu::write(const QString& path, const Then& then)
{
    m_writing.wait(); // A save that was asked for is never dropped for a later one.
    m_writing.start(
        [plan = m_session.plan(), path](const Job::Link&) {
            writeFile(path, encodePlan(plan));
            return plan;
        },
        [this, path, then](const Plan& plan) {
            m_session.document().markSaved(plan, path);
            remember(path);
            if (then)
                then();
        });
}

void FileMenu::afterAsking(const Then& then)
{
    if (!m_session.document().hasUnsavedWork()) {
        then();
        return;
    }
    auto* box = new QMessageBox(
        QMessageBox::Question, tr("Unsaved Work"), tr("Save the present deck and routine first?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Save);
    connect(box, &QDialog::finished, this, [this, then](int answer) {
        if (answer == QMessageBox::Save)
            save(then);
        else if (answer == QMessageBox::Discard)
            then();
    });
    box->open();
}

void FileMenu::remember(const QString& path)
{
    Settings settings = m_session.settings();
    settings.recentFiles.removeAll(path);
    settings.recentFiles.prepend(path);
    settings.recentFiles = settings.recentFiles.mid(0, mostRecent);
    m_session.setSettings(settings);
}

void FileMenu::showTitle()
{
    const Document& document = m_session.document();
    const QString name = QFileInfo(document.path()).fileName().replace("[*]", "[*][*]");
    m_window.setWindowTitle(name.isEmpty() ? tr("Faro[*]") : tr("%1[*] – Faro").arg(name));
    m_window.setWindowModified(document.hasUnsavedWork());
}

} // namespace faro::ui
