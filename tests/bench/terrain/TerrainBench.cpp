#include "core/demo/DemoGame.h"
#include "core/edit/Shapes.h"
#include "core/project/Campaign.h"
#include "core/project/Edits.h"
#include "core/terrain/Likeness.h"
#include "core/terrain/Seams.h"
#include "core/terrain/SmartBrush.h"
#include "core/terrain/SmartFill.h"
#include "core/terrain/Structures.h"
#include "core/terrain/Suggestions.h"
#include "tests/support/TestData.h"

#include <benchmark/benchmark.h>

#include <random>

namespace raptor::test {
namespace {

/// A game, what was learnt from it, and its middle level.
struct Subject {
    explicit Subject(Project project) : game(std::move(project)) {}

    Project game;
    TerrainModel model = TerrainModel::learn(game);
    std::vector<MapEntry> maps = listMaps(game);
    std::string map = maps[maps.size() / 2].name;
    CurrentLevel current{map, *game.level(map)};
    int bank = current.level.cells.front().bank;
};

using Measure = void (*)(benchmark::State&, const Subject&);

void learn(benchmark::State& state, const Subject& subject) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(TerrainModel::learn(subject.game));
    }
}

void suggest(benchmark::State& state, const Subject& subject) {
    for (int i = 0; state.KeepRunning(); ++i) {
        benchmark::DoNotOptimize(suggestTiles(subject.model, subject.current, {i % mapColumns, i % mapRows}));
    }
}

/// A drag of 20 cells, somewhere else and with another tile each time.
void brush(benchmark::State& state, const Subject& subject) {
    for (int i = 0; state.KeepRunning(); ++i) {
        const int row = 7 * i % (mapRows - 20);
        const CellSet stroke = CellSet::of(lineCells({2, row}, {6, row + 19}));
        const Cell tile = subject.current.level.at({i % mapColumns, i % mapRows});
        benchmark::DoNotOptimize(paintSmart(subject.model, subject.current, stroke, tile));
    }
}

void fill30Rows(benchmark::State& state, const Subject& subject) {
    int seams = 0;
    for (int i = 0; state.KeepRunning(); ++i) {
        const CellSet area = CellSet::of(CellRect{0, 7 * i % (mapRows - 30), mapColumns, 30});
        const FillOptions options{subject.maps[i % subject.maps.size()].name, static_cast<std::uint32_t>(i)};
        seams += smartFill(subject.model, subject.current, area, options).value().seams;
    }
    state.counters["seams"] = {static_cast<double>(seams), benchmark::Counter::kAvgIterations};
}

void seams(benchmark::State& state, const Subject& subject) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(findSeams(subject.model, subject.current));
    }
}

void structures(benchmark::State& state, const Subject& subject) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(findStructures(subject.model, subject.bank));
    }
}

void likeness(benchmark::State& state, const Subject& subject) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(orderByLikeness(subject.model, subject.bank));
    }
}

void scoreOfSuggestions(benchmark::State& state, const Subject& subject) {
    while (state.KeepRunning()) {
        const SuggestionScore score = scoreSuggestions(subject.game);
        state.counters["cells"] = score.cells;
        state.counters["first%"] = 100.0 * score.first / score.cells;
        state.counters["inFirstEight%"] = 100.0 * score.inFirstEight / score.cells;
    }
}

/// The share of stray tiles that show a seam once the model has learnt them. Each comes from a random cell of the
/// game, so some fit by luck.
double straysCaught(const Subject& subject) {
    std::mt19937 random;
    const auto draw = [&](int count) { return static_cast<int>(random() % count); };
    int strays = 0;
    int caught = 0;
    for (const MapEntry& map : subject.maps) {
        Project spoilt = subject.game;
        std::vector<CellPos> places;
        editLevel(spoilt, map.name, [&](Level& level) {
            for (int row = 2; row < mapRows; row += 5) {
                const Level& source = *subject.game.level(subject.maps[draw(countOf(subject.maps))].name);
                places.push_back({draw(mapColumns), row});
                level.at(places.back()) = source.cells[draw(countOf(source.cells))];
            }
        });
        CellSet marked;
        for (const Seam seam : findSeams(TerrainModel::learn(spoilt), {map.name, *spoilt.level(map.name)})) {
            marked.insert(seam.cell);
            marked.insert(seam.neighbour());
        }
        strays += countOf(places);
        caught += (marked & CellSet::of(places)).count();
    }
    return static_cast<double>(caught) / strays;
}

void scoreOfSeams(benchmark::State& state, const Subject& subject) {
    while (state.KeepRunning()) {
        state.counters["edges"] = countOf(subject.maps) * (2 * mapColumns * mapRows - mapColumns - mapRows);
        for (const MapEntry& map : subject.maps) {
            const CurrentLevel current{map.name, *subject.game.level(map.name)};
            Project without = subject.game;
            without.replaceBytes(map.id, {});
            state.counters["seams"].value += countOf(findSeams(subject.model, current));
            state.counters["seamsIfLeftOut"].value += countOf(findSeams(TerrainModel::learn(without), current));
        }
        state.counters["straysCaught%"] = 100 * straysCaught(subject);
    }
}

void onGame(benchmark::State& state, Measure measure, std::string_view folder) {
    if (folder.empty()) {
        measure(state, Subject(makeDemoGame()));
    } else if (std::filesystem::exists(referenceData(folder))) {
        measure(state, Subject(readProject(referenceData(folder))));
    } else {
        state.SkipWithError("needs the reference data; set RAPTOR_TEST_DATA");
    }
}

#define RAPTOR_TIME(measure)                                                                                           \
    BENCHMARK_CAPTURE(onGame, measure##_shareware, measure, "shareware")->Unit(benchmark::kMillisecond);               \
    BENCHMARK_CAPTURE(onGame, measure##_fullSize, measure, "full-size")->Unit(benchmark::kMillisecond)

#define RAPTOR_SCORE(measure)                                                                                          \
    BENCHMARK_CAPTURE(onGame, measure##_shareware, measure, "shareware")->Unit(benchmark::kSecond)->Iterations(1);     \
    BENCHMARK_CAPTURE(onGame, measure##_demo, measure, "")->Unit(benchmark::kSecond)->Iterations(1)

RAPTOR_TIME(learn);
RAPTOR_TIME(suggest);
RAPTOR_TIME(brush);
RAPTOR_TIME(fill30Rows);
RAPTOR_TIME(seams);
RAPTOR_TIME(structures);
RAPTOR_TIME(likeness);
RAPTOR_SCORE(scoreOfSuggestions);
RAPTOR_SCORE(scoreOfSeams);

} // namespace
} // namespace raptor::test
