#include "core/terrain/Lines.h"

#include "core/terrain/learn/Figures.h"
#include "core/terrain/learn/LineKinds.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace raptor {
namespace {

using namespace terrain;

/// How often the levels must have two verges back to back.
constexpr int shortestRoad = 6;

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

bool isPaving(const Look& look) {
    const auto [least, most] = std::ranges::minmax(look.colour);
    return 3 * (most - least) < most;
}

/// A stretch of two verges with only `plain` between them, if the levels lay it as a road.
std::optional<TilePattern> roadOf(const Knowledge& knowledge, const Plain& plain, TileRange range) {
    for (auto verge = static_cast<TileId>(range.first); verge < range.end; ++verge) {
        for (const Side across : forwardSides) {
            const Side course = across == Right ? Bottom : Right;
            const auto isVerge = [&](TileId tile, Side inner) {
                return knowledge.roles[tile] == Role::None && knowledge.fit.timesSeen(tile, course, tile) > 0 &&
                       knowledge.fit.cost(tile, inner, plain.front()) <= snugCost &&
                       groundAlong(knowledge, tile, inner) == &plain &&
                       groundAlong(knowledge, tile, opposite(inner)) != &plain;
            };
            for (const Fit::Neighbour& other : knowledge.fit.neighbours(verge, across)) {
                if (other.count >= shortestRoad && isVerge(verge, across) && isVerge(other.tile, opposite(across))) {
                    const Cell first = knowledge.tiles[verge].cell;
                    const Cell second = knowledge.tiles[other.tile].cell;
                    return TilePattern{
                        2, 2, {first, across == Right ? second : first, across == Right ? first : second, second}};
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<TerrainLine> findLines(const TerrainModel& model, int bank) {
    const Knowledge& knowledge = model.knowledge();
    const Catalogue& tiles = knowledge.tiles;
    std::vector<TerrainLine> lines;
    for (const Plain& plain : knowledge.plains) {
        const TileInfo& paving = tiles[plain.front()];
        if (paving.cell.bank == bank && isPaving(paving.look)) {
            if (std::optional<TilePattern> stretch = roadOf(knowledge, plain, tiles.rangeOf(bank, bank))) {
                lines.push_back({"Road", std::move(*stretch), paving.cell});
            }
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
