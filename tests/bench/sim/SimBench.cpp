#include "core/base/Limits.h"
#include "core/check/Checker.h"
#include "core/project/Bank.h"
#include "core/project/Campaign.h"
#include "core/project/Edits.h"
#include "core/render/FlightRenderer.h"
#include "core/render/MapPicture.h"
#include "core/sim/Timeline.h"
#include "tests/bench/OnGame.h"

namespace raptor::test {
namespace {

void flyEachLevel(benchmark::State& state, const Project& game) {
    const std::vector<MapEntry> maps = listMaps(game);
    std::size_t next = 0;
    while (state.KeepRunning()) {
        Flight flight(game, maps[next++ % maps.size()].name);
        benchmark::DoNotOptimize(flyToEnd(flight));
    }
}

void makeTimeline(benchmark::State& state, const Project& game) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(Timeline(game, busyMap));
    }
}

void scrubAndDraw(benchmark::State& state, const Project& game) {
    const Timeline timeline(game, busyMap);
    const FlightRenderer renderer(gamePalette(game));
    for (int frame = 0; state.KeepRunning(); frame = (frame + 997) % timeline.lastFrame()) {
        benchmark::DoNotOptimize(renderer.render(timeline.at(frame)));
    }
}

/// Sweeps from side to side with three weapons firing, and so hunts down the boss too.
Run sweep(const Project& game, std::string_view map) {
    using enum Gear;
    Run run(Flight(game, map), {{.items = {MachineGuns, PlasmaCannon, AirMissiles}, .invulnerable = true}});
    for (int frame = 0; frame < 2 * lastFlightFrame; ++frame) {
        run.step({.left = frame % 60 < 30, .right = frame % 60 >= 30, .fire = true});
    }
    return run;
}

void playEachLevel(benchmark::State& state, const Project& game) {
    std::vector<std::pair<std::string, InputScript>> scripts;
    for (const MapEntry& map : listMaps(game)) {
        scripts.emplace_back(map.name, sweep(game, map.name).script());
    }
    double frames = 0;
    for (std::size_t next = 0; state.KeepRunning(); ++next) {
        const auto& [map, script] = scripts[next % scripts.size()];
        Flight flight = startPlay(Flight(game, map), script, {.looks = Looks::Off});
        while (stepScript(flight, script)) {
        }
        frames += flight.frame();
    }
    state.counters["frames"] = {frames, benchmark::Counter::kAvgIterations};
}

void makeTimelineOfARun(benchmark::State& state, const Project& game) {
    const InputScript script = sweep(game, busyMap).script();
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(Timeline(Flight(game, busyMap), script));
    }
}

void playAndDrawAFrame(benchmark::State& state, const Project& game) {
    const Run run = sweep(game, busyMap);
    const FlightRenderer renderer(gamePalette(game));
    Flight flight = run.beginning();
    while (state.KeepRunning()) {
        if (!stepScript(flight, run.script())) {
            flight = run.beginning();
        }
        benchmark::DoNotOptimize(renderer.render(flight));
        benchmark::DoNotOptimize(renderer.colours(flight));
    }
}

void drawMap(benchmark::State& state, const Project& game) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(renderMap(game, *game.level(busyMap)));
    }
}

void checkWholeGame(benchmark::State& state, const Project& game) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(checkGame(game));
    }
}

void recheckAfterAnEdit(benchmark::State& state, const Project& game) {
    Project edited = game;
    Checker checker;
    checker.check(edited);
    while (state.KeepRunning()) {
        editLevel(edited, busyMap, [](Level& level) { level.groups.front().actors.front().column ^= 1; });
        benchmark::DoNotOptimize(checker.check(edited));
    }
}

/// Divers all through a level, so many that every row has to be searched for an overflow.
void checkDivers(benchmark::State& state, const Project& game) {
    Project diving = game;
    editType(diving, {0, 0}, [](EnemyType& type) {
        type = {.iname = type.iname, .movespeed = 2, .numflight = 2, .flighttype = flight::dive, .flighty = {-70, -60}};
    });
    editLevel(diving, busyMap, [](Level& level) {
        std::vector<Actor> actors;
        for (int number = 0; number < 5 * lastHeadRow; ++number) {
            actors.push_back({.column = number * 4 % mapColumns, .row = lastHeadRow - number / 5});
        }
        level.setActors(actors);
    });
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(checkLevel(diving, busyMap));
    }
}

void checkFullestMap(benchmark::State& state, const Project& game) {
    Project crowded = game;
    editLevel(crowded, busyMap, [](Level& level) {
        const std::vector<Actor> models = level.actors();
        std::vector<Actor> actors;
        for (int number = 0; number < limits::actors; ++number) {
            actors.push_back(models[number % models.size()]);
            actors.back().row = lastHeadRow - number * lastHeadRow / limits::actors;
        }
        level.setActors(actors);
    });
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(checkLevel(crowded, busyMap));
    }
}

RAPTOR_BENCHMARK(flyEachLevel);
RAPTOR_BENCHMARK(makeTimeline);
RAPTOR_BENCHMARK(scrubAndDraw);
RAPTOR_BENCHMARK(playEachLevel);
RAPTOR_BENCHMARK(makeTimelineOfARun);
RAPTOR_BENCHMARK(playAndDrawAFrame);
RAPTOR_BENCHMARK(drawMap);
RAPTOR_BENCHMARK(checkWholeGame);
RAPTOR_BENCHMARK(recheckAfterAnEdit);
RAPTOR_BENCHMARK(checkDivers);
RAPTOR_BENCHMARK(checkFullestMap);

} // namespace
} // namespace raptor::test
