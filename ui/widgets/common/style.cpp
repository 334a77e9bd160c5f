#include "common/style.h"

#include "common/application_setup.h"

#include <QPainter>
#include <QPushButton>
#include <QStyleOption>

namespace faro::ui {
namespace {

constexpr auto primaryProperty = "primary";
constexpr auto refusedProperty = "refused";
constexpr auto snugProperty = "snug";
constexpr int controlHeight = 30;

bool has(const QWidget* widget, const char* property)
{
    return widget != nullptr && widget->property(property).toBool();
}

bool isListOfComboBox(const QWidget* widget)
{
    return widget != nullptr && widget->window()->windowType() == Qt::Popup;
}

void paintBox(QPainter* painter, const QRectF& box, const QColor& fill, const QColor& edge,
              double width = 1)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(edge, width));
    painter->setBrush(fill);
    painter->drawRoundedRect(box.adjusted(width / 2, width / 2, -width / 2, -width / 2), 6, 6);
    painter->restore();
}

QColor edgeColor(const Theme& theme)
{
    return mix(theme.rule.rgb(), theme.ink.rgb(), 0.16);
}

void paintField(QPainter* painter, const QStyleOption* option, const QWidget* widget)
{
    const Theme theme = currentTheme();
    if (has(widget, refusedProperty))
        paintBox(painter, option->rect, theme.panel, theme.bad, 2);
    else if (option->state.testFlag(QStyle::State_HasFocus))
        paintBox(painter, option->rect, theme.panel, theme.accent, 2);
    else
        paintBox(painter, option->rect, theme.panel, edgeColor(theme));
}

void paintButton(QPainter* painter, const QStyleOption* option, const QWidget* widget)
{
    const Theme theme = currentTheme();
    const QStyle::State state = option->state;
    const bool primary = has(widget, primaryProperty) && state.testFlag(QStyle::State_Enabled);
    QRgb fill = primary ? theme.accent.rgb() : option->palette.button().color().rgb();
    const bool isOn =
        state.testFlag(QStyle::State_On) && qobject_cast<const QPushButton*>(widget) != nullptr;
    if (isOn)
        fill = mix(fill, theme.accent.rgb(), 0.22);
    if (state.testFlag(QStyle::State_Sunken))
        fill = mix(fill, theme.ink.rgb(), 0.18);
    else if (state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled))
        fill = mix(fill, theme.ink.rgb(), 0.07);
    if (state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
        paintBox(painter, option->rect, fill, primary ? theme.ink : theme.accent, 2);
    else if (isOn)
        paintBox(painter, option->rect, fill, theme.accent);
    else
        paintBox(painter, option->rect, fill, primary ? QColor(fill) : edgeColor(theme));
}

/// It points down, unless it is turned clockwise by `degrees`.
void paintChevron(QPainter* painter, QPointF center, const QColor& color, double degrees = 0)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(center);
    painter->rotate(degrees);
    painter->setPen(QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(QPolygonF({{-4, -1.5}, {0, 2.5}, {4, -1.5}}));
    painter->restore();
}

/// Flat, like the rest. Fusion's gradients also take a tenth of a whole window's repaint.
void paintScrollBar(QPainter* painter, const QStyle& style, const QStyleOptionSlider* option,
                    const QWidget* widget)
{
    const Theme theme = currentTheme();
    const auto boxOf = [&](QStyle::SubControl part) {
        return QRectF(style.subControlRect(QStyle::CC_ScrollBar, option, part, widget));
    };
    const auto colorOf = [&](QStyle::SubControl part) {
        const bool isActive = option->activeSubControls.testFlag(part);
        return QColor(mix(theme.panel.rgb(), theme.ink.rgb(), isActive ? 0.65 : 0.42));
    };
    painter->fillRect(option->rect, theme.panel);
    const QPointF back = boxOf(QStyle::SC_ScrollBarSubLine).center();
    const QPointF on = boxOf(QStyle::SC_ScrollBarAddLine).center();
    const double degrees = 270 - QLineF(back, on).angle();
    paintChevron(painter, back, colorOf(QStyle::SC_ScrollBarSubLine), degrees + 180);
    paintChevron(painter, on, colorOf(QStyle::SC_ScrollBarAddLine), degrees);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(colorOf(QStyle::SC_ScrollBarSlider));
    painter->drawRoundedRect(boxOf(QStyle::SC_ScrollBarSlider).adjusted(4, 4, -4, -4), 3, 3);
    painter->restore();
}

void paintTab(QPainter* painter, const QStyleOption* option)
{
    const Theme theme = currentTheme();
    const QRect& box = option->rect;
    if (option->state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
        paintBox(painter, box.adjusted(1, 1, -1, -1), theme.accentWash, theme.accent);
    if (option->state.testFlag(QStyle::State_Selected))
        painter->fillRect(box.left() + 8, box.bottom() - 3, box.width() - 16, 3, theme.accent);
    else if (option->state.testFlag(QStyle::State_MouseOver))
        painter->fillRect(box.left() + 8, box.bottom() - 3, box.width() - 16, 3, theme.rule);
}

} // namespace

void WidgetStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                                QPainter* painter, const QWidget* widget) const
{
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const bool ownFocusMark = qobject_cast<const QPushButton*>(widget) != nullptr
                              || qobject_cast<const QTabBar*>(widget) != nullptr;
    const bool hidden = element == PE_FrameTabWidget || element == PE_FrameTabBarBase
                        || (element == PE_FrameFocusRect && ownFocusMark);
    if (element == PE_PanelButtonCommand) {
        paintButton(painter, option, widget);
    } else if (element == PE_PanelLineEdit && frame && frame->lineWidth > 0) {
        paintField(painter, option, widget);
    } else if (element == PE_IndicatorCheckBox && currentTheme().dark) {
        // Fusion derives the box's edge from the window's colour, and it vanishes in the dark.
        QStyleOptionButton lighter;
        static_cast<QStyleOption&>(lighter) = *option;
        lighter.palette.setColor(QPalette::Window, currentTheme().mutedInk);
        QProxyStyle::drawPrimitive(element, &lighter, painter, widget);
    } else if (!hidden) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void WidgetStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    // A button with an arrow sets its own direction, and Qt would mirror its words a second time.
    if (element == CE_PushButtonLabel && button && !button->icon.isNull())
        painter->setLayoutDirection(Qt::LeftToRight);
    if (element == CE_TabBarTabShape) {
        paintTab(painter, option);
    } else if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option);
               combo && element == CE_ComboBoxLabel) {
        QStyleOptionComboBox elided = *combo;
        const int room =
            subControlRect(CC_ComboBox, combo, SC_ComboBoxEditField, widget).width() - 2;
        elided.currentText =
            combo->fontMetrics.elidedText(combo->currentText, Qt::ElideRight, room);
        QProxyStyle::drawControl(element, &elided, painter, widget);
    } else if (element == CE_Splitter) {
        const QPoint center = option->rect.center();
        const QSize grip = option->state.testFlag(State_Horizontal) ? QSize(2, 36) : QSize(36, 2);
        painter->fillRect(QRect(center - QPoint(grip.width(), grip.height()) / 2, grip),
                          edgeColor(currentTheme()));
    } else if (element == CE_PushButtonLabel && button && has(widget, primaryProperty)
               && widget->isEnabled()) {
        QStyleOptionButton onAccent = *button;
        onAccent.palette.setBrush(QPalette::ButtonText, option->palette.highlightedText());
        QProxyStyle::drawControl(element, &onAccent, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void WidgetStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                     QPainter* painter, const QWidget* widget) const
{
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control == CC_ScrollBar && slider != nullptr) {
        paintScrollBar(painter, *this, slider, widget);
    } else if (control == CC_ComboBox) {
        paintField(painter, option, widget);
        paintChevron(painter,
                     QRectF(subControlRect(control, option, SC_ComboBoxArrow, widget)).center()
                         - QPointF(2, 0),
                     option->palette.buttonText().color());
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize WidgetStyle::sizeFromContents(ContentsType type, const QStyleOption* option,
                                    const QSize& size, const QWidget* widget) const
{
    const QSize plain = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_ItemViewItem && isListOfComboBox(widget))
        return plain + QSize(8, 7);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (item && item->menuItemType == QStyleOptionMenuItem::Separator && !item->text.isEmpty())
        return plain + QSize(0, 12); // A section's heading.
    if (type == CT_PushButton && has(widget, snugProperty))
        return {size.width() + 14, std::max(plain.height(), controlHeight)};
    if (type == CT_PushButton || type == CT_LineEdit || type == CT_ComboBox || type == CT_TabBarTab)
        return {plain.width() + 8, std::max(plain.height(), controlHeight)};
    return plain;
}

QRect WidgetStyle::subElementRect(SubElement element, const QStyleOption* option,
                                  const QWidget* widget) const
{
    const QRect plain = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return element == SE_LineEditContents && frame && frame->lineWidth > 0
               ? plain.adjusted(4, 0, -4, 0)
               : plain;
}

QRect WidgetStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                                  SubControl part, const QWidget* widget) const
{
    const QRect plain = QProxyStyle::subControlRect(control, option, part, widget);
    return control == CC_ComboBox && part == SC_ComboBoxEditField ? plain.adjusted(3, 1, 0, -1)
                                                                  : plain;
}

int WidgetStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* data) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText
        || hint == SH_ComboBox_Popup)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, data);
}

void makePrimary(QPushButton* button)
{
    button->setProperty(primaryProperty, true);
    QFont font = button->font();
    font.setBold(true);
    button->setFont(font);
}

void makeSnug(QPushButton* button)
{
    button->setProperty(snugProperty, true);
}

void markRefused(QWidget* field, bool refused)
{
    field->setProperty(refusedProperty, refused);
    field->update();
}

} // namespace faro::ui
