#include "common/choice_box.h"

#include "common/move_menu.h"
#include "display_text.h"

#include <QAbstractItemView>
#include <QAccessibleWidget>
#include <QLineEdit>
#include <QStandardItemModel>

#include <algorithm>

namespace faro::ui {
namespace {

class AccessibleChoiceBox : public QAccessibleWidget {
public:
    explicit AccessibleChoiceBox(ChoiceBox* box) : QAccessibleWidget(box, QAccessible::ComboBox) {}

    QString text(QAccessible::Text kind) const override
    {
        const bool isValue = kind == QAccessible::Value || kind == QAccessible::Description;
        return isValue ? box()->currentText() : QAccessibleWidget::text(kind);
    }

    int childCount() const override { return box()->isEditable() ? 2 : 1; }

    QAccessibleInterface* child(int index) const override
    {
        const QObjectList parts{box()->view(), box()->lineEdit()};
        return QAccessible::queryAccessibleInterface(parts.value(index));
    }

    int indexOfChild(const QAccessibleInterface* part) const override
    {
        return static_cast<int>(
            QObjectList{box()->view(), box()->lineEdit()}.indexOf(part->object()));
    }

    QStringList actionNames() const override
    {
        return {showMenuAction(), pressAction(), setFocusAction()};
    }
    void doAction(const QString& name) override
    {
        if (name == setFocusAction())
            box()->setFocus();
        else
            box()->showPopup();
    }

private:
    ChoiceBox* box() const { return static_cast<ChoiceBox*>(widget()); }
};

} // namespace

ChoiceBox::ChoiceBox(const QString& name)
{
    setAccessibleName(name);
    setMaxVisibleItems(16);
}

void ChoiceBox::addMove(const Move& move)
{
    const std::vector<Move> moves = offeredMoves();
    addItem(plainName(move), static_cast<uint>(std::ranges::find(moves, move) - moves.begin()));
}

void ChoiceBox::addHeading(const QString& text)
{
    QFont bold = font();
    bold.setBold(true);
    auto* heading = new QStandardItem(text);
    heading->setFont(bold);
    heading->setFlags(Qt::NoItemFlags);
    static_cast<QStandardItemModel*>(model())->appendRow(heading);
}

void ChoiceBox::addMoves()
{
    const std::vector<Move> moves = offeredMoves();
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (i == 0 || moves[i].group() != moves[i - 1].group())
            addHeading(translated(titleOf(moves[i].group())));
        addMove(moves[i]);
    }
}

std::optional<Move> ChoiceBox::chosenMove() const
{
    const QVariant index = currentData();
    return index.isValid() ? std::optional(offeredMoves().at(index.toUInt())) : std::nullopt;
}

void ChoiceBox::showPopup()
{
    // The panels behind the list have the colour of a field, so it takes that of a menu, and an
    // edge.
    QPalette colors = palette();
    colors.setBrush(QPalette::Base, colors.button());
    colors.setBrush(QPalette::WindowText, colors.placeholderText());
    view()->setPalette(colors);
    view()->setFrameStyle(QFrame::Box | QFrame::Plain);
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
    QComboBox::showPopup();
}

void installChoiceBoxAccessibility()
{
    QAccessible::installFactory([](const QString&, QObject* object) -> QAccessibleInterface* {
        auto* box = qobject_cast<ChoiceBox*>(object);
        return box ? new AccessibleChoiceBox(box) : nullptr;
    });
}

} // namespace faro::ui

#include "moc_choice_box.cpp"
