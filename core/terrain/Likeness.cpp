#include "core/terrain/Likeness.h"

#include "core/terrain/learn/Knowledge.h"

#include <algorithm>

namespace raptor {
namespace {

using namespace terrain;

constexpr int untanglingPasses = 4;

struct Stop {
    int tile = 0;
    /// Each channel's values in order of size, so that the turns of one shore or road come out alike.
    Thumbnail colours;
};

int distanceOf(const Stop& a, const Stop& b) {
    return distance(a.colours, b.colours);
}

Thumbnail sortedColours(Thumbnail look) {
    std::array<std::uint8_t, std::size_t{Thumbnail::side} * Thumbnail::side> channel{};
    for (std::size_t first = 0; first < 3; ++first) {
        for (std::size_t i = 0; i < channel.size(); ++i) {
            channel[i] = look.values[first + 3 * i];
        }
        std::ranges::sort(channel);
        for (std::size_t i = 0; i < channel.size(); ++i) {
            look.values[first + 3 * i] = channel[i];
        }
    }
    return look;
}

void chainNearest(std::vector<Stop>& tour) {
    for (int i = 1; i < countOf(tour); ++i) {
        const auto fromLast = [&](const Stop& stop) { return distanceOf(tour[i - 1], stop); };
        std::iter_swap(tour.begin() + i, std::ranges::min_element(tour.begin() + i, tour.end(), {}, fromLast));
    }
}

/// Reverses stretches wherever that shortens the tour (2-opt). Returns whether it found any.
bool untangle(std::vector<Stop>& tour) {
    const auto between = [&](int a, int b) { return b < countOf(tour) ? distanceOf(tour[a], tour[b]) : 0; };
    bool improved = false;
    for (int first = 1; first < countOf(tour); ++first) {
        for (int last = first + 1; last < countOf(tour); ++last) {
            if (between(first - 1, last) + between(first, last + 1) <
                between(first - 1, first) + between(last, last + 1)) {
                std::reverse(tour.begin() + first, tour.begin() + last + 1);
                improved = true;
            }
        }
    }
    return improved;
}

} // namespace

std::vector<int> orderByLikeness(const TerrainModel& model, int bank) {
    const Catalogue& tiles = model.knowledge().tiles;
    // Wrecks are all alike and seldom painted, so they follow the others. Tiles without a picture come last.
    std::array<std::vector<Stop>, 2> tours;
    std::vector<int> unknown;
    for (int tile = 0; tile < tiles.bankSize(bank); ++tile) {
        if (const TileId id = tile < Catalogue::maxTilesPerBank ? tiles.idOf(Cell::of(tile, bank)) : noTile;
            id != noTile) {
            tours[tiles[id].isWreck].push_back({tile, sortedColours(tiles[id].look.thumbnail)});
        } else {
            unknown.push_back(tile);
        }
    }
    std::vector<int> order;
    for (std::vector<Stop>& tour : tours) {
        chainNearest(tour);
        for (int pass = 0; pass < untanglingPasses; ++pass) {
            if (!untangle(tour)) {
                break;
            }
        }
        for (const Stop& stop : tour) {
            order.push_back(stop.tile);
        }
    }
    order.insert(order.end(), unknown.begin(), unknown.end());
    return order;
}

} // namespace raptor
