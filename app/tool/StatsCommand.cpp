#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/files/Json.h"
#include "core/sim/Summary.h"
#include "core/sim/Trace.h"

#include <fmt/format.h>

namespace raptor::tool {
namespace {

void printTable(Console& console, const Project& project, const std::vector<MapEntry>& maps) {
    console.printLine("map\tdifficulty\tenemies\tpeak_alive\thit_points\tbounty");
    for (const MapEntry& map : maps) {
        for (const LevelStats& stats : levelStats(project, map.name)) {
            console.printLine(fmt::format("{}\t{}\t{}\t{}\t{}\t{}", map.name, difficultyWord(stats.difficulty),
                                          stats.enemies, stats.peakAlive, stats.hitPoints, stats.bounty));
        }
    }
}

void printJson(Console& console, const Project& project, const std::vector<MapEntry>& maps) {
    JsonWriter json(2);
    json.beginObject();
    json.key("version").number(1);
    json.key("stats").beginArray();
    for (const MapEntry& map : maps) {
        for (const LevelStats& stats : levelStats(project, map.name)) {
            json.beginObject();
            json.key("map").text(map.name);
            json.key("difficulty").text(difficultyWord(stats.difficulty));
            json.key("enemies").number(stats.enemies);
            json.key("peak_alive").number(stats.peakAlive);
            json.key("hit_points").number(stats.hitPoints);
            json.key("bounty").number(stats.bounty);
            json.end();
        }
    }
    json.end();
    json.end();
    console.printLine(json.result());
}

} // namespace

ExitCode StatsCommand::run(Console& console) const {
    const GameArgument opened(game, console);
    opened.game().requireUndamaged();
    (json ? printJson : printTable)(console, opened.project(), opened.readableMaps(maps));
    return ExitCode::Success;
}

} // namespace raptor::tool
