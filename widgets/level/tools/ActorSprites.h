#pragma once

#include "widgets/level/tools/MapContext.h"

namespace raptor {

/// An actor as the canvas shows it.
struct ActorSprite {
    Actor actor;
    /// Null if its type or picture is missing.
    QImage image;
    /// In map pixels, centred on its cell as the game places it.
    QRect box;
};

ActorSprite spriteOf(const Artwork& artwork, const Actor& actor);

/// The current level's actors that the view's filters let through and that may reach into `area`, back to front.
std::vector<ActorSprite> spritesNear(const MapContext& context, const QRectF& area);

/// Front to back: first those that stand on the cell, then those whose picture reaches over the point.
std::vector<Actor> actorsAt(const MapContext& context, QPointF point);

} // namespace raptor
