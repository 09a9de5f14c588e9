#include "widgets/kit/Theme.h"

#include "widgets/kit/FlatStyle.h"

#include <QApplication>
#include <QPalette>
#include <QStyle>
#include <QToolTip>

namespace raptor {
namespace {

constexpr QColor rgb(int hex) {
    return {hex >> 16, hex >> 8 & 255, hex & 255};
}

constexpr ThemeColours dark{
    .chrome = rgb(0x1A1D23),
    .panel = rgb(0x23272F),
    .base = rgb(0x1C1F26),
    .canvas = rgb(0x121419),
    .raised = rgb(0x2F343E),
    .hover = rgb(0x363C48),
    .line = rgb(0x333945),
    .border = rgb(0x474F5E),
    .text = rgb(0xE2E6EE),
    .muted = rgb(0x9AA4B5),
    .faint = rgb(0x646D7D),
    .accent = rgb(0x4DA3FF),
    .button = rgb(0x2472D4),
    .selection = rgb(0x29496F),
    .error = rgb(0xFF6B6B),
    .warning = rgb(0xF5B84A),
    .good = rgb(0x5FD08A),
};

constexpr ThemeColours light{
    .chrome = rgb(0xE8EBF0),
    .panel = rgb(0xF4F6F9),
    .base = rgb(0xFFFFFF),
    .canvas = rgb(0xD9DDE4),
    .raised = rgb(0xFDFDFE),
    .hover = rgb(0xDDE3EC),
    .line = rgb(0xD3D8E0),
    .border = rgb(0xB4BCC8),
    .text = rgb(0x1D232D),
    .muted = rgb(0x586374),
    .faint = rgb(0x9AA2AF),
    .accent = rgb(0x1769D2),
    .button = rgb(0x1769D2),
    .selection = rgb(0xC5DCFA),
    .error = rgb(0xCE2C31),
    .warning = rgb(0x9E6400),
    .good = rgb(0x1B8748),
};

QPalette paletteOf(const ThemeColours& colours) {
    QPalette palette(colours.raised, colours.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faint);
    }
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.panel);
    palette.setColor(QPalette::ToolTipBase, colours.panel);
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(mutedRole, colours.muted);
    palette.setColor(QPalette::Disabled, mutedRole, colours.faint);
    palette.setColor(warningRole, colours.warning);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    const ThemeColours& colours = theme == Theme::Dark ? dark : light;
    if (!dynamic_cast<FlatStyle*>(QApplication::style())) {
        QApplication::setStyle(new FlatStyle);
    }
    QApplication::setPalette(paletteOf(colours));
    QToolTip::setPalette(paletteOf(colours));
}

const ThemeColours& themeColours() {
    return QGuiApplication::palette().color(QPalette::Window).lightness() < 128 ? dark : light;
}

QColor overBase(const QColor& colour, int alpha) {
    const QColor& base = themeColours().base;
    const auto mix = [alpha](int under, int over) { return under + (over - under) * alpha / 255; };
    return {mix(base.red(), colour.red()), mix(base.green(), colour.green()), mix(base.blue(), colour.blue())};
}

QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

} // namespace raptor
