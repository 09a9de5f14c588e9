#pragma once

#include "core/base/Screen.h"
#include "widgets/level/tools/MapContext.h"

#include <QPolygonF>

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

QPolygonF polygonOf(std::span<const Pixel> path);
/// Where the actors would go in a level of their own, in map pixels and on the screen.
std::vector<QPolygonF> pathsOverGround(const Project& project, std::span<const SpawnGroup> groups);
std::vector<QPolygonF> pathsOnScreen(const Project& project, const Clip& clip);
/// Makes the actor's type and gate what the Place Actor tool places. False if the type is missing.
bool takeUpActor(const Document& document, Selection& selection, const Actor& actor);

} // namespace raptor
