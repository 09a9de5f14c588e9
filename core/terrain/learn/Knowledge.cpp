#include "core/terrain/learn/Knowledge.h"

#include "core/terrain/learn/LineKinds.h"

#include <algorithm>
#include <numeric>

namespace raptor::terrain {
namespace {

/// How many pairs are weighed while learning, so that the first stroke of a brush does not wait for them.
constexpr int preparedPairs = 1 << 21;

std::vector<SideSet> findBorders(int tileCount, std::span<const Grid> levels) {
    std::vector<SideSet> borders(tileCount);
    for (const Grid& level : levels) {
        for (const CellPos pos : everyCell()) {
            for (const Side side : allSides) {
                if (level.at(pos) != noTile && !(pos + stepTo(side)).isOnMap()) {
                    borders[level.at(pos)].set(side);
                }
            }
        }
    }
    return borders;
}

void prepareMostUsed(const Choices& choices, int tilesInAll) {
    std::vector<int> order(choices.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{},
                             [&](int choice) { return choices.fit().uses(choices.tileOf(choice)); });
    for (int i = 0; i < choices.size() && i * countOf(allSides) * tilesInAll < preparedPairs; ++i) {
        for (const Side side : allSides) {
            choices.costs(order[i], side);
        }
    }
}

} // namespace

const Grid* LearntLevels::find(std::string_view map) const {
    const std::optional<MapSlot> slot = parseMapName(map);
    const auto found = slot ? std::ranges::find(slots, *slot) : slots.end();
    return found == slots.end() ? nullptr : &grids[found - slots.begin()];
}

Knowledge::Knowledge(Catalogue catalogue, LearntLevels learnt)
    : tiles(std::move(catalogue)), levels(std::move(learnt)), fit(tiles, levels.grids), plains(findPlains(tiles, fit)),
      openSides(findOpenSides(tiles, fit, plains)), borders(findBorders(tiles.size(), levels.grids)),
      roles(findRoles(tiles, levels.grids, openSides)) {
    // A faint pipe looks much like the ground that it lies on.
    for (Plain& plain : plains) {
        std::erase_if(plain,
                      [&, first = plain.front()](TileId tile) { return tile != first && openSides[tile].any(); });
    }
    for (int first = 0; first < bankCount; ++first) {
        for (int last = first; last < bankCount; ++last) {
            choices_.try_emplace({first, last}, fit, tiles.rangeOf(first, last));
        }
        prepareMostUsed(choices_.at({first, first}), tiles.size());
        for (const LineKind& kind : findLineKinds(*this, first)) {
            lines.push_back(piecesOfLine(*this, kind));
        }
    }
}

const std::set<TileId>* Knowledge::lineOf(TileId tile) const {
    const auto found = std::ranges::find_if(lines, [&](const std::set<TileId>& line) { return line.contains(tile); });
    return found == lines.end() ? nullptr : &*found;
}

const Plain* Knowledge::plainOf(TileId tile) const {
    const auto found =
        std::ranges::find_if(plains, [&](const Plain& plain) { return std::ranges::count(plain, tile) > 0; });
    return found == plains.end() ? nullptr : &*found;
}

const Choices& Knowledge::choicesFor(BankSet banks) const {
    int first = 0;
    int last = bankCount - 1;
    while (banks.any() && !banks[first]) {
        ++first;
    }
    while (banks.any() && !banks[last]) {
        --last;
    }
    return choices_.at({first, last});
}

} // namespace raptor::terrain
