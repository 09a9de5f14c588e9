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
    if (test.map.sector == deltaSector) {
        return "A Delta Sector level cannot be started from here, because pilot files and recordings know only three "
               "sectors. Copy it into one of those to test it, or save and pick it in Raptor Enhanced.";
    }
    if (!songOf(test.map)) {
        return fmt::format("The game never plays {}: it has three sectors of nine waves.", mapName(test.map));
    }
    const Level* level = project.level(mapName(test.map));
    if (!level) {
        return fmt::format("{} is {}.", title, project.item(mapName(test.map)) ? "damaged" : "not in this game");
    }
    if (test.map.sector == 2 ? !project.archive(2)
                             : test.map.sector == 3 && !(project.archive(3) && project.archive(4))) {
        return fmt::format("The game offers {} only with the full game's archives.", sectorName(test.map.sector));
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
    if (test.startRow && levelFromRow(*level, *test.startRow).groups.empty()) {
        return fmt::format("No actors are left from row {} on, which crashes the game. Start further down.",
                           *test.startRow);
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
