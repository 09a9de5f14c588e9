#pragma once

#include "widgets/kit/Theme.h"

#include <QIcon>

namespace raptor {

/// An icon of `resources/icons`, drawn in one of the current theme's colours.
QIcon themedIcon(const QString& name, QColor ThemeColours::* colour = &ThemeColours::text);

/// A picture of the game, centred in whatever size is asked for and never blurred by enlarging.
QIcon pictureIcon(const QImage& image);

QIcon dotIcon(const QColor& colour);

QIcon applicationIcon();

} // namespace raptor
