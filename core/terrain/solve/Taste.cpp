#include "core/terrain/solve/Taste.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace raptor::terrain {
namespace {

/// The cost of a tile that is e times rarer than another.
constexpr double costPerRarity = 2;
/// A seam is better than a wreck that nobody asked for.
constexpr int wreckCost = 2 * seamCost;
/// For a tile of a bank that the style does not use.
constexpr int foreignCost = 10;
/// For a tile that seems to go on past a border of the map at which the levels never have it.
constexpr int cutOffCost = 12;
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

Taste::Taste(const Knowledge& knowledge, const Grid& style, BankSet banks, std::uint32_t seed)
    : knowledge_(knowledge), choices_(knowledge.choicesFor(banks | knowledge.tiles.banksOf(style))), seed_(seed),
      rarity_(choices_.paddedSize(), 2 * barred) {
    std::vector<int> styleUses(knowledge.tiles.size());
    for (const CellPos pos : everyCell()) {
        if (style.at(pos) != noTile) {
            ++styleUses[style.at(pos)];
        }
    }
    const BankSet styleBanks = knowledge.tiles.banksOf(style);
    for (int choice = 0; choice < choices_.size(); ++choice) {
        const TileId tile = choices_.tileOf(choice);
        const double weight = 0.02 + styleUses[tile] + 0.2 * knowledge.fit.uses(tile);
        const bool isUnwantedWreck = knowledge.tiles[tile].isWreck && knowledge.fit.uses(tile) == 0;
        const long cost = std::lround(costPerRarity * std::log(1 + 200 / weight)) + (isUnwantedWreck ? wreckCost : 0) +
                          (styleBanks[knowledge.tiles[tile].cell.bank] ? 0 : foreignCost);
        rarity_[choice] = static_cast<std::int16_t>(cost);
    }
}

Wish Taste::usual(CellPos pos) const {
    SideSet borders;
    for (const Side side : allSides) {
        borders[side] = !(pos + stepTo(side)).isOnMap();
    }
    const std::uint8_t* chances = chancesFor(pos, seed_);
    Wish wish = rarity_;
    for (int choice = 0; choice < choices_.size(); ++choice) {
        const TileId tile = choices_.tileOf(choice);
        const bool isCutOff = (borders & knowledge_.openSides[tile] & ~knowledge_.borders[tile]).any();
        addTo(wish[choice], chances[tile] + (isCutOff ? cutOffCost : 0));
    }
    return wish;
}

Wish Taste::resembling(CellPos pos, const Thumbnail& look, int strength) const {
    Wish wish = usual(pos);
    for (int choice = 0; choice < choices_.size(); ++choice) {
        // The root keeps faint differences, as between two shades of ground, from drowning among strong ones.
        const int difference = distance(look, knowledge_.tiles[choices_.tileOf(choice)].look.thumbnail);
        addTo(wish[choice], static_cast<int>(std::sqrt(static_cast<float>(difference))) * strength / 5);
    }
    return wish;
}

Wish Taste::keeping(const Grid& level, CellPos pos, const Thumbnail& look, bool mayBuild) const {
    const Fit& fit = knowledge_.fit;
    const bool barsBuildings = !mayBuild && !fit.isBuilt(level.at(pos));
    Wish wish = resembling(pos, look, 2);
    const int least = std::ranges::min(wish);
    for (int choice = 0; choice < choices_.size(); ++choice) {
        const TileId tile = choices_.tileOf(choice);
        addTo(wish[choice], changeCost - least + (knowledge_.tiles[tile].isDestructible ? targetCost : 0));
        if (knowledge_.tiles[tile].isWreck || (barsBuildings && fit.isBuilt(tile))) {
            wish[choice] = barred;
        }
    }
    // An unusual edge that is already there, and is no seam, is the designer's wish.
    const int present = choices_.choiceOf(level.at(pos));
    wish[present] = 0;
    for (const Side side : allSides) {
        if (const TileId other = level.at(pos + stepTo(side)); other != noTile) {
            const Cost cost = choices_.costs(present, side)[choices_.choiceOf(other)];
            addTo(wish[present], cost < seamCost ? -cost : 0);
        }
    }
    return wish;
}

} // namespace raptor::terrain
