#pragma once

#include <QProxyStyle>

class QPushButton;

namespace faro::ui {

/// Qt's Fusion style, made flatter and more spacious. A style sheet could do the same, but would
/// slow down start-up.
class WidgetStyle : public QProxyStyle {
public:
    WidgetStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption* option,
                         const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;
};

/// Fills the button with the accent colour. A window should have only one primary button.
void makePrimary(QPushButton* button);

/// Makes the button only as wide as its words need, for a row that must fit a small window.
void makeSnug(QPushButton* button);

/// Adds or removes the border which shows that a field's text was refused.
void markRefused(QWidget* field, bool refused);

} // namespace faro::ui
