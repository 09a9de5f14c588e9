#include "core/mod/DeltaSector.h"

#include "core/base/Error.h"
#include "core/edit/SpawnOrder.h"
#include "core/format/Menu.h"
#include "core/project/Campaign.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace raptor {
namespace {

constexpr int waveCount = 9;
constexpr int homeArchive = 4;
constexpr std::string_view menuName = "SHIPCOMP_SWD";
constexpr std::string_view endingName = "END4_TXT";
constexpr std::string_view endingText = "TEXT_POS 20 30\r\n"
                                        "Delta Sector has gone quiet.\r\n"
                                        "TEXT_DOWN 8\r\n"
                                        "They gathered what was left of three fleets\r\n"
                                        "and dug in where no chart would show them.\r\n"
                                        "You found them all the same.\r\n"
                                        "TEXT_DOWN 8\r\n"
                                        "The hangar lights are on, pilot. Come home.\r\n\x1A";

/// The sectors that a wave is spliced from. Every number in the splice is the community installer's, since mods hash
/// the maps that it makes.
struct Recipe {
    int bottom;
    int middle;
    int top;
};

constexpr std::array<Recipe, waveCount> recipes{
    {{3, 2, 1}, {1, 3, 2}, {2, 1, 3}, {3, 1, 2}, {1, 3, 2}, {2, 1, 3}, {3, 2, 1}, {1, 2, 3}, {2, 1, 3}}};

/// Whether a row is nearly all the map's commonest cell, so that a seam there hardly shows.
class PlainRows {
public:
    explicit PlainRows(const Level& level) : level_(level) {
        std::map<Cell, int> counts;
        for (const Cell cell : level.cells) {
            ++counts[cell];
        }
        commonest_ = *std::ranges::max_element(level.cells, {}, [&](Cell cell) { return counts[cell]; });
    }

    bool operator()(int row) const {
        return row >= 0 && row < mapRows && std::count(&level_.at({0, row}), &level_.at({8, row}) + 1, commonest_) >= 7;
    }

private:
    const Level& level_;
    Cell commonest_;
};

template <typename Test>
std::optional<int> nearestRow(int target, int first, int last, const Test& test) {
    for (int distance = 0; distance <= last - first; ++distance) {
        for (const int row : {target - distance, target + distance}) {
            if (row >= first && row <= last && test(row)) {
                return row;
            }
        }
    }
    return std::nullopt;
}

Level splice(const Level& bottom, const Level& middle, const Level& top) {
    const PlainRows plainBottom(bottom);
    const PlainRows plainMiddle(middle);
    const int upperSeam = nearestRow(50, 35, 70, PlainRows(top)).value_or(50);
    const int offset = nearestRow(28, 15, 55, plainMiddle).value_or(28) - upperSeam;
    const int lowerSeam = nearestRow(100, 85, 115, [&](int row) {
                              return plainBottom(row) && plainMiddle(row + offset - 1);
                          }).value_or(nearestRow(100, 85, 115, plainBottom).value_or(100));

    Level level;
    for (int row = 0; row < mapRows; ++row) {
        const Level& source = row < upperSeam ? top : row < lowerSeam ? middle : bottom;
        const int sourceRow = row >= upperSeam && row < lowerSeam ? std::min(row + offset, mapRows - 1) : row;
        std::copy_n(&source.at({0, sourceRow}), mapColumns, &level.at({0, row}));
    }

    std::vector<Actor> actors;
    const auto take = [&](const Level& source, ValueRange headRows, int shift, bool isMirrored) {
        for (const SpawnGroup& group : source.groups) {
            if (!headRows.contains(group.headRow())) {
                continue;
            }
            for (Actor actor : group.actors) {
                actor.row = static_cast<int>(std::min<std::int64_t>(std::int64_t{actor.row} + shift, lastHeadRow));
                actor.column = isMirrored ? static_cast<int>(mapColumns - 1LL - actor.column) : actor.column;
                actors.push_back(actor);
            }
        }
    };
    take(bottom, {.min = lowerSeam}, 0, false);
    take(middle, {upperSeam + offset, lowerSeam + offset - 1}, -offset, true);
    take(top, {.max = upperSeam - 1}, 0, false);
    level.setActors(actors);
    restoreSpawnOrder(level);
    return level;
}

/// The sector menu with a fourth button. A menu that is not the stock one stays as it is. Mods hash the result, so it
/// keeps two slips of the installer's: the header has the old size, and the button the capacity of the one it copies.
Bytes withDeltaButton(ByteView data) {
    constexpr int stockCount = 12;
    constexpr std::string_view caption = "DELTA SECTOR";
    Menu menu = decodeMenu(data);
    if (countOf(menu.fields) != stockCount) {
        return {data.begin(), data.end()};
    }
    const std::int64_t statedSize = std::ssize(data) + menu.sizeExcess;
    MenuField button = menu.fields[10];
    button.label = ItemName("GAME4");
    const int added = menu.append(button);
    menu.setText(added, caption);
    menu.fields[added].capacity = button.capacity;
    for (const auto& [number, y] : {std::pair(4, 39), {5, 61}, {10, 83}, {added, 105}, {11, 127}}) {
        menu.fields[number].y = y;
    }
    menu.sizeExcess = statedSize - std::ssize(encodeMenu(menu));
    return encodeMenu(menu);
}

const Level& sourceLevel(const Project& originals, MapSlot slot) {
    const Level* level = originals.level(mapName(slot));
    if (!level) {
        throw Error(fmt::format("Delta Sector is made from the full game's 27 levels, and {} is {}", mapName(slot),
                                originals.item(mapName(slot)) ? "damaged" : "missing"));
    }
    return *level;
}

} // namespace

bool hasDeltaSector(const Project& project) {
    for (int wave = 1; wave <= waveCount; ++wave) {
        if (!project.item(mapName({deltaSector, wave}))) {
            return false;
        }
    }
    return true;
}

std::optional<std::string> whyNoDeltaSector(const Project& project, const Project& originals) {
    try {
        Project trial = project;
        addDeltaSector(trial, originals);
        return std::nullopt;
    } catch (const Error& error) {
        return error.what();
    }
}

void addDeltaSector(Project& project, const Project& originals) {
    if (hasDeltaSector(project)) {
        throw Error("this game already has Delta Sector");
    }
    std::vector<ItemPtr> items;
    for (int wave = 1; wave <= waveCount; ++wave) {
        const Recipe& recipe = recipes[wave - 1];
        const Level& bottom = sourceLevel(originals, {recipe.bottom, wave});
        const Level& middle = sourceLevel(originals, {recipe.middle, wave});
        const Level& top = sourceLevel(originals, {recipe.top, wave});
        if (const std::string name = mapName({deltaSector, wave}); !project.item(name)) {
            items.push_back(within(name, [&] { return Item::from({ItemName(name)}, splice(bottom, middle, top)); }));
        }
    }
    if (!project.item(endingName)) {
        items.push_back(Item::fromBytes({ItemName(endingName), 1}, Bytes(endingText.begin(), endingText.end())));
    }
    const std::optional<ItemId> menu = project.locate(menuName);
    if (!menu) {
        throw Error(fmt::format("Delta Sector needs the sector menu, {}, which this game lacks", menuName));
    }
    Project result = project;
    result.replaceBytes(*menu, within(menuName, [&] { return withDeltaButton(project.item(*menu)->bytes()); }));
    result.append(homeArchive, items);
    project = std::move(result);
}

Project originalsFor(const Project& edited, const Project& originals) {
    Project base = originals;
    if (hasDeltaSector(edited) && !whyNoDeltaSector(originals, originals)) {
        addDeltaSector(base, originals);
    }
    return base;
}

} // namespace raptor
