#include "core/base/Limits.h"
#include "core/check/Checker.h"
#include "core/project/Bank.h"
#include "core/project/Campaign.h"
#include "core/project/Edits.h"
#include "core/render/FlightRenderer.h"
#include "core/render/MapPicture.h"
#include "core/sim/Timeline.h"
#include "tests/support/TestData.h"

#include <benchmark/benchmark.h>

namespace raptor::test {
namespace {

/// The shareware's busiest level.
constexpr std::string_view busyMap = "MAP8G1_MAP";

using Measure = void (*)(benchmark::State&, const Project&);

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

void onGame(benchmark::State& state, Measure measure, const char* folder) {
    if (std::filesystem::exists(referenceData(folder))) {
        measure(state, readProject(referenceData(folder)));
    } else {
        state.SkipWithError("needs the reference data; set RAPTOR_TEST_DATA");
    }
}

#define RAPTOR_BENCHMARK(measure)                                                                                      \
    BENCHMARK_CAPTURE(onGame, measure##_shareware, measure, "shareware")->Unit(benchmark::kMillisecond);               \
    BENCHMARK_CAPTURE(onGame, measure##_fullSize, measure, "full-size")->Unit(benchmark::kMillisecond)

RAPTOR_BENCHMARK(flyEachLevel);
RAPTOR_BENCHMARK(makeTimeline);
RAPTOR_BENCHMARK(scrubAndDraw);
RAPTOR_BENCHMARK(drawMap);
RAPTOR_BENCHMARK(checkWholeGame);
RAPTOR_BENCHMARK(recheckAfterAnEdit);
RAPTOR_BENCHMARK(checkFullestMap);

} // namespace
} // namespace raptor::test
