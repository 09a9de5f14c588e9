#include "core/encounters/EncounterLibrary.h"
#include "core/encounters/Populate.h"
#include "core/encounters/TypeProfile.h"
#include "core/project/Edits.h"
#include "tests/bench/OnGame.h"

namespace raptor::test {
namespace {

constexpr Effort twoCores{.threads = 2};

void profileABank(benchmark::State& state, const Project& game) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(profileTypes(game, 0));
    }
}

void learnTheLibrary(benchmark::State& state, const Project& game) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(learnEncounters(game, twoCores));
    }
}

void populateALevel(benchmark::State& state, const Project& game) {
    Project emptied = game;
    editLevel(emptied, "MAP1G1_MAP", [](Level& level) { level.groups.clear(); });
    for (PopulateOptions options{.like = std::string(busyMap)}; state.KeepRunning(); ++options.seed) {
        benchmark::DoNotOptimize(populate(emptied, "MAP1G1_MAP", options, twoCores));
    }
}

RAPTOR_BENCHMARK(profileABank);
RAPTOR_BENCHMARK(learnTheLibrary);
RAPTOR_BENCHMARK(populateALevel);

} // namespace
} // namespace raptor::test
