#include "window_driver.h"

#include "common/application_setup.h"
#include "paint/column_samples.h"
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

/// Returns the stage's picture without what would hide the colours of the cards. At rest between
/// moves it keeps the stage's own playhead, so that a stage that is stuck is found out. While a
/// move is under way, it shows the step at which that will end.
ui::Picture plainPicture(const ui::FigureView& stage)
{
    const ui::Playback& playback =
        static_cast<ui::MainWindow*>(stage.window())->session().playback();
    const bool rests =
        !playback.isMoving() && playback.playhead().fraction == 0 && !stage.isPreparing();
    ui::Picture picture = stage.picture();
    picture.scale = 1;
    ui::Frame& frame = picture.frame;
    const ui::Moment moment = frame.sharedMoment;
    frame.sharedMoment = {.pictured = rests ? moment.pictured : ui::Playhead{moment.reportedStep},
                          .reportedStep = moment.reportedStep};
    frame.view.litCycle.reset();
    frame.view.followed.reset();
    frame.view.edgeWord.clear();
    ui::Plan unmarked = frame.run.plan();
    unmarked.marks.clear();
    frame.run = {unmarked, frame.run.timeline()};
    return picture;
}

/// Reads the order of whole cards, or of a ribbon, from the colours of the cards' feet.
QString paintedOrder(const QImage& image, const ui::Frame& frame, const ui::Band& band)
{
    QStringList labels;
    for (Index position = 0; position < frame.deck().size(); ++position) {
        const QRectF box = band.boxOf(position);
        const QRgb foot = image.pixel(QPointF(box.center().x(), box.bottom() - 4).toPoint());
        Index card = 0;
        while (card < frame.deck().size()
               && ui::rampColor(frame.theme().ramp, card, frame.deck().size()) != foot)
            ++card;
        labels << (card < frame.deck().size() ? frame.numbering().cardLabel(frame.deck(), card)
                                              : "?");
    }
    return labels.join(' ');
}

/// Counts the columns of a side view that lack the mean colour of the cards that the reported order
/// has there. Red is enough to compare, as it rises all along either ramp.
int wrongColumns(const QImage& image, const ui::Frame& frame, const ui::Band& band)
{
    const Count step = frame.moment().reportedStep;
    const Snapshot order = frame.run.orderAt(step);
    const auto checkCard = frame.run.nextCheckCard(step);
    const QRectF checkRing =
        checkCard ? band.boxOf(order.positionOf(*checkCard)).adjusted(-8, 0, 8, 0) : QRectF();
    const ui::ColumnSamples samples(order.size(), 1 / band.pitch(), false);
    int wrong = 0;
    for (int column = 0; column + 1 < band.box.width(); ++column) {
        const QPoint point(qRound(band.box.left()) + column, qRound(band.box.center().y()));
        const double start = samples.startOf(column);
        const bool mayBeSeam = band.pitch() > 4 && std::floor(samples.startOf(column + 1)) > start;
        if (mayBeSeam || checkRing.contains(point) || !image.valid(point))
            continue;
        double red = 0;
        for (unsigned index = 0; index < samples.count(); ++index) {
            const Index card = order.cardAt(samples.at(start, index).position);
            red += qRed(ui::rampColor(frame.theme().ramp, card, order.size()));
        }
        wrong += std::abs(red / samples.count() - qRed(image.pixel(point))) > 3 ? 1 : 0;
    }
    return wrong;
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
    // The test's screen has no window manager to give the keys back to the window.
    if (target.isVisible() && !QApplication::activePopupWidget()
        && (!QApplication::activeModalWidget() || target.window()->isModal())) {
        target.activateWindow();
        QCoreApplication::processEvents();
    }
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
    if (!stage->picture().frame.run.isReady() || stage->picture().viewport.zoom > 1)
        return described;
    const ui::Picture picture = plainPicture(*stage);
    const ui::Track track = ui::stageLayout(picture.frame, picture.viewport).whole;
    if (track.look == ui::DeckLook::sideView) {
        if (const int wrong = wrongColumns(picture.image(), picture.frame, track.band); wrong > 0)
            qFatal("The stage says %s, but %d of its columns differ.", qPrintable(described),
                   wrong);
    } else if (const QString painted = paintedOrder(picture.image(), picture.frame, track.band);
               painted != described) {
        qFatal("The stage says %s, but paints %s.", qPrintable(described), qPrintable(painted));
    }
    return described;
}

QString Driver::count()
{
    return find<QLabel>("Cycle count").text();
}

} // namespace faro::test
