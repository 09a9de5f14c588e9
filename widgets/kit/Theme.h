#pragma once

#include <QColor>
#include <QPalette>

namespace raptor {

enum class Theme : std::uint8_t { Dark, Light };

struct ThemeColours {
    QColor chrome, panel, base, canvas, raised, hover, line, border;
    QColor text, muted, faint;
    QColor accent, button, selection;
    QColor error, warning, good;
};

/// The palette's roles for text that is not to be in the usual colour.
inline constexpr QPalette::ColorRole mutedRole = QPalette::PlaceholderText;
inline constexpr QPalette::ColorRole warningRole = QPalette::BrightText;

void applyTheme(Theme theme);

/// The colours of the theme that the application's palette belongs to.
const ThemeColours& themeColours();

QColor withAlpha(QColor colour, int alpha);
/// What that looks like over the base colour. Qt draws an opaque colour itself, where a translucent one makes it
/// wait for other threads.
QColor overBase(const QColor& colour, int alpha);

} // namespace raptor
