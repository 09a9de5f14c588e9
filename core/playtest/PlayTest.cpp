#include "core/playtest/PlayTest.h"

#include "core/project/Campaign.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

/// The game's program cannot show its first screen without these. A game made by the editor has none of them.
constexpr std::array menuItems{"MAIN_SWD", "HANGAR_SWD", "SHIPCOMP_SWD", "FONT1_FNT"};

std::optional<std::string> whyNotThisLevel(const Project& project, const PlayTest& test) {
    const std::string title = levelTitle(test.map);
    if (!songOf(test.map)) {
        return fmt::format("The game never plays {}: it has three sectors of nine waves, and Raptor Enhanced a fourth.",
                           mapName(test.map));
    }
    const Level* level = project.level(mapName(test.map));
    if (!level) {
        return fmt::format("{} is {}.", title, project.item(mapName(test.map)) ? "damaged" : "not in this game");
    }
    if (test.map.sector == 2 ? !project.archive(2)
                             : test.map.sector == 3 && !(project.archive(3) && project.archive(4))) {
        return fmt::format("The game offers {} only with the full game's archives.", sectorName(test.map.sector));
    }
    for (MapSlot slot{deltaSector, 1}; test.map.sector == deltaSector && slot.wave <= wavesInSector; ++slot.wave) {
        if (!project.item(mapName(slot))) {
            return fmt::format(
                "Raptor Enhanced offers Delta Sector only with all nine of its maps, and wave {} is missing.",
                slot.wave);
        }
    }
    if (test.difficulty == Difficulty::Training && !test.isWatching && test.map.wave > lastTrainingWave) {
        return fmt::format("Training ends after wave {}. Choose Rookie, which has the same enemies.", lastTrainingWave);
    }
    if (level->groups.empty()) {
        return title + " has no actors, which crashes the game.";
    }
    if (test.startRow && !CellPos{0, *test.startRow}.isOnMap()) {
        return fmt::format("A map has no row {}.", *test.startRow);
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> whyNotStartable(const Project& project, const PlayTest& test) {
    const auto missing = std::ranges::find_if(menuItems, [&](const char* name) { return !project.item(name); });
    if (missing != menuItems.end()) {
        return fmt::format("Raptor cannot run this game: like the demo game, it lacks the menus and fonts that the "
                           "program needs ({}). Use the preview, or open a copy of Raptor.",
                           *missing);
    }
    return whyNotThisLevel(project, test);
}

int firstRowOf(const Level& level, const PlayTest& test) {
    int lastEnemies = lastHeadRow;
    for (const SpawnGroup& group : level.groups) {
        const auto spawns = [&](const Actor& actor) {
            return isGateOpen(actor.gate, test.difficulty, test.hasSecrets);
        };
        if (std::ranges::any_of(group.actors, spawns)) {
            lastEnemies = std::min(lastEnemies, group.headRow());
        }
    }
    return std::clamp(std::max(test.startRow.value_or(lastHeadRow), lastEnemies), 0, lastHeadRow);
}

Level levelWithGatesOf(const Level& level, const PlayTest& test) {
    Level gated = level;
    for (SpawnGroup& group : gated.groups) {
        for (Actor& actor : group.actors) {
            if (isSecretGate(actor.gate)) {
                // Left alone, they would open on six days of the year.
                actor.gate = test.hasSecrets ? gate::easy : closedGate;
            } else if (test.isWatching && !isGateOpen(actor.gate, test.difficulty, false)) {
                // A recording is always played on Elite.
                actor.gate = closedGate;
            }
        }
    }
    return gated;
}

Level levelFromRow(const Level& level, int row) {
    const int shift = lastHeadRow - std::clamp(row, 0, lastHeadRow);
    if (shift == 0) {
        return level;
    }
    Level shifted = level;
    for (int target = 0; target < mapRows; ++target) {
        // The top row repeats above the level's end.
        std::copy_n(&level.at({0, std::max(target - shift, 0)}), mapColumns, &shifted.at({0, target}));
    }
    std::erase_if(shifted.groups, [&](const SpawnGroup& group) { return group.headRow() > lastHeadRow - shift; });
    for (SpawnGroup& group : shifted.groups) {
        for (Actor& actor : group.actors) {
            actor.row = std::min(actor.row, std::numeric_limits<int>::max() - shift) + shift;
        }
    }
    return shifted;
}

} // namespace raptor
