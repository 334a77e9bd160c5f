#include "tabs/why_figure.h"

#include "display_text.h"
#include "move_text.h"
#include "order_text.h"
#include "paint/text_painter.h"
#include "tabs/chord_diagram.h"
#include "tabs/reason.h"
#include "tabs/why_text.h"

#include <QPainter>

#include <algorithm>

namespace faro::ui {
namespace {

/// The room that the reason needs, in multiples of the size of its sentences' type.
constexpr QSizeF reasonInEms(38, 10.8);

/// The least room in which the chords can be told apart, and leave the reason enough.
constexpr QSizeF leastRoomForChords(620, 130);

struct WhyLayout {
    double em = 13; ///< The size of the sentences' type.
    QRectF reason{};
    QRectF chords{}; ///< Empty if the diagram would be too small to read.
    QRectF title{};  ///< Empty on screen, as are the notes.
    QRectF notes{};
};

WhyLayout whyLayout(const Frame& frame, QSizeF size)
{
    WhyLayout layout;
    QRectF room({}, size);
    if (!frame.onScreen()) {
        const double margin = size.width() / 50;
        room.adjust(margin / 2, margin, -margin / 2, -margin);
        layout.title = {room.left(), room.top(), room.width(), room.height() * 0.11};
        layout.notes = {QPointF(room.left(), room.top() + room.height() * 0.76),
                        room.bottomRight()};
        room.adjust(0, layout.title.height(), 0, -layout.notes.height() - margin / 2);
    }
    const bool hasChords = !frame.onScreen()
                           || (room.width() >= leastRoomForChords.width()
                               && room.height() >= leastRoomForChords.height());
    const double side = hasChords ? std::min(room.height() + 12, room.width() * 0.27) : 0;
    layout.chords = {room.right() - side, room.top(), side, room.height()};
    room.adjust(16, 3, -side - 12, -5);
    layout.em = std::max(
        4.0, std::min(room.width() / reasonInEms.width(), room.height() / reasonInEms.height()));
    const double height = std::min(room.height(), layout.em * reasonInEms.height() * 1.2);
    layout.reason = {room.left(), room.center().y() - height / 2, room.width(), height};
    for (QRectF* box : {&layout.title, &layout.notes})
        box->setLeft(room.left());
    return layout;
}

void paintReason(QPainter& painter, const Frame& frame, const Reason& reason,
                 const WhyLayout& layout)
{
    const Theme& theme = frame.theme();
    const double em = layout.em;
    QRectF rest = layout.reason;
    const auto take = [&rest, unit = rest.height() / reasonInEms.height()](double ems) {
        const QRectF row(rest.topLeft(), QSizeF(rest.width(), ems * unit));
        rest.setTop(row.bottom());
        return row;
    };

    QRectF rule = take(2.9);
    // A long count or a narrow tab would crowd the rule out, and the window shows the count anyway.
    constexpr double narrowestRule = 400;
    const TextStyle title{em * 1.6, theme.ink, Qt::AlignLeft, true};
    if (const double width = textWidth(painter, reason.title, title);
        frame.onScreen() && width < std::min(rule.width() * 0.27, rule.width() - narrowestRule)) {
        paintLine(painter, rule, reason.title, title);
        rule.setLeft(rule.left() + width + em);
    }
    paintFittedParagraph(painter, rule, reason.rule, {em, theme.ink});
    paintLadder(painter, theme, reason.ladder, take(4.1).adjusted(0, em * 0.2, 0, 0));
    paintFittedLine(painter, take(2.3), reason.sum, {em * 1.6, theme.ink, Qt::AlignLeft, true});
    paintFittedLine(painter, rest, reason.conclusion, {em, theme.ink});
}

void paintTitleAndNotes(QPainter& painter, const Frame& frame, const Reason& reason,
                        const WhyLayout& layout)
{
    QString subject = frame.routine().length() == 1
                          ? stepName(frame.routine().steps().front())
                          : QString::fromStdString(toString(frame.routine()));
    if (subject.size() > 40)
        subject = subject.left(39) + u'…';
    paintFittedLine(painter, layout.title,
                    Tr::tr("%1  %2 · %3").arg(reason.title, subject, startName(frame.run)),
                    {layout.em * 1.5, frame.theme().ink, Qt::AlignLeft, true});
    painter.fillRect(QRectF(layout.notes.topLeft(), QSizeF(layout.notes.width(), 1)),
                     frame.theme().rule);
    paintFittedParagraph(painter, layout.notes.adjusted(0, layout.em / 2, 0, 0),
                         whyNotes(frame).join('\n'),
                         {layout.em * 0.8, frame.theme().mutedInk, Qt::AlignLeft | Qt::AlignTop});
}

} // namespace

void WhyFigure::paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const
{
    const auto reason = reasonFor(frame);
    if (!reason) {
        paintParagraph(painter, QRectF({}, viewport.size).adjusted(12, 0, -12, 0), describe(frame),
                       {13, frame.theme().mutedInk, Qt::AlignHCenter});
        return;
    }
    const WhyLayout layout = whyLayout(frame, viewport.size);
    paintReason(painter, frame, *reason, layout);
    if (!layout.chords.isEmpty())
        paintChordDiagram(painter, frame, layout.chords);
    if (!frame.onScreen())
        paintTitleAndNotes(painter, frame, *reason, layout);
}

QString WhyFigure::describe(const Frame& frame) const
{
    const auto reason = reasonFor(frame);
    if (frame.run.isSecret())
        return Tr::tr("The answer is hidden. Make a guess, then shuffle until the deck is home.");
    if (!reason)
        return frame.routine().isRandom() ? Tr::tr("A random routine has no cycles.")
                                          : Tr::tr("Working out the routine…");
    return QStringList{reason->title,     reason->rule,       ladderText(reason->ladder) + '.',
                       reason->sum + '.', reason->conclusion, describeChordDiagram(frame)}
        .join(' ');
}

Hit WhyFigure::hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const
{
    const QRectF chords = whyLayout(frame, viewport.size).chords;
    return chords.isEmpty() || frame.run.isSecret() ? Hit{} : hitChordDiagram(point, frame, chords);
}

} // namespace faro::ui
