#include "core/terrain/learn/Plains.h"

#include <algorithm>
#include <numeric>

namespace raptor::terrain {
namespace {

constexpr int maxPlainsPerBank = 12;
constexpr int leastUses = 4;
/// The mean distance of a thumbnail's pixels from a flat tint: for a material's first tile, and for its others.
constexpr int evenSpread = 10;
constexpr int variantSpread = 14;

int spreadAround(const Thumbnail& thumbnail, Tint tint) {
    return distance(thumbnail, Thumbnail::filled(tint)) / (Thumbnail::side * Thumbnail::side);
}

bool fitsAllRound(const Fit& fit, int tile, int other) {
    return std::ranges::all_of(allSides, [&](Side side) { return fit.cost(tile, side, other) <= snugCost; });
}

std::vector<TileId> groundTilesByUse(const Catalogue& tiles, const Fit& fit) {
    std::vector<TileId> result;
    for (TileId tile = 0; tile < tiles.size(); ++tile) {
        if (fit.uses(tile) > 0 && !tiles[tile].isDestructible) {
            result.push_back(tile);
        }
    }
    std::ranges::stable_sort(result, std::greater{}, [&](TileId tile) { return fit.uses(tile); });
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
        const Thumbnail& thumbnail = tiles[tile].look.thumbnail;
        const int bank = tiles[tile].cell.bank;
        const auto looksLike = [&](const Plain& plain) {
            const TileInfo& first = tiles[plain.front()];
            return first.cell.bank == bank && spreadAround(thumbnail, first.look.thumbnail.mean()) <= variantSpread;
        };
        const auto home = std::ranges::find_if(
            plains, [&](const Plain& plain) { return looksLike(plain) && fitsAllRound(fit, plain.front(), tile); });
        if (home != plains.end()) {
            home->push_back(tile);
        } else if (fit.uses(tile) >= leastUses && plainsInBank[bank] < maxPlainsPerBank && isEven(thumbnail) &&
                   std::ranges::none_of(plains, looksLike) && fitsAllRound(fit, tile, tile)) {
            plains.push_back({tile});
            ++plainsInBank[bank];
        }
    }
    const auto usesOf = [&](const Plain& plain) {
        return std::transform_reduce(plain.begin(), plain.end(), 0, std::plus{},
                                     [&](TileId tile) { return fit.uses(tile); });
    };
    std::ranges::stable_sort(plains, std::greater{}, usesOf);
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
    return open;
}

} // namespace raptor::terrain
