#include "core/edit/LevelEdits.h"

#include "core/base/Error.h"
#include "core/edit/ActorEdits.h"
#include "core/edit/TypeEdits.h"
#include "core/project/Campaign.h"
#include "core/project/Edits.h"
#include "core/project/Labels.h"

namespace raptor {
namespace {

/// Anything placed here is still on the screen when the scroll stops, so it can be destroyed.
constexpr int closingRow = 2;

int archiveForNewMap(const Project& project, MapSlot slot) {
    std::optional<int> neighbour;
    for (const MapEntry& map : listMaps(project)) {
        if (map.slot.sector == slot.sector && (!neighbour || map.slot.wave < slot.wave)) {
            neighbour = map.id.archive;
        }
    }
    int last = archiveCount - 1;
    while (last > 0 && !project.archive(last)) {
        --last;
    }
    return neighbour.value_or(last);
}

void storeLevel(Project& project, MapSlot slot, Level level) {
    const std::string name = mapName(slot);
    if (const std::optional<ItemId> id = project.locate(name)) {
        project.replace(*id, Item::from(project.item(*id)->label(), std::move(level)));
        return;
    }
    if (slot.sector < 1 || slot.sector > deltaSector || slot.wave < 1 || slot.wave > wavesInSector) {
        throw Error(levelTitle(slot), "the game has no such level");
    }
    project.append(archiveForNewMap(project, slot), std::array{Item::from({ItemName(name)}, std::move(level))});
}

} // namespace

void copyLevel(Project& project, MapSlot from, MapSlot to) {
    storeLevel(project, to, requireLevel(project, mapName(from)));
    if (from != to) {
        project.setLabel(to, derivedLabel(project.label(from), "copy"));
    }
}

void swapLevels(Project& project, MapSlot first, MapSlot second) {
    Level kept = requireLevel(project, mapName(second));
    Label keptLabel = project.label(second);
    storeLevel(project, second, requireLevel(project, mapName(first)));
    project.setLabel(second, project.label(first));
    storeLevel(project, first, std::move(kept));
    project.setLabel(first, std::move(keptLabel));
}

Level blankLevel(const Project& project, Cell tile) {
    requireTile(project, tile);
    const std::optional<TypeRef> type = findOrdinaryType(project, tile.bank);
    if (!type) {
        throw Error("a level needs an enemy to end it, and this game has no enemy type that can be played");
    }
    Level level;
    level.cells.fill(tile);
    addActor(level,
             {.type = type->type, .column = mapColumns / 2, .row = closingRow, .bank = type->bank, .gate = gate::easy});
    return level;
}

bool isPlaceholder(const Project& project, const SpawnGroup& group) {
    const Actor& actor = group.head();
    return group.actors.size() == 1 && placeOf(actor) == CellPos{mapColumns / 2, closingRow} &&
           actor.gate == gate::easy && findOrdinaryType(project, actor.bank) == TypeRef{actor.bank, actor.type};
}

void newLevel(Project& project, MapSlot slot, Cell tile) {
    Level level = blankLevel(project, tile);
    if (const Level* old = project.level(mapName(slot))) {
        // Its enemy must not pass for one of the old level's when this is undone.
        level.lastId = old->lastId;
        level.setActors(level.actors());
    }
    storeLevel(project, slot, std::move(level));
    project.setLabel(slot, {});
}

} // namespace raptor
