#include "window_driver.h"

#include "common/application_setup.h"
#include "stage/stage_layout.h"
#include "views/figure_view.h"
#include "window/start_and_quit.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QTableView>

namespace faro::test {
namespace {

QString bare(QString text)
{
    return text.remove('&').remove(u'…');
}

/// Read from the colours of the cards' feet, once the step has ended. Empty for a dense deck.
QString paintedOrder(ui::Picture picture)
{
    ui::Frame& frame = picture.frame;
    const ui::StageLayout layout = ui::stageLayout(frame, picture.viewport);
    if (!frame.run.isReady() || layout.whole.look == ui::DeckLook::sideView
        || picture.viewport.zoom > 1)
        return {};
    frame.sharedMoment = {.pictured = {frame.moment().reportedStep}};
    frame.view.litCycle.reset();
    frame.view.followed.reset();
    ui::Plan unmarked = frame.run.plan();
    unmarked.marks.clear();
    frame.run = {unmarked, frame.run.timeline()};
    const QImage image = picture.image();
    QStringList labels;
    for (Index position = 0; position < frame.deck().size(); ++position) {
        const QRectF box = layout.whole.band.boxOf(position);
        const QRgb foot =
            image.pixel((QPointF(box.center().x(), box.bottom() - 4) * picture.scale).toPoint());
        Index card = 0;
        while (card < frame.deck().size()
               && ui::rampColor(frame.theme().ramp, card, frame.deck().size()) != foot)
            ++card;
        labels << (card < frame.deck().size() ? frame.numbering().cardLabel(frame.deck(), card)
                                              : "?");
    }
    return labels.join(' ');
}

} // namespace

WindowTest::WindowTest()
{
    ui::prepareApplication();
}

QWidget* findWidget(const QString& name, const QMetaObject& type)
{
    const QWidget* modal = QApplication::activeModalWidget();
    for (QWidget* widget : QApplication::allWidgets()) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        const bool named = widget->accessibleName() == name
                           || widget->accessibleDescription() == name
                           || (button != nullptr && bare(button->text()) == name);
        if (named && widget->isVisible() && type.cast(widget)
            && (!modal || widget->window() == modal))
            return widget;
    }
    return nullptr;
}

void click(const QString& button)
{
    auto& target = find<QAbstractButton>(button);
    QTest::mouseClick(&target, Qt::LeftButton, {}, {8, target.height() / 2});
}

void fill(const QString& field, const QString& text)
{
    auto& target = find<QLineEdit>(field);
    target.setFocus();
    QTest::keyClick(&target, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&target, Qt::Key_Backspace);
    for (const QChar character : text)
        QTest::sendKeyEvent(QTest::Click, &target, Qt::Key_unknown, character, {});
}

void enter(const QString& field, const QString& text)
{
    fill(field, text);
    QTest::keyClick(&find<QLineEdit>(field), Qt::Key_Return);
}

void pick(const QString& box, const QString& item)
{
    auto& target = find<QComboBox>(box);
    const int wanted = target.findText(item, Qt::MatchStartsWith);
    if (wanted < 0)
        qFatal("%s has no item \"%s\".", qPrintable(box), qPrintable(item));
    target.showPopup();
    auto* list = static_cast<QAbstractItemView*>(QApplication::activePopupWidget()->focusWidget());
    QTest::keyClick(list, Qt::Key_Home);
    for (int presses = 0; presses < wanted && list->currentIndex().row() < wanted; ++presses)
        QTest::keyClick(list, Qt::Key_Down);
    QTest::keyClick(list, Qt::Key_Return);
}

void pickOtherMove(const QString& move)
{
    pick("Moves", "More…");
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    if (!menu)
        qFatal("More… opened no menu.");
    menu->close();
    for (QAction* action : menu->findChildren<QAction*>()) {
        if (action->menu() == nullptr && action->text().startsWith(move)) {
            action->trigger();
            return;
        }
    }
    qFatal("More… has no move \"%s\".", qPrintable(move));
}

QString storedPath(const QString& name)
{
    return scratchPath("stored/data/faro/" + name);
}

void chooseFile(const QString& path)
{
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (!dialog)
        qFatal("No file dialog is open.");
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    QApplication::processEvents();
}

QString visibleText()
{
    QStringList texts;
    for (QWidget* widget : QApplication::allWidgets()) {
        if (const auto* label = qobject_cast<QLabel*>(widget); label && label->isVisible())
            texts << label->text();
    }
    return texts.join('\n');
}

bool isAsking()
{
    return qobject_cast<QMessageBox*>(QApplication::activeModalWidget()) != nullptr;
}

QStringList rowsOf(const QString& table)
{
    const QAbstractItemModel& model = *find<QTableView>(table).model();
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column)
            cells << model.index(row, column).data().toString();
        rows << cells.join(' ').simplified();
    }
    return rows;
}

Driver::Driver(const ui::Settings& settings, const std::optional<ui::ViewOptions>& view)
    : session(settings, [this] { return now; }), keptWork(session), window(session, keptWork)
{
    if (view)
        session.document().setView(*view);
    window.resize(1200, 880);
    window.show();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not open.");
    ui::greetWithKeptWork(window);
}

void Driver::choose(const QString& item)
{
    for (QAction* action : window.findChildren<QAction*>()) {
        if (bare(action->text()) == item && action->isEnabled()) {
            action->trigger();
            return;
        }
    }
    qFatal("No menu item \"%s\" is enabled.", qPrintable(item));
}

void Driver::addStep(const QString& item)
{
    if (findWidget("Add Step", QAbstractButton::staticMetaObject) == nullptr) {
        choose("Steps");
        // A dialog is never the active window here, so the list would take its Enter.
        window.panes().focusPicture();
    }
    choose(item);
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers with) const
{
    QTest::keyClick(window.windowHandle(), key, with);
}

void Driver::goTo(const QString& round)
{
    choose("Go To");
    enter("Go to", round);
}

void Driver::pasteList(const QString& list)
{
    QApplication::clipboard()->setText(list);
    choose("Paste Cards");
    click("Use These Cards");
    AWAIT(!QApplication::activeModalWidget());
}

void Driver::pass(double seconds, double frame)
{
    for (int frames = qRound(seconds / frame); frames > 0; --frames) {
        now += std::chrono::duration<double>(frame);
        session.clock().tick();
    }
}

void Driver::settle()
{
    const auto isReady = [this] {
        return !session.building().isRunning() && !session.requests().isRunning()
               && std::ranges::none_of(window.findChildren<ui::FigureView*>(),
                                       &ui::FigureView::isPreparing);
    };
    for (const double seconds : {60, 0}) {
        if (!QTest::qWaitFor(isReady, patience))
            qFatal("A worker never finished.");
        pass(seconds, 60);
    }
}

QString Driver::routine()
{
    return find<QLineEdit>("Routine").text();
}

QString Driver::order()
{
    const QWidgetList all = QApplication::allWidgets();
    const auto* stage =
        static_cast<ui::FigureView*>(*std::ranges::find(all, "Stage", &QWidget::accessibleName));
    const QString described = stage->accessibleDescription().section("From the top: ", -1);
    if (const QString painted = paintedOrder(stage->picture()); !described.startsWith(painted))
        qFatal("The stage says %s, but paints %s.", qPrintable(described), qPrintable(painted));
    return described;
}

QString Driver::count()
{
    return find<QLabel>("Cycle count").text();
}

} // namespace faro::test
