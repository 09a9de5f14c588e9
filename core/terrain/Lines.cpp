#include "core/terrain/Lines.h"

#include "core/terrain/learn/Figures.h"
#include "core/terrain/learn/LineKinds.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace raptor {
namespace {

using namespace terrain;

std::string_view lineWord(const Figure& figure) {
    if (figure.peak[1] < 116 && figure.peak[2] > 140) {
        return "River";
    }
    if (figure.isGreen) {
        return "Hedge";
    }
    if (figure.size - figure.shadow >= 3 * detailSide) {
        return "Road";
    }
    // Only what stands up casts a wide shadow.
    return 2 * figure.shadow >= 3 * detailSide ? "Fence" : "Pipe";
}

} // namespace

std::vector<TerrainLine> findLines(const TerrainModel& model, int bank) {
    const Knowledge& knowledge = model.knowledge();
    const Catalogue& tiles = knowledge.tiles;
    std::vector<TerrainLine> lines;
    for (const Plain& plain : knowledge.plains) {
        const TileInfo& paving = tiles[plain.front()];
        if (std::optional<TilePattern> stretch = paving.cell.bank == bank ? roadOf(knowledge, plain) : std::nullopt) {
            lines.push_back({"Road", std::move(*stretch), paving.cell});
        }
    }
    for (const LineKind& kind : findLineKinds(knowledge, bank)) {
        const TileId straight = kind.front();
        const Figure figure = figureOf(tiles, straight, *groundOf(knowledge, straight));
        const Cell tile = tiles[straight].cell;
        lines.push_back({std::string(lineWord(figure)), TilePattern::single(tile), tile});
    }
    std::ranges::sort(lines, {}, [](const TerrainLine& line) { return line.tile.tile; });
    std::map<std::string, int> namesakes;
    for (TerrainLine& line : lines) {
        if (const int number = ++namesakes[line.name]; number > 1) {
            line.name += fmt::format(" {}", number);
        }
    }
    return lines;
}

} // namespace raptor
