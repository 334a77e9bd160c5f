#include "lessons/page_list.h"

#include "common/application_setup.h"
#include "common/side_panel.h"
#include "display_text.h"
#include "move_text.h"
#include "paint/text_painter.h"

#include <QAbstractItemDelegate>
#include <QPainter>
#include <QScopedValueRollback>

namespace faro::ui {
namespace {

constexpr auto summaryRole = Qt::AccessibleDescriptionRole;

/// Returns text such as "52 and 54 cards · answer hidden".
QString summaryOf(const Page& page)
{
    const Scene& scene = page.scene;
    const DeckSize size = scene.plan.deck.size();
    QStringList parts{
        scene.pinned ? PageList::tr("%1 and %2 card(s)", nullptr, pluralOf(size))
                           .arg(numberText(scene.pinned->deck.size()), numberText(size))
                     : PageList::tr("%1 card(s)", nullptr, pluralOf(size)).arg(numberText(size))};
    if (page.plays != Plays::nothing)
        parts << "▸ " + playsName(page.plays, scene.plan)
                     + (page.presses > 1 ? " × " + numberText(page.presses) : "");
    if (scene.plan.steps)
        parts << QString::fromStdString(scene.plan.routine().text()).left(40);
    if (page.opening.moves > 0)
        parts << PageList::tr("after %1")
                     .arg(countText(unitOf(scene.plan.routine().moves()), page.opening.moves));
    if (scene.view.why)
        parts << PageList::tr("Why?");
    if (scene.view.hideAnswer)
        parts << PageList::tr("answer hidden");
    return parts.join(" · ");
}

class PageDelegate : public QAbstractItemDelegate {
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme theme = currentTheme();
        const QRectF line(option.rect.left() + 7, option.rect.top() + 3, option.rect.width() - 12,
                          19);
        const QRectF words = line.adjusted(index.row() < 99 ? 21 : 28, 0, 0, 0);
        painter->save();
        paintRowBackground(*painter, option);
        paintLine(*painter, line, QString::number(index.row() + 1), {12, theme.mutedInk});
        paintLine(*painter, words, index.data().toString(), {13, theme.ink});
        paintLine(*painter, words.translated(0, 16), index.data(summaryRole).toString(),
                  {11, theme.mutedInk});
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override
    {
        return {0, 40};
    }
};

} // namespace

QString playsName(Plays plays, const Plan& plan)
{
    switch (plays) {
    case Plays::nothing:
        break;
    case Plays::card:
        return PageList::tr("One card");
    case Plays::phase:
        return PageList::tr("One phase");
    case Plays::shuffle:
        return PageList::tr("One shuffle");
    case Plays::firstHome:
        return PageList::tr("Until one is home");
    case Plays::home:
        return plan.routine().isRandom() || plan.endsAfterOneRound()
                   ? PageList::tr("The whole routine")
                   : PageList::tr("All the way home");
    }
    return PageList::tr("Nothing");
}

PageList::PageList()
{
    setItemDelegate(new PageDelegate(this));
    const auto choose = [this] {
        if (!m_isFollowing && currentRow() >= 0)
            Q_EMIT pageChosen(static_cast<std::size_t>(currentRow()));
    };
    connect(this, &QListWidget::itemSelectionChanged, this, choose);
    connect(this, &QListWidget::itemClicked, this, choose);
    // It is queued, since the list is still in the middle of the drop.
    connect(
        model(), &QAbstractItemModel::rowsMoved, this,
        [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
            Q_EMIT pageDragged(static_cast<std::size_t>(from),
                               static_cast<std::size_t>(before > from ? before - 1 : before));
        },
        Qt::QueuedConnection);
}

void PageList::showPages(const DocumentState& lesson)
{
    const QScopedValueRollback following(m_isFollowing, true);
    int row = 0;
    for (const Page& page : lesson.contents.pages) {
        if (row == count())
            addItem(QString());
        item(row)->setText(page.sentence.isEmpty() ? tr("(no sentence yet)")
                                                   : page.sentence.left(200));
        item(row++)->setData(summaryRole, summaryOf(page));
    }
    while (count() > row)
        delete takeItem(row);
    setCurrentRow(static_cast<int>(lesson.page));
}

void PageList::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    scrollToItem(currentItem());
}

} // namespace faro::ui

#include "moc_page_list.cpp"
