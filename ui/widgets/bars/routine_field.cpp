#include "bars/routine_field.h"

#include "common/move_menu.h"
#include "common/notices.h"
#include "display_text.h"

#include <QAbstractItemView>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>

#include <algorithm>
#include <vector>

namespace faro::ui {
namespace {

/// A field has one line, and what follows a comment must be seen not to belong to it.
constexpr QChar lineEnd = u'⏎';

} // namespace

RoutineField::RoutineField() : ChoiceBox(tr("Moves")), m_more(new QLabel("…", this))
{
    setEditable(true);
    setInsertPolicy(NoInsert);
    setCompleter(nullptr);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(12);
    lineEdit()->setAccessibleName(tr("Routine"));
    lineEdit()->setMaxLength(INT_MAX);
    m_more->setBackgroundRole(QPalette::Base);
    m_more->setAutoFillBackground(true);
    m_more->setAttribute(Qt::WA_TransparentForMouseEvents);
    for (const char* name : {"out", "in", "riffle", "thinaso"})
        addMove(Move(name));
    addItem(tr("More…"));
    connect(this, &QComboBox::activated, this, [this] {
        const std::optional<Move> move = chosenMove();
        showText();
        if (move)
            Q_EMIT moveChosen(*move);
        else
            offerOtherMoves();
    });
    connect(lineEdit(), &QLineEdit::editingFinished, this, &RoutineField::entered);
    lineEdit()->installEventFilter(this);
    view()->installEventFilter(this);
}

void RoutineField::showRoutine(const Routine& routine)
{
    m_routine = routine;
    showText();
}

void RoutineField::offerOtherMoves()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setMinimumWidth(width());
    std::vector<Move> others = offeredMoves();
    std::erase_if(others, [this](const Move& move) { return findText(plainName(move)) >= 0; });
    addMoveItems(*menu, others, false, [this](const Move& move) { Q_EMIT moveChosen(move); });
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

bool RoutineField::hasPlainName() const
{
    return m_routine.text() == m_routine.moves().front().name();
}

void RoutineField::showText()
{
    const Move& first = m_routine.moves().front();
    const QString text = QString::fromStdString(m_routine.text());
    const bool hasName = hasPlainName();
    setCurrentIndex(hasName ? findText(plainName(first)) : -1);
    m_shown = hasName && !hasFocus() ? plainName(first)
                                     : QString(text).remove('\r').replace('\n', lineEnd);
    setEditText(m_shown);
    setToolTip(plainToolTip(hasName ? plainName(first) : text.left(200)));
    lineEdit()->setCursorPosition(0);
    markOverflow();
}

// A line edit cannot elide, and a routine that is cut short would pass for a shorter one.
void RoutineField::markOverflow()
{
    const QRect field = lineEdit()->geometry();
    const int width = m_more->sizeHint().width();
    m_more->setGeometry(field.right() + 1 - width, field.top() + 2, width, field.height() - 4);
    m_more->setVisible(!hasFocus()
                       && fontMetrics().horizontalAdvance(currentText().left(200)) + 2
                              > field.width());
    m_more->raise();
}

void RoutineField::resizeEvent(QResizeEvent* event)
{
    ChoiceBox::resizeEvent(event);
    markOverflow();
}

Routine RoutineField::read(DeckSize size)
{
    if (!isEdited())
        return m_routine;
    try {
        return parseRoutineFor(size, currentText().replace(lineEnd, '\n').toStdString());
    } catch (const InputError& error) {
        if (error.place())
            selectWordAt(*error.place());
        throw;
    }
}

bool RoutineField::eventFilter(QObject* watched, QEvent* event)
{
    // A listed shuffle is a choice, so a click anywhere on it opens the list.
    if (watched == lineEdit() && event->type() == QEvent::MouseButtonRelease
        && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton && !isEdited()
        && hasPlainName() && currentIndex() >= 0) {
        lineEdit()->selectAll();
        showPopup();
    }
    // Typing closes the list again, and goes to the field.
    if (watched == view() && event->type() == QEvent::KeyPress) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isText = !key->text().trimmed().isEmpty() && key->text().front().isPrint();
        if (isText || key->matches(QKeySequence::Paste) || key->matches(QKeySequence::SelectAll)
            || key->key() == Qt::Key_Backspace) {
            hidePopup();
            lineEdit()->selectAll();
            return QCoreApplication::sendEvent(lineEdit(), event);
        }
    }
    return ChoiceBox::eventFilter(watched, event);
}

void RoutineField::focusInEvent(QFocusEvent* event)
{
    if (!isEdited() && event->reason() != Qt::PopupFocusReason && hasPlainName())
        showText();
    ChoiceBox::focusInEvent(event);
    markOverflow();
}

void RoutineField::focusOutEvent(QFocusEvent* event)
{
    ChoiceBox::focusOutEvent(event);
    if (!isEdited() && event->reason() != Qt::PopupFocusReason && hasPlainName())
        showText();
    markOverflow();
}

// Neither an arrow key nor the wheel may change the routine unseen.
void RoutineField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        showPopup();
    else
        ChoiceBox::keyPressEvent(event);
}

void RoutineField::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

void RoutineField::selectWordAt(const TextPlace& place)
{
    const QString text = currentText().replace(lineEnd, '\n');
    qsizetype start = 0;
    for (std::size_t line = 1; line < place.line; ++line)
        start = text.indexOf('\n', start) + 1;
    start = std::min(start + static_cast<qsizetype>(place.column) - 1, text.size());
    const QChar* end = std::find_if(text.begin() + start, text.end(),
                                    [](QChar c) { return !c.isLetterOrNumber() && c != '-'; });
    lineEdit()->setSelection(static_cast<int>(start),
                             std::max(1, static_cast<int>(end - text.begin() - start)));
}

} // namespace faro::ui

#include "moc_routine_field.cpp"
