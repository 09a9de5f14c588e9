#include "core/edit/TileEdits.h"
#include "core/exchange/mods/ModFile.h"
#include "core/modding/Installing.h"
#include "core/modding/sources/SourceWriter.h"
#include "tests/support/SmallGame.h"

#include <benchmark/benchmark.h>

#include <random>

namespace raptor::test {
namespace {

/// A mod holds the tile table whole if its flags have changed, as some other programs make them.
Project withNewTiles(std::int64_t count, bool hasWholeTable) {
    std::mt19937 random(static_cast<std::uint32_t>(count));
    std::vector tiles(count, Picture::blank(PictureKind::Block, tileSize, tileSize));
    for (Picture& tile : tiles) {
        std::ranges::generate(tile.pixels, [&] { return static_cast<std::uint8_t>(1 + random() % 200); });
    }
    Project game = smallGame();
    addTiles(game, 0, tiles);
    if (hasWholeTable) {
        const Item& table = *game.item(tileTableName(0));
        game.replace(*game.locate(table.name()),
                     Item::from({table.label().name, table.label().flags ^ 1U}, *table.tileTable()));
    }
    return game;
}

/// The time has to grow in step with the number of tiles.
void makeModOfTiles(benchmark::State& state, bool asFolder, bool hasWholeTable) {
    const Project base = smallGame();
    const Project edited = withNewTiles(state.range(0), hasWholeTable);
    for (auto _ : state) {
        const Mod mod = wholeMod(base, edited);
        benchmark::DoNotOptimize(asFolder ? writeSources(base, mod).size() : writeMod(mod).size());
    }
}
BENCHMARK_CAPTURE(makeModOfTiles, file, false, false)->Arg(600)->Arg(4800)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(makeModOfTiles, wholeTable, false, true)->Arg(600)->Arg(4800)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(makeModOfTiles, folder, true, false)->Arg(600)->Arg(4800)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace raptor::test
