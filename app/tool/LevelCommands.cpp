#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/files/FileBatch.h"
#include "core/files/Images.h"
#include "core/files/Json.h"
#include "core/project/Bank.h"
#include "core/render/MapPicture.h"
#include "core/sim/Summary.h"
#include "core/sim/Trace.h"
#include "core/terrain/Suggestions.h"

#include <QThread>

#include <fmt/format.h>

#include <atomic>
#include <future>
#include <ostream>

namespace raptor::tool {
namespace {

/// Compressing is nearly all of the work, so the maps are shared among the cores.
std::vector<Bytes> pngsOf(const Project& project, const std::vector<MapEntry>& maps, MapActors actors) {
    const Palette palette = gamePalette(project);
    std::vector<Bytes> pngs(maps.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < maps.size(); index = next++) {
            const Picture picture = renderMap(project, *project.item(maps[index].id)->level(), actors);
            pngs[index] = encodePng(toImage(picture, palette), PngEffort::Fast);
        }
    };
    std::vector<std::future<void>> helpers(std::min(QThread::idealThreadCount(), countOf(maps)) - 1);
    std::ranges::generate(helpers, [&] { return std::async(work); });
    work();
    std::ranges::for_each(helpers, &std::future<void>::get);
    return pngs;
}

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

ExitCode RenderCommand::run(Console& console) const {
    const GameArgument opened(game, console);
    // Without one of its archives, a map would silently lack tiles.
    opened.game().requireUndamaged();
    const std::vector<MapEntry> readable = opened.readableMaps(maps);
    if (readable.empty()) {
        throw fileError(toQString(game), "this game has no maps that can be read");
    }
    FileBatch batch(toQString(out));
    const std::vector<Bytes> pngs = pngsOf(opened.project(), readable, noActors ? MapActors::Hidden : MapActors::Shown);
    for (std::size_t index = 0; index < pngs.size(); ++index) {
        batch.add(toQString(readable[index].name + ".png"), pngs[index]);
    }
    batch.commit();
    return ExitCode::Success;
}

ExitCode StatsCommand::run(Console& console) const {
    const GameArgument opened(game, console);
    opened.game().requireUndamaged();
    (json ? printJson : printTable)(console, opened.project(), opened.readableMaps(maps));
    return ExitCode::Success;
}

ExitCode SuggestCommand::run(Console& console) const {
    const GameArgument opened(game, console);
    opened.game().requireUndamaged();
    const Project& project = opened.project();
    const MapEntry entry = opened.readableMaps({&map, 1}).front();
    const CurrentLevel current{entry.name, *project.item(entry.id)->level()};
    console.out() << suggestionsText(TerrainModel::learn(project), current, top.value_or(defaultSuggestionCount));
    return ExitCode::Success;
}

} // namespace raptor::tool
