#include "core/terrain/learn/Plains.h"

#include <algorithm>

namespace raptor::terrain {
namespace {

constexpr int maxPlainsPerBank = 12;
constexpr int leastUses = 4;
/// The mean distance of a thumbnail's pixels from a flat tint: for a material's first tile, and for its others.
constexpr int evenSpread = 10;
constexpr int variantSpread = 14;
constexpr float sameEdgeStep = 8;

int spreadAround(const Thumbnail& thumbnail, Tint tint) {
    return distance(thumbnail, Thumbnail::filled(tint)) / (Thumbnail::side * Thumbnail::side);
}

bool isVariant(const TileInfo& tile, const TileInfo& first) {
    const Thumbnail& model = first.look.thumbnail;
    const int allowed = variantSpread + (isEven(model) ? 0 : spreadAround(model, model.mean()));
    return tile.cell.bank == first.cell.bank && spreadAround(tile.look.thumbnail, model.mean()) <= allowed;
}

/// A busy edge, such as a road's, seems to fit anything until the levels say otherwise. So a side that they hardly
/// use is open if the well-used side that looks most like it is.
void openLookAlikes(const Catalogue& tiles, const Fit& fit, Side side, std::vector<SideSet>& open) {
    std::vector<int> known;
    for (int tile = 0; tile < tiles.size(); ++tile) {
        if (fit.pairCount(tile, side) >= leastUses) {
            known.push_back(tile);
        }
    }
    for (int tile = 0; tile < tiles.size() && !known.empty(); ++tile) {
        if (open[tile][side] || fit.pairCount(tile, side) >= leastUses) {
            continue;
        }
        const EdgeProfile& edge = tiles[tile].look.edges[side];
        std::pair nearest(sameEdgeStep, -1);
        for (const int other : known) {
            nearest = std::min(nearest, {colourStep(edge, tiles[other].look.edges[side]), other});
        }
        open[tile][side] = nearest.second >= 0 && open[nearest.second][side];
    }
}

bool fitsAllRound(const Fit& fit, int tile, int other) {
    return std::ranges::all_of(allSides, [&](Side side) { return fit.cost(tile, side, other) <= snugCost; });
}

std::vector<TileId> groundTilesByUse(const Catalogue& tiles, const Fit& fit) {
    std::vector<TileId> result;
    for (int tile = 0; tile < tiles.size(); ++tile) {
        if (fit.uses(tile) > 0 && !tiles[tile].isDestructible) {
            result.push_back(static_cast<TileId>(tile));
        }
    }
    // By the weight of its pairs, so that a level which is filled with a rare variant does not make that the model.
    std::ranges::stable_sort(result, std::greater{},
                             [&](TileId tile) { return fit.pairCount(tile, Right) + fit.pairCount(tile, Left); });
    return result;
}

} // namespace

bool isEven(const Thumbnail& look) {
    return spreadAround(look, look.mean()) <= evenSpread;
}

std::vector<Plain> findPlains(const Catalogue& tiles, const Fit& fit) {
    std::vector<Plain> plains;
    std::array<int, bankCount> plainsInBank{};
    for (const TileId tile : groundTilesByUse(tiles, fit)) {
        const int bank = tiles[tile].cell.bank;
        const auto looksLike = [&](const Plain& plain) { return isVariant(tiles[tile], tiles[plain.front()]); };
        const auto liesIn = [&](const Plain& plain) { return fitsAllRound(fit, plain.front(), tile); };
        const auto startsMaterial = [&] {
            if (isEven(tiles[tile].look.thumbnail)) {
                return std::ranges::none_of(plains, looksLike) && fitsAllRound(fit, tile, tile);
            }
            // A coarse texture, such as a forest, must be seen to cover areas, and not merely dot another material.
            const int across = fit.timesSeen(tile, Right, tile);
            const int down = fit.timesSeen(tile, Bottom, tile);
            return std::min(across, down) > 0 && across + down >= 2 * leastUses && std::ranges::none_of(plains, liesIn);
        };
        const auto home =
            std::ranges::find_if(plains, [&](const Plain& plain) { return looksLike(plain) && liesIn(plain); });
        if (home != plains.end()) {
            home->push_back(tile);
        } else if (fit.uses(tile) >= leastUses && plainsInBank[bank] < maxPlainsPerBank && startsMaterial()) {
            plains.push_back({tile});
            ++plainsInBank[bank];
        }
    }
    return plains;
}

std::vector<SideSet> findOpenSides(const Catalogue& tiles, const Fit& fit, std::span<const Plain> plains) {
    std::vector<SideSet> open(tiles.size(), SideSet().set());
    for (const Plain& plain : plains) {
        const int bank = tiles[plain.front()].cell.bank;
        const TileRange range = tiles.rangeOf(bank, bank);
        for (const Side side : allSides) {
            const std::vector<Cost> costs = fit.costs(plain.front(), opposite(side), range);
            const std::vector<float> analogies = fit.analogies(plain.front(), opposite(side));
            for (int tile = range.first; tile < range.end; ++tile) {
                // A faint pipe sometimes just stops, but mostly it goes on.
                const bool isUsual =
                    fit.pairCount(tile, side) < leastUses || 2 * analogies[tile] >= analogies[plain.front()];
                if (isUsual && costs[tile - range.first] <= snugCost) {
                    open[tile].reset(side);
                }
            }
        }
    }
    for (const Side side : allSides) {
        openLookAlikes(tiles, fit, side, open);
    }
    return open;
}

} // namespace raptor::terrain
