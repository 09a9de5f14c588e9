#include "core/project/Diff.h"
#include "core/project/Edits.h"
#include "core/store/Recovery.h"
#include "core/store/Save.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

#include <QTemporaryDir>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace raptor::test {
namespace {

constexpr int usualItems = 2000;

/// One archive in which every third item has a name.
Project gameOf(std::int64_t count) {
    std::vector<ItemPtr> items;
    for (int index = 0; index < count; ++index) {
        items.push_back(makeItem(index % 3 == 0 ? fmt::format("P{}_PIC", index) : "", Bytes(1000, 1)));
    }
    Project project;
    project.setArchive(1, Archive(items));
    return project;
}

Project changed(Project project, int index) {
    project.replaceBytes({1, index}, {2});
    return project;
}

Project withNewTile(Project project) {
    project.insert({1, 500}, std::vector{makeItem("", {3})});
    return project;
}

void diffOfOneEdit(benchmark::State& state) {
    const Project before = gameOf(state.range());
    const Project after = changed(before, 1000);
    for (auto _ : state) {
        benchmark::DoNotOptimize(diffProjects(before, after));
    }
}
BENCHMARK(diffOfOneEdit)->Arg(usualItems)->Arg(10 * usualItems)->Unit(benchmark::kMicrosecond);

void diffOfAnInsertion(benchmark::State& state) {
    const Project before = gameOf(state.range());
    const Project after = withNewTile(before);
    for (auto _ : state) {
        benchmark::DoNotOptimize(diffProjects(before, after));
    }
}
BENCHMARK(diffOfAnInsertion)->Arg(usualItems)->Arg(10 * usualItems)->Unit(benchmark::kMicrosecond);

/// With an argument of 1, their change moves items.
void rebaseOf1000Steps(benchmark::State& state) {
    const Project base = gameOf(usualItems);
    const Project theirs = state.range() == 1 ? withNewTile(base) : changed(base, 1500);
    std::vector history{base};
    for (int step = 0; step < 1000; ++step) {
        history.push_back(changed(history.back(), step % 20));
    }
    for (auto _ : state) {
        benchmark::DoNotOptimize(rebaseHistory(history, base, history.back(), theirs, Side::Ours));
    }
}
BENCHMARK(rebaseOf1000Steps)->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond);

/// Both sides paint one full level and edit one bank, and each adds an enemy type.
void rebaseOf1000StepsInOneLevel(benchmark::State& state) {
    if (!std::filesystem::exists(referenceData("full-size"))) {
        state.SkipWithError("needs the reference data; set RAPTOR_TEST_DATA");
        return;
    }
    const Project base = openGame(QString::fromStdU16String(referenceData("full-size").u16string())).project;
    const auto edited = [](Project game, int step) {
        editLevel(game, "MAP1G1_MAP", [&](Level& level) { ++level.cells[step].tile; });
        editLibrary(game, 0, [&](SpriteLibrary& library) {
            library.types.resize(library.types.size() + (step % 1000 == 0 ? 1 : 0), {.hits = step});
            library.types[step / 1000].hits += step % 50 == 0 ? 1 : 0;
        });
        return game;
    };
    const Project theirs = edited(base, 1000);
    std::vector history{base};
    for (int step = 0; step < 1000; ++step) {
        history.push_back(edited(history.back(), step));
    }
    for (auto _ : state) {
        benchmark::DoNotOptimize(rebaseHistory(history, base, history.back(), theirs, Side::Ours));
    }
}
BENCHMARK(rebaseOf1000StepsInOneLevel)->Unit(benchmark::kMillisecond);

/// Measures `work` on a copy of the made-up game of full size.
void onFullGame(benchmark::State& state, void (*work)(Game&)) {
    if (!std::filesystem::exists(referenceData("full-size"))) {
        state.SkipWithError("needs the reference data; set RAPTOR_TEST_DATA");
        return;
    }
    const QTemporaryDir temporary;
    Game game = saveGameAs({}, readProject(referenceData("full-size")), temporary.path());
    for (auto _ : state) {
        work(game);
    }
}

Project oneCellPainted(Project project) {
    editLevel(project, "MAP1G1_MAP", [](Level& level) { ++level.cells[0].tile; });
    return project;
}

void openAgain(Game& game) {
    game = openGame(game.folder);
}
BENCHMARK_CAPTURE(onFullGame, open, openAgain)->Unit(benchmark::kMillisecond);

void save(Game& game) {
    game = saveGame(game, oneCellPainted(game.project));
}
BENCHMARK_CAPTURE(onFullGame, save, save)->Unit(benchmark::kMillisecond);

void writeRecovery(Game& game) {
    RecoveryFile file(game.folder + "/recovery");
    file.write(game.folder, game.project, oneCellPainted(game.project));
    file.clear();
}
BENCHMARK_CAPTURE(onFullGame, writeRecovery, writeRecovery)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace raptor::test
