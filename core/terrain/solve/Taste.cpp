#include "core/terrain/solve/Taste.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace raptor::terrain {
namespace {

/// The cost of a tile that is e times rarer than another.
constexpr double costPerRarity = 2;
constexpr int wreckCost = 60;
/// For a tile of a bank that the style does not use.
constexpr int foreignCost = 10;
constexpr int changeCost = 4;
constexpr int targetCost = 20;

/// Gumbel noise: the cheapest of several tiles with it added is a draw in proportion to their use.
std::vector<std::uint8_t> drawChances() {
    std::minstd_rand random;
    std::vector<std::uint8_t> chances(std::size_t{2} * bankCount * Catalogue::maxTilesPerBank);
    for (std::uint8_t& chance : chances) {
        const double uniform = (static_cast<double>(random() % 64) + 0.5) / 64;
        chance = static_cast<std::uint8_t>(std::lround(costPerRarity * (5 + std::log(-std::log(uniform)))));
    }
    return chances;
}

/// A cell's own stretch of one long list of chances.
const std::uint8_t* chancesFor(CellPos pos, std::uint32_t seed) {
    static const std::vector<std::uint8_t> chances = drawChances();
    std::seed_seq mixer{seed, static_cast<std::uint32_t>(pos.row * mapColumns + pos.column)};
    std::array<std::uint32_t, 1> start{};
    mixer.generate(start.begin(), start.end());
    return &chances[start[0] % (chances.size() / 2)];
}

} // namespace

Taste::Taste(const Knowledge& knowledge, const Grid& style, std::uint32_t seed)
    : knowledge_(knowledge), seed_(seed), rarity_(knowledge.fit.paddedSize(), 2 * barred) {
    const Catalogue& tiles = knowledge.tiles;
    std::vector<int> styleUses(tiles.size());
    std::bitset<bankCount> styleBanks;
    for (const CellPos pos : everyCell()) {
        if (const TileId tile = style.at(pos); tile != noTile) {
            ++styleUses[tile];
            styleBanks.set(tiles[tile].cell.bank);
        }
    }
    for (int tile = 0; tile < tiles.size(); ++tile) {
        const double weight = 0.02 + styleUses[tile] + 0.2 * knowledge.fit.uses(tile);
        const bool isUnwantedWreck = tiles[tile].isWreck && knowledge.fit.uses(tile) == 0;
        const long cost = std::lround(costPerRarity * std::log(1 + 200 / weight)) + (isUnwantedWreck ? wreckCost : 0) +
                          (styleBanks[tiles[tile].cell.bank] ? 0 : foreignCost);
        rarity_[tile] = static_cast<std::int16_t>(cost);
    }
}

Wish Taste::usual(CellPos pos) const {
    const std::uint8_t* chances = chancesFor(pos, seed_);
    Wish wish = rarity_;
    for (int tile = 0; tile < knowledge_.tiles.size(); ++tile) {
        wish[tile] = static_cast<std::int16_t>(wish[tile] + chances[tile]);
    }
    return wish;
}

Wish Taste::resembling(CellPos pos, const Thumbnail& look, int strength) const {
    Wish wish = usual(pos);
    for (int tile = 0; tile < knowledge_.tiles.size(); ++tile) {
        // The root keeps faint differences, as between two shades of ground, from drowning among strong ones.
        const auto difference = static_cast<float>(distance(look, knowledge_.tiles[tile].look.thumbnail));
        wish[tile] = static_cast<std::int16_t>(wish[tile] + static_cast<int>(std::sqrt(difference)) * strength / 5);
    }
    return wish;
}

Wish Taste::keeping(CellPos pos, TileId present, const Thumbnail& look) const {
    Wish wish = resembling(pos, look, 2);
    const int least = std::ranges::min(wish);
    for (int tile = 0; tile < knowledge_.tiles.size(); ++tile) {
        const int surcharge = changeCost + (knowledge_.tiles[tile].isDestructible ? targetCost : 0);
        wish[tile] = static_cast<std::int16_t>(wish[tile] - least + surcharge);
    }
    wish[present] = 0;
    return wish;
}

} // namespace raptor::terrain
