#include "core/edit/TypeEdits.h"
#include "core/project/Edits.h"
#include "tests/support/SmallGame.h"

#include <benchmark/benchmark.h>

#include <numeric>

namespace raptor::test {
namespace {

std::vector<int> numbersFrom(int first, std::int64_t count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

Project withNamedTypes(std::int64_t count) {
    Project game = smallGame();
    editLibrary(game, 0, [&](SpriteLibrary& library) { library.types.resize(count, EnemyType(library.types[0])); });
    Labels labels;
    for (const int type : numbersFrom(0, count)) {
        labels[TypeRef{0, type}] = {"Enemy " + std::to_string(type)};
    }
    game.setLabels(std::move(labels));
    return game;
}

void duplicateAllTypes(benchmark::State& state) {
    const Project game = withNamedTypes(state.range(0));
    const std::vector<int> all = numbersFrom(0, state.range(0));
    for (auto _ : state) {
        Project project = game;
        benchmark::DoNotOptimize(copyTypes(project, 0, all, 0));
    }
}

void deleteTheCopies(benchmark::State& state) {
    const Project game = withNamedTypes(2 * state.range(0));
    const std::vector<int> copies = numbersFrom(static_cast<int>(state.range(0)), state.range(0));
    for (auto _ : state) {
        Project project = game;
        deleteTypes(project, 0, copies);
        benchmark::DoNotOptimize(project);
    }
}

// The time has to grow in step with the number of types. The shareware has 131.
BENCHMARK(duplicateAllTypes)->Arg(131)->Arg(1310)->Arg(13100)->Unit(benchmark::kMillisecond);
BENCHMARK(deleteTheCopies)->Arg(131)->Arg(1310)->Arg(13100)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace raptor::test
