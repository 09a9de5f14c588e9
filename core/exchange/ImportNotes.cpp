#include "core/exchange/ImportNotes.h"

#include "core/project/Bank.h"
#include "core/project/Campaign.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

std::ptrdiff_t cellsWithoutTile(const Banks& banks, const Level& level) {
    return std::ranges::count_if(level.cells, [&](Cell cell) { return !banks.tileRecord(cell); });
}

std::ptrdiff_t actorsWithoutType(const Banks& banks, const Level& level) {
    return std::ranges::count_if(level.actors(), [&](const Actor& actor) { return !banks.type(typeOf(actor)); });
}

int recordCount(const Item& item) {
    return item.library() ? countOf(item.library()->types) : item.tileTable() ? countOf(item.tileTable()->tiles) : 0;
}

std::ptrdiff_t typesWithoutPicture(const Project& project, ItemId id) {
    const SpriteLibrary* library = project.item(id)->library();
    const auto lacksPicture = [&](const EnemyType& type) { return !project.locate(type.iname.text()); };
    return library ? std::ranges::count_if(library->types, lacksPicture) : 0;
}

} // namespace

Notes mapNotes(const Project& project, const Level& level) {
    constexpr int browserSecret3 = 6;
    const Banks banks(project);
    Notes notes;
    noteCount(notes, "cells with a tile that this game does not have", cellsWithoutTile(banks, level));
    noteCount(notes, "actors of an enemy type that this game does not have", actorsWithoutType(banks, level));
    noteCount(notes, "actors with gate 6, which never opens (the third secret gate is 2)",
              std::ranges::count(level.actors(), browserSecret3, &Actor::gate));
    return notes;
}

Notes recordNotes(const Project& before, const Project& after, ItemId id) {
    const Banks old(before);
    const Banks now(after);
    Notes notes;
    if (const int from = recordCount(*before.item(id)), to = recordCount(*after.item(id)); from != to) {
        notes.push_back(fmt::format("the number of records changed from {} to {}", from, to));
    }
    noteCount(notes, "enemy types that now name a picture which this game does not have",
              typesWithoutPicture(after, id) - typesWithoutPicture(before, id));
    for (const MapEntry& map : listMaps(after)) {
        if (const Level* level = after.item(map.id)->level()) {
            noteCount(notes, fmt::format("cells of {} whose tile record is gone", map.name),
                      cellsWithoutTile(now, *level) - cellsWithoutTile(old, *level));
            noteCount(notes, fmt::format("actors of {} whose enemy type is gone", map.name),
                      actorsWithoutType(now, *level) - actorsWithoutType(old, *level));
        }
    }
    return notes;
}

Notes colourNotes(const ColourReport& colours) {
    Notes notes;
    noteCount(notes, "pixels that took the nearest colour of the game's palette", colours.matched);
    noteCount(notes, "pixels that will not move unless they take the animated colours", colours.stilled);
    noteCount(notes, "pixels that moved, and were painted over with still colours", colours.paintedOver);
    return notes;
}

} // namespace raptor
