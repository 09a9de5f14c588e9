#include "core/edit/Clip.h"

#include "core/edit/ActorEdits.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"

#include <algorithm>

namespace raptor {

int Clip::actorCount() const {
    int count = 0;
    for (const SpawnGroup& group : groups) {
        count += countOf(group.actors);
    }
    return count;
}

CellRect Clip::bounds() const {
    CellRect box{0, 0, pattern.width, pattern.height};
    for (const SpawnGroup& group : groups) {
        for (const Actor& actor : group.actors) {
            box = box.including({}).including(placeOf(actor));
        }
    }
    return box;
}

CellPos clipOrigin(const Level& level, const CellSet& area, const ActorIds& actors) {
    const CellRect box = actorBounds(level, actors);
    return (box.isEmpty() ? area.bounds() : area.bounds().including(box.topLeft())).topLeft();
}

Clip copyClip(const Level& level, const CellSet& area, const ActorIds& actors) {
    const CellPos origin = clipOrigin(level, area, actors);
    Clip clip{.groups = selectedGroups(level, actors)};
    if (!area.isEmpty()) {
        const CellRect box = area.bounds().including(origin);
        clip.pattern = TilePattern::blank(box.width, box.height);
        for (const CellPos pos : area.cells()) {
            clip.pattern.at(pos.column - origin.column, pos.row - origin.row) = level.at(pos);
        }
    }
    for (SpawnGroup& group : clip.groups) {
        group.id = {};
        for (Actor& actor : group.actors) {
            actor.id = {};
            actor.column -= origin.column;
            actor.row -= origin.row;
        }
        writeLinks(group);
    }
    return clip;
}

CellPos centredOrigin(const Clip& clip, CellPos cell) {
    const CellRect bounds =
        clip.groups.empty() ? CellRect{0, 0, clip.pattern.width, clip.pattern.height} : clip.bounds();
    return {cell.column - bounds.column - bounds.width / 2, cell.row - bounds.row - bounds.height / 2};
}

ActorIds pasteClip(Level& level, const Clip& clip, CellPos origin) {
    ActorIds pasted = addGroups(level, clip.groups, origin - CellPos{});
    paintPattern(level, clip.pattern, origin);
    return pasted;
}

CellOffset moveArea(Level& level, const CellSet& area, const ActorIds& actors, CellOffset offset, Cell background) {
    const CellRect box = area.bounds();
    if (!box.isEmpty()) {
        offset.columns = std::clamp(offset.columns, -box.column, mapColumns - box.column - box.width);
        offset.rows = std::clamp(offset.rows, -box.row, mapRows - box.row - box.height);
    }
    offset = moveActors(level, actors, offset);
    const TilePattern lifted = copyPattern(level, area);
    fillCells(level, area, background);
    paintPattern(level, lifted, box.topLeft() + offset);
    return offset;
}

void eraseArea(Level& level, const CellSet& area, const ActorIds& actors, Cell background) {
    fillCells(level, area, background);
    deleteActors(level, actors);
}

int dropForeignActors(Clip& clip, const Project& project) {
    const Banks banks(project);
    const int before = clip.actorCount();
    for (SpawnGroup& group : clip.groups) {
        std::erase_if(group.actors, [&](const Actor& actor) { return !banks.type(typeOf(actor)); });
    }
    std::erase_if(clip.groups, [](const SpawnGroup& group) { return group.actors.empty(); });
    return before - clip.actorCount();
}

void validateClip(const Clip& clip, const Project& project) {
    const std::vector<Cell> tiles = clip.pattern.tiles();
    for (const Cell tile : std::set(tiles.begin(), tiles.end())) {
        requireTile(project, tile);
    }
    for (const SpawnGroup& group : clip.groups) {
        for (const Actor& actor : group.actors) {
            requireType(project, typeOf(actor));
        }
    }
}

} // namespace raptor
