#include "export.h"
#include "translations.h"
#include "window_driver.h"
#include "worker_gate.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QProcess>
#include <QRegularExpression>
#include <QTabBar>
#include <QTableView>
#include <QTextEdit>
#include <QXmlStreamReader>

using namespace faro;
using namespace faro::test;

namespace {

struct Text {
    bool isPlural = false;
    bool isFinished = true;
    QStringList forms{};
};

/// The texts of a .ts file, by their contexts and their English.
QMap<std::pair<QString, QString>, Text> textsOf(const QString& path)
{
    QMap<std::pair<QString, QString>, Text> texts;
    QString context;
    bool plural = false;
    Text* text = nullptr;
    for (QXmlStreamReader xml(contentsOf(path)); !xml.atEnd(); xml.readNext()) {
        const QString element = xml.isStartElement() ? xml.name().toString() : QString();
        if (element == "name")
            context = xml.readElementText();
        if (element == "message")
            plural = xml.attributes().hasAttribute("numerus");
        if (element == "source")
            text = &(texts[{context, xml.readElementText()}] = {plural});
        if (text != nullptr && element == "translation")
            text->isFinished = !xml.attributes().hasAttribute("type");
        if (text != nullptr && element == (plural ? "numerusform" : "translation"))
            text->forms << xml.readElementText();
    }
    return texts;
}

QStringList matchesIn(const QString& text, const QString& pattern)
{
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        found << match.captured();
    found.sort();
    found.removeDuplicates();
    return found;
}

/// A made-up language, filed as Esperanto, which puts ‹ and › round every text that lupdate found.
QByteArray madeUpLanguage()
{
    QString file = R"(<TS version="2.1" language="eo">)";
    const auto texts = textsOf(FARO_TEXTS);
    for (auto text = texts.begin(); text != texts.end(); ++text) {
        const auto& [context, source] = text.key();
        const QString marked = "‹" + source.toHtmlEscaped() + "›";
        file +=
            "<context><name>" + context + "</name><message"
            + (text->isPlural ? R"( numerus="yes")" : "") + "><source>" + source.toHtmlEscaped()
            + "</source><translation>"
            + (text->isPlural ? ("<numerusform>" + marked + "</numerusform>").repeated(2) : marked)
            + "</translation></message></context>";
    }
    return (file + "</TS>").toUtf8();
}

QStringList textsShownBy(const QWidget& widget)
{
    QStringList texts{widget.accessibleName(),
                      widget.inherits("faro::ui::RoutineField") ? QString() : widget.toolTip(),
                      widget.isWindow() ? widget.windowTitle() : QString()};
    if (const auto* label = qobject_cast<const QLabel*>(&widget))
        texts << label->text();
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget);
        button && !widget.parent()->inherits("QDialogButtonBox"))
        texts << button->text();
    if (const auto* field = qobject_cast<const QLineEdit*>(&widget))
        texts << field->placeholderText();
    if (const auto* document = qobject_cast<const QTextEdit*>(&widget))
        texts << document->toPlainText();
    const auto* box = qobject_cast<const QComboBox*>(&widget);
    for (int item = 0; box && item < box->count(); ++item)
        texts << box->itemText(item);
    const auto* tabs = qobject_cast<const QTabBar*>(&widget);
    for (int tab = 0; tabs && tab < tabs->count(); ++tab)
        texts << tabs->tabText(tab);
    const auto* table = qobject_cast<const QTableView*>(&widget);
    for (int column = 0; table != nullptr && column < table->model()->columnCount(); ++column)
        texts << table->model()->headerData(column, Qt::Horizontal).toString();
    return texts;
}

/// Those with a word outside the marks. Markup, notation, names and capitals need no translation.
QStringList escapedOf(const QStringList& texts)
{
    // The names of keys are translated by Qt's own catalogue.
    static const QRegularExpression marked(
        R"(‹(?:[^‹›]|(?R))*›|<[^<>]*>|Faro|riffle|thinaso|^(?:Ctrl|Alt)\+\S+$|^PgDown$)");
    static const QRegularExpression word("[a-z]{2}");
    QStringList escaped = texts;
    for (QString& text : escaped)
        text = text.remove(marked).remove(QRegularExpression(R"(\b\d+\b)")).simplified();
    escaped.removeIf([](const QString& text) { return !text.contains(word); });
    escaped.removeDuplicates();
    return escaped;
}

} // namespace

class TestTranslation : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        const QString source =
            scratchFile("stored/data/faro/translations/faro_eo.ts", madeUpLanguage());
        QCOMPARE(QProcess::execute(FARO_LRELEASE, {"-silent", source}), 0);
        ui::installTranslations(QLocale::Esperanto);
    }

    void eachLanguageHasEveryTextWithItsPlaceholders()
    {
        const auto wanted = textsOf(FARO_TEXTS);
        const QFileInfoList files =
            QDir(FARO_SOURCE_DIR "/resources/translations").entryInfoList({"faro_*.ts"});
        QVERIFY(files.size() >= 2);
        for (const QFileInfo& file : files) {
            const auto texts = textsOf(file.filePath());
            const bool isEnglish = file.baseName() == "faro_en"; // It has only the plural forms.
            for (auto each = wanted.begin(); each != wanted.end(); ++each) {
                if (isEnglish && !each->isPlural)
                    continue;
                const auto& [context, source] = each.key();
                const Text text = texts.value(each.key());
                const QByteArray place = (file.fileName() + ": " + source).toUtf8();
                QVERIFY2(text.isFinished && !text.forms.empty() && !text.forms.contains(""),
                         place.constData());
                // A lesson's numbers are checked against core in English. An English singular may
                // spell its count out.
                const QString kept = context == "Lesson" ? R"(\d+)" : R"(%L?[1-9n])";
                for (const QString& form : text.forms.mid(isEnglish ? 1 : 0))
                    QVERIFY2(matchesIn(form, kept) == matchesIn(source, kept), place.constData());
            }
        }
    }

    void noTextOfTheWindowEscapes()
    {
        WorkerGate workers;
        Driver faro;
        QStringList texts;
        QList<QAction*> actions = faro.window.actions() + faro.window.panes().tabActions();
        for (const QMenu* menu : faro.window.findChildren<QMenu*>())
            actions << menu->actions();
        for (QAction* action : actions) {
            texts << action->text();
            if (action->text().contains("Quit") || action->text().contains("Prese"))
                continue;
            action->trigger();
            workers.finishAll();
            for (const QWidget* widget : QApplication::allWidgets()) {
                if (widget->isVisible() && !widget->window()->inherits("QFileDialog")
                    && !widget->inherits("QScrollBar"))
                    texts << textsShownBy(*widget);
            }
            while (QWidget* dialog = QApplication::activeModalWidget())
                QTest::keyClick(dialog, Qt::Key_Escape);
        }
        QVERIFY(texts.size() > 1000);
        QVERIFY2(escapedOf(texts).empty(), qPrintable(escapedOf(texts).join('\n')));
    }

    void noTextOfAPictureEscapes()
    {
        QStringList texts;
        for (const ui::ViewSpec& view : ui::views()) {
            for (const DeckSize size : {4U, view.key == "worksheet" ? 8U : 400U}) {
                ui::Frame frame = ui::frameOf(
                    {{Deck(size), parseRoutine(view.key == "fairness" ? "riffle" : "out")}});
                frame.sharedMoment.pictured = {0, 0.4};
                frame.view.followed = size == 4 ? std::nullopt : std::optional<Index>(1);
                ui::exportView({scratchPath("view.svg"), view, frame, 1600});
                for (QXmlStreamReader xml(contentsOf(scratchPath("view.svg"))); !xml.atEnd();
                     xml.readNext()) {
                    if (xml.isStartElement() && xml.name() == u"text")
                        texts << xml.readElementText();
                }
            }
        }
        QVERIFY(texts.size() > 100);
        // A paragraph is written a line at a time, so its marks may be in different elements.
        texts = QStringList{texts.join('\n')};
        QVERIFY2(escapedOf(texts).empty(), qPrintable(escapedOf(texts).join('\n')));
    }
};

FARO_TEST(TestTranslation)
#include "test_translation.moc"
