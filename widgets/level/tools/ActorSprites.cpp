#include "widgets/level/tools/ActorSprites.h"

#include "core/base/Screen.h"
#include "core/edit/ActorEdits.h"
#include "core/encounters/TypeProfile.h"
#include "widgets/level/tools/Tool.h"

namespace raptor {
namespace {

std::vector<QPolygonF> flyAlone(const Project& project, std::span<const SpawnGroup> groups, CellOffset offset,
                                bool isOverGround) {
    Level level;
    addGroups(level, groups, offset);
    const Mission mission(project, level, {});
    std::vector<QPolygonF> paths;
    for (const LoadedGroup& group : mission.groups()) {
        // More could not be alive together.
        for (int actor = group.firstActor; actor < std::min(group.firstActor + group.actorCount, Formation::maxCount);
             ++actor) {
            const TypePath path = pathOfActor(mission, actor, group.headRow);
            const QPointF cell =
                QPointF(mission.actors()[actor].actor.column + 0.5, mission.actors()[actor].actor.row + 0.5) * tileSize;
            paths.push_back(isOverGround ? polygonOf(path.overGround).translated(cell) : polygonOf(path.onScreen));
        }
    }
    return paths;
}

} // namespace

ActorSprite spriteOf(const Artwork& artwork, const Actor& actor) {
    const QImage image = artwork.enemy(typeOf(actor));
    const QSize size = image.isNull() ? QSize(tileSize - 8, tileSize - 8) : image.size();
    const PixelBox box = centredOnCell(placeOf(actor), size.width(), size.height());
    return {actor, image, {box.x, box.y, box.width, box.height}};
}

std::vector<ActorSprite> spritesNear(const MapContext& context, const QRectF& area) {
    const Level* level = context.selection.level();
    if (!level || !context.actions.isOn(Command::OverlayActors)) {
        return {};
    }
    std::vector<ActorSprite> sprites;
    for (const SpawnGroup& group : level->groups) {
        for (const Actor& actor : group.actors) {
            // No picture that the game can show is taller than its screen.
            const double y = (actor.row + 0.5) * tileSize;
            if (y > area.top() - screenHeight && y < area.bottom() + screenHeight && context.selection.shows(actor)) {
                sprites.push_back(spriteOf(context.artwork, actor));
            }
        }
    }
    std::ranges::stable_partition(sprites, [&](const ActorSprite& sprite) {
        const EnemyType* type = context.document.banks().type(typeOf(sprite.actor));
        return type && type->isGround();
    });
    return sprites;
}

std::vector<Actor> actorsAt(const MapContext& context, QPointF point) {
    const CellPos cell = Pointer{point, {}}.cell();
    const QPoint pixel(qFloor(point.x()), qFloor(point.y()));
    std::vector<Actor> found;
    for (const ActorSprite& sprite : spritesNear(context, {point, point})) {
        const bool covers = !sprite.image.isNull() && sprite.box.contains(pixel) &&
                            qAlpha(sprite.image.pixel(pixel - sprite.box.topLeft())) != 0;
        if (covers || placeOf(sprite.actor) == cell) {
            found.push_back(sprite.actor);
        }
    }
    std::ranges::reverse(found);
    std::ranges::stable_partition(found, [cell](const Actor& actor) { return placeOf(actor) == cell; });
    return found;
}

QPolygonF polygonOf(std::span<const Pixel> path) {
    QPolygonF polygon;
    for (const Pixel point : path) {
        polygon.append(QPointF(point.x, point.y));
    }
    return polygon;
}

std::vector<QPolygonF> pathsOverGround(const Project& project, std::span<const SpawnGroup> groups) {
    return flyAlone(project, groups, {}, true);
}

std::vector<QPolygonF> pathsOnScreen(const Project& project, const Clip& clip) {
    return flyAlone(project, clip.groups, centredOrigin(clip, {mapColumns / 2, mapRows / 2}) - CellPos(), false);
}

bool takeUpActor(const Document& document, Selection& selection, const Actor& actor) {
    if (!document.banks().type(typeOf(actor))) {
        return false;
    }
    selection.setType(typeOf(actor));
    // Grading is a way of working, which picking up an ordinary enemy should not end.
    if (isGateOpen(actor.gate, Difficulty::Elite, true) &&
        (actor.gate != gate::easy || selection.gate() != gradedGates)) {
        selection.setGate(actor.gate);
    }
    selection.setTool(ToolId::PlaceActor);
    return true;
}

} // namespace raptor
