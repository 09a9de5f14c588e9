#include "core/pilot/Comparisons.h"
#include "core/pilot/WaveLoadout.h"
#include "core/pilot/WinSearch.h"
#include "core/project/Campaign.h"
#include "core/project/Edits.h"
#include "tests/bench/OnGame.h"

namespace raptor::test {
namespace {

constexpr Effort twoCores{.threads = 2};

void rateOnAllDifficultiesAndSkills(benchmark::State& state, const Project& game) {
    while (state.KeepRunning()) {
        for (const Difficulty difficulty : difficulties) {
            for (const Skill skill : skills) {
                benchmark::DoNotOptimize(rate(game, busyMap, difficulty, skill, usualSeeds, twoCores));
            }
        }
    }
}

void firstFigure(benchmark::State& state, const Project& game) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(rate(game, busyMap, Difficulty::Elite, Skill::Regular, firstSeeds, twoCores));
    }
}

void lookForAWin(benchmark::State& state, const Project& game) {
    const Loadout loadout = waveLoadout(game, busyMap, Difficulty::Elite);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(searchForWin(Flight(game, busyMap), loadout, twoCores));
    }
}

void loadoutOfTheLastWave(benchmark::State& state, const Project& game) {
    const std::string last = listMaps(game).back().name;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(waveLoadout(game, last, Difficulty::Elite));
    }
}

void dismissAnEdit(benchmark::State& state, const Project& game) {
    Project edited = game;
    editLevel(edited, "MAP1G1_MAP", [](Level& level) { level.groups.pop_back(); });
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(mayRateDifferently(game, edited, busyMap, Difficulty::Elite));
    }
}

RAPTOR_BENCHMARK(rateOnAllDifficultiesAndSkills);
RAPTOR_BENCHMARK(firstFigure);
RAPTOR_BENCHMARK(lookForAWin);
RAPTOR_BENCHMARK(loadoutOfTheLastWave);
RAPTOR_BENCHMARK(dismissAnEdit);

} // namespace
} // namespace raptor::test
