#include "core/render/MapPicture.h"

#include "core/project/Bank.h"
#include "core/render/Canvas.h"

#include <map>

namespace raptor {
namespace {

struct Graphic {
    PictureHeader header;
    std::vector<SpriteRun> runs;
};

Graphic graphicOf(const Item* picture) {
    std::vector<SpriteRun> runs = spriteRunsOf(picture);
    return runs.empty() ? Graphic{} : Graphic{*peekPictureHeader(picture->bytes()), std::move(runs)};
}

void drawActors(Canvas& canvas, const Project& project, const Banks& banks, const Level& level) {
    std::map<TypeRef, Graphic> graphics;
    const std::vector<Actor> actors = level.actors();
    for (const bool onGround : {true, false}) {
        for (const Actor& actor : actors) {
            const EnemyType* type = banks.type(typeOf(actor));
            if (!type || type->isGround() != onGround) {
                continue;
            }
            const auto [entry, isNew] = graphics.try_emplace(typeOf(actor));
            Graphic& graphic = entry->second;
            if (isNew) {
                graphic = graphicOf(project.item(type->iname.text()));
            }
            const PixelBox box = centredOnCell({actor.column, actor.row}, graphic.header.width, graphic.header.height);
            canvas.drawSprite(graphic.runs, {box.x, box.y});
        }
    }
}

} // namespace

Picture renderMap(const Project& project, const Level& level, MapActors actors) {
    const Banks banks(project);
    Canvas canvas(mapPixelWidth, mapPixelHeight);
    for (int row = 0; row < mapRows; ++row) {
        for (int column = 0; column < mapColumns; ++column) {
            canvas.drawTile(banks.tilePicture(level.at({column, row})), {column * tileSize, row * tileSize});
        }
    }
    if (actors == MapActors::Shown) {
        drawActors(canvas, project, banks, level);
    }
    return canvas.take();
}

} // namespace raptor
