#include "core/terrain/solve/Sketch.h"

#include "core/terrain/solve/Areas.h"

#include <algorithm>
#include <random>

namespace raptor::terrain {
namespace {

constexpr int shortestStretch = 7;
constexpr int longestStretch = 14;
/// More would join better, but would always find the same dull stretch.
constexpr int sourcesTried = 32;
constexpr int largestShift = 2;
/// Counted for each cell that was already taken, or that has no known tile.
constexpr int staleCost = 100;

/// Where in the style a stretch is taken from.
struct Source {
    CellOffset shift;
    bool mirrorsColumns = false;
    bool mirrorsRows = false;
};

/// Beyond its borders, the style goes on as its own mirror image. Returns whether that applies.
bool fold(int& index, int size) {
    const int wrapped = (index % (2 * size) + 2 * size) % (2 * size);
    index = wrapped < size ? wrapped : 2 * size - 1 - wrapped;
    return wrapped >= size;
}

/// The bounds of each group of touching targets, for every cell within them.
std::map<CellPos, CellRect> findBuildings(const Catalogue& tiles, const Grid& level) {
    const auto areTargets = [&](TileId tile, Side, TileId other) {
        return tiles[tile].isDestructible && tiles[other].isDestructible;
    };
    std::map<CellPos, CellRect> buildings;
    for (const std::vector<CellPos>& cells : bondedGroups(level, areTargets)) {
        const CellRect box = CellSet::of(cells).bounds();
        for (const CellPos pos : CellSet::of(box).cells()) {
            buildings[pos] = box;
        }
    }
    return buildings;
}

class Sketcher {
public:
    Sketcher(const Catalogue& tiles, const Grid& style, std::uint32_t seed)
        : tiles_(tiles), style_(style), buildings_(findBuildings(tiles, style)), random_(seed) {}

    int draw(int least, int most) { return least + static_cast<int>(random_() % (most - least + 1)); }

    /// `known` has the looks of the surroundings, and gets those of the stretch.
    void add(const CellSet& stretch, Sketch& known) {
        const std::vector<CellPos> cells = stretch.cells();
        const std::vector<CellPos> rim = (grown(stretch, 1) - stretch).cells();
        Source best;
        int least = INT32_MAX;
        for (int i = 0; i < sourcesTried; ++i) {
            const Source source = drawSource(stretch.bounds());
            if (const int cost = costOf(source, cells, rim, known); cost < least) {
                least = cost;
                best = source;
            }
        }
        for (const CellPos pos : cells) {
            const Sample sample = sampleOf(best, pos);
            taken_.insert(sample.origin);
            if (sample.cell) {
                known[pos] = *sample.cell;
            }
        }
    }

private:
    struct Sample {
        CellPos origin;
        std::optional<SketchedCell> cell;
    };

    Source drawSource(CellRect bounds) {
        const int columns =
            draw(-bounds.column - largestShift, mapColumns - bounds.column - bounds.width + largestShift);
        const int rows = draw(0, mapRows - bounds.height) - bounds.row;
        const int mirrors = draw(1, 3);
        return {{columns, rows}, (mirrors & 1) != 0, (mirrors & 2) != 0};
    }

    Sample sampleOf(const Source& source, CellPos pos) const {
        CellPos origin = pos + source.shift;
        origin.column += source.mirrorsColumns ? mapColumns : 0;
        origin.row += source.mirrorsRows ? mapRows : 0;
        const bool leftToRight = fold(origin.column, mapColumns);
        const bool topToBottom = fold(origin.row, mapRows);
        const auto building = buildings_.find(origin);
        if (building != buildings_.end()) {
            // No tiles show a building mirrored, so it moves as a whole.
            const CellRect box = building->second;
            origin.column = leftToRight ? box.column + box.bottomRight().column - origin.column : origin.column;
            origin.row = topToBottom ? box.row + box.bottomRight().row - origin.row : origin.row;
        }
        const TileId tile = style_.at(origin);
        if (tile == noTile) {
            return {origin, std::nullopt};
        }
        const Thumbnail& look = tiles_[tile].look.thumbnail;
        if (tiles_[tile].isDestructible) {
            return {origin, SketchedCell{look, tile}};
        }
        return {origin, SketchedCell{look.mirrored(leftToRight, topToBottom)}};
    }

    int costOf(const Source& source, std::span<const CellPos> cells, std::span<const CellPos> rim,
               const Sketch& known) const {
        int cost = 0;
        for (const CellPos pos : cells) {
            const Sample sample = sampleOf(source, pos);
            cost += !sample.cell || taken_.contains(sample.origin) ? staleCost : 0;
        }
        for (const CellPos pos : rim) {
            const Sample sample = sampleOf(source, pos);
            if (const auto there = known.find(pos); there != known.end() && sample.cell) {
                cost += distance(there->second.look, sample.cell->look);
            }
        }
        return cost;
    }

    const Catalogue& tiles_;
    const Grid& style_;
    std::map<CellPos, CellRect> buildings_;
    std::mt19937 random_;
    CellSet taken_;
};

} // namespace

Sketch sketchTerrain(const Catalogue& tiles, const Grid& level, const CellSet& area, const Grid& style,
                     std::uint32_t seed) {
    Sketch sketch;
    for (const CellPos pos : knownCells(level, grown(area, 1) - area).cells()) {
        sketch[pos] = {tiles[level.at(pos)].look.thumbnail};
    }
    Sketcher sketcher(tiles, style, seed);
    for (CellSet left = area; !left.isEmpty();) {
        const CellRect bounds = left.bounds();
        const int height =
            bounds.height <= longestStretch
                ? bounds.height
                : sketcher.draw(shortestStretch, std::min(longestStretch, bounds.height - shortestStretch));
        const CellSet stretch = left & CellSet::of(CellRect{0, bounds.row, mapColumns, height});
        sketcher.add(stretch, sketch);
        left -= stretch;
    }
    return sketch;
}

} // namespace raptor::terrain
