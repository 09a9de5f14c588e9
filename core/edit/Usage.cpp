#include "core/edit/Usage.h"

#include "core/edit/ActorEdits.h"
#include "core/edit/Shapes.h"
#include "core/edit/TilePattern.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"

#include <algorithm>

namespace raptor {
namespace {

/// The named map, or all, as far as they decode.
std::vector<MapEntry> readableMaps(const Project& project, std::string_view only = {}) {
    std::vector<MapEntry> maps = listMaps(project);
    std::erase_if(maps, [&](const MapEntry& map) {
        return !project.item(map.id)->level() || (!only.empty() && map.slot != parseMapName(only));
    });
    return maps;
}

const Level& levelOf(const Project& project, const MapEntry& map) {
    return *project.item(map.id)->level();
}

/// `countIn` fills in one level's counts.
template <typename CountIn>
std::vector<UseCount> sumOverMaps(const Project& project, std::string_view only, int size, CountIn countIn) {
    std::vector<UseCount> totals(size);
    for (const MapEntry& map : readableMaps(project, only)) {
        std::vector<UseCount> counts(size);
        countIn(levelOf(project, map), counts);
        for (int index = 0; index < size; ++index) {
            totals[index].placed += counts[index].placed;
            totals[index].asDestroyed += counts[index].asDestroyed;
            totals[index].levels += counts[index] == UseCount{} ? 0 : 1;
        }
    }
    return totals;
}

template <typename Replace>
int replaceInMaps(Project& project, std::string_view only, Replace replace) {
    if (!only.empty()) {
        requireLevel(project, only);
    }
    int changed = 0;
    for (const MapEntry& map : readableMaps(project, only)) {
        editLevel(project, map.name, [&](Level& level) { changed += replace(level); });
    }
    return changed;
}

} // namespace

std::vector<TileUse> findTileUses(const Project& project, Cell tile) {
    const std::vector<int> sources = tilesDestroyedInto(project, tile);
    std::vector<TileUse> uses;
    for (const MapEntry& map : readableMaps(project)) {
        const Level& level = levelOf(project, map);
        TileUse use{map, cellsWithTile(level, tile), {}};
        for (const int source : sources) {
            use.asDestroyed |= cellsWithTile(level, Cell::of(source, tile.bank));
        }
        if (!use.cells.isEmpty() || !use.asDestroyed.isEmpty()) {
            uses.push_back(std::move(use));
        }
    }
    return uses;
}

std::vector<TypeUse> findTypeUses(const Project& project, TypeRef type) {
    std::vector<TypeUse> uses;
    for (const MapEntry& map : readableMaps(project)) {
        if (ActorIds actors = actorsOfType(levelOf(project, map), type); !actors.empty()) {
            uses.push_back({map, std::move(actors)});
        }
    }
    return uses;
}

ActorIds actorsOfType(const Level& level, TypeRef type) {
    ActorIds ids;
    for (const Actor& actor : level.actors()) {
        if (typeOf(actor) == type) {
            ids.insert(actor.id);
        }
    }
    return ids;
}

std::vector<int> tilesDestroyedInto(const Project& project, Cell tile) {
    std::vector<int> sources;
    const TileTable* table = Bank(project, tile.bank).tileTable();
    for (int index = 0; table && index < countOf(table->tiles); ++index) {
        if (table->isDestructible(index) && table->tiles[index].linkflat == tile.tile) {
            sources.push_back(index);
        }
    }
    return sources;
}

std::vector<UseCount> countTileUses(const Project& project, int bank, std::string_view map) {
    const TileTable* table = Bank(project, bank).tileTable();
    return sumOverMaps(
        project, map, table ? countOf(table->tiles) : 0, [&](const Level& level, std::vector<UseCount>& counts) {
            for (const Cell cell : level.cells) {
                if (cell.bank != bank || !hasIndex(counts, cell.tile)) {
                    continue;
                }
                ++counts[cell.tile].placed;
                if (const int wreck = table->tiles[cell.tile].linkflat; wreck != cell.tile && hasIndex(counts, wreck)) {
                    ++counts[wreck].asDestroyed;
                }
            }
        });
}

std::vector<UseCount> countTypeUses(const Project& project, int bank, std::string_view map) {
    return sumOverMaps(project, map, Bank(project, bank).typeCount(),
                       [&](const Level& level, std::vector<UseCount>& counts) {
                           for (const Actor& actor : level.actors()) {
                               if (actor.bank == bank && hasIndex(counts, actor.type)) {
                                   ++counts[actor.type].placed;
                               }
                           }
                       });
}

int replaceTile(Level& level, Cell from, Cell to) {
    const CellSet cells = from == to ? CellSet() : cellsWithTile(level, from);
    fillCells(level, cells, to);
    return cells.count();
}

int replaceType(Level& level, TypeRef from, TypeRef to) {
    const ActorIds ids = from == to ? ActorIds() : actorsOfType(level, from);
    setActorProperty(level, ids, ActorProperty::Type, to.type);
    setActorProperty(level, ids, ActorProperty::Bank, to.bank);
    return countOf(ids);
}

int replaceTile(Project& project, Cell from, Cell to, std::string_view map) {
    requireTile(project, to);
    return replaceInMaps(project, map, [&](Level& level) { return replaceTile(level, from, to); });
}

int replaceType(Project& project, TypeRef from, TypeRef to, std::string_view map) {
    requireType(project, to);
    return replaceInMaps(project, map, [&](Level& level) { return replaceType(level, from, to); });
}

} // namespace raptor
