#include "core/terrain/Scatter.h"

#include "core/terrain/learn/Figures.h"

#include <algorithm>
#include <map>
#include <random>

namespace raptor {
namespace {

using namespace terrain;

/// In pixels of `Look::detail`. More is a landmark or a ruin.
constexpr int largestFigure = detailSize * 2 / 3;
constexpr int largestCrater = detailSize / 2;

/// Empty for a tile that is not scattered.
std::string_view scatterWord(const Knowledge& knowledge, TileId tile) {
    const TileInfo& info = knowledge.tiles[tile];
    const Plain* ground = knowledge.openSides[tile].none() ? groundOf(knowledge, tile) : nullptr;
    if (!ground || ground->front() == tile || info.isDestructible || info.isWreck || knowledge.fit.uses(tile) == 0) {
        return {};
    }
    const Figure figure = figureOf(knowledge.tiles, tile, *ground);
    if (!figure.isDistinct || figure.size > largestFigure) {
        return {};
    }
    if (figure.isGreen) {
        return "Bushes";
    }
    const int brightness = knowledge.tiles[ground->front()].look.thumbnail.mean()[0];
    if (5 * figure.depth > 3 * brightness) {
        return figure.size > largestCrater ? "" : "Craters";
    }
    return 2 * figure.highlight >= figure.depth ? "Rocks" : "";
}

} // namespace

std::vector<Scatter> findScatter(const TerrainModel& model, int bank) {
    const Knowledge& knowledge = model.knowledge();
    std::map<std::string_view, std::vector<Cell>> sets;
    const TileRange range = knowledge.tiles.rangeOf(bank, bank);
    for (auto tile = static_cast<TileId>(range.first); tile < static_cast<TileId>(range.end); ++tile) {
        if (const std::string_view word = scatterWord(knowledge, tile); !word.empty()) {
            sets[word].push_back(knowledge.tiles[tile].cell);
        }
    }
    std::vector<Scatter> result;
    result.reserve(sets.size());
    for (auto& [word, tiles] : sets) {
        result.push_back({std::string(word), std::move(tiles)});
    }
    return result;
}

TilePattern paintScatter(const TerrainModel& model, CurrentLevel current, const CellSet& stroke, const Scatter& scatter,
                         std::uint32_t seed) {
    const Knowledge& knowledge = model.knowledge();
    const Grid level = knowledge.tiles.gridOf(current.level);
    // Every cell of the map draws a lot, and wins if it beats its four neighbours: one in five, and no two touch.
    std::mt19937 random(seed);
    std::map<CellPos, std::mt19937::result_type> lots;
    for (const CellPos pos : everyCell()) {
        lots[pos] = random();
    }
    const bool isClick = stroke.count() == 1;
    TilePattern pattern = TilePattern::blank(mapColumns, mapRows);
    for (const CellPos pos : stroke.cells()) {
        const Plain* ground = knowledge.plainOf(level.at(pos));
        const auto loses = [&](Side side) { return !isClick && lots[pos + stepTo(side)] >= lots[pos]; };
        if (!ground || std::ranges::any_of(allSides, loses) || !scatterWord(knowledge, level.at(pos)).empty()) {
            continue;
        }
        std::vector<Cell> fitting;
        for (const Cell cell : scatter.tiles) {
            const TileId tile = knowledge.tiles.idOf(cell);
            const auto clashes = [&](Side side) {
                return knowledge.fit.isSeam(tile, side, level.at(pos + stepTo(side)));
            };
            if (groundOf(knowledge, tile) == ground && std::ranges::none_of(allSides, clashes)) {
                fitting.push_back(cell);
            }
        }
        if (!fitting.empty()) {
            pattern.at(pos.column, pos.row) = fitting[lots[pos] % fitting.size()];
        }
    }
    return pattern;
}

} // namespace raptor
