#include "common/application_setup.h"

#include "common/choice_box.h"
#include "common/style.h"
#include "translations.h"

#include <QApplication>
#include <QIcon>
#include <QScreen>
#include <QStyleHints>
#include <QTimer>
#include <QToolTip>
#include <QWidget>

namespace faro::ui {
namespace {

/// A frame's size is not known until its window has been shown.
constexpr QSize roomForFrame(8, 32);

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness()
           < palette.color(QPalette::WindowText).lightness();
}

/// Where Qt cannot say, as before 6.5, the desktop's palette shows it.
bool isDesktopDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    return isDark(QApplication::palette());
}

QPalette paletteOf(const Theme& theme)
{
    const QColor button = theme.dark ? QColor(0x363A44) : theme.panel;
    QPalette palette(button, theme.window);
    palette.setColor(QPalette::Base, theme.panel);
    palette.setColor(QPalette::AlternateBase,
                     QColor(mix(theme.panel.rgb(), theme.window.rgb(), 0.55)));
    palette.setColor(QPalette::Mid, theme.rule);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, QColor(inkOn(theme.accent.rgb())));
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::PlaceholderText, theme.mutedInk);
    palette.setColor(QPalette::ToolTipBase, button);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role,
                         QColor(mix(theme.ink.rgb(), theme.window.rgb(), 0.6)));
    }
    return palette;
}

} // namespace

void prepareApplication(ColorScheme scheme, bool keepStyle)
{
    QApplication::setApplicationName("Faro");
    QApplication::setDesktopFileName("faro");
    // Reading any image loads every image plugin, which the first paint need not wait for.
    QTimer::singleShot(200, [] { QApplication::setWindowIcon(QIcon(":/icons/faro.png")); });
    if (!keepStyle)
        QApplication::setStyle(new WidgetStyle);
    applyColorScheme(scheme);
    installTranslations();
    installChoiceBoxAccessibility();
}

void applyColorScheme(ColorScheme scheme)
{
    bool dark = scheme == ColorScheme::dark;
    if (scheme == ColorScheme::system) {
        QApplication::setPalette({}); // An empty palette brings back the desktop's.
        dark = isDesktopDark();
    }
    const QPalette palette = paletteOf(makeTheme(dark));
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    // A menu must stand out from the panels that it opens over.
    QPalette raised = palette;
    raised.setBrush(QPalette::Base, palette.button());
    QApplication::setPalette(raised, "QMenu");
}

Theme currentTheme(Ramp ramp)
{
    return makeTheme(isDark(QApplication::palette()), ramp);
}

void resizeOnScreen(QWidget& window, QSize wanted)
{
    window.resize(wanted.boundedTo(window.screen()->availableSize() - roomForFrame));
}

} // namespace faro::ui
