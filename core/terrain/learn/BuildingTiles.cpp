#include "core/terrain/learn/BuildingTiles.h"

#include <algorithm>

namespace raptor::terrain {
namespace {

/// Whether the cell goes on from a target: across a side, or round a corner as a shadow does.
bool adjoinsTarget(const Catalogue& tiles, std::span<const SideSet> openSides, const Grid& level, CellPos pos) {
    const auto joins = [&](CellPos from, Side side) {
        const TileId next = level.at(from + stepTo(side));
        return next != noTile && openSides[level.at(from)][side] && openSides[next][opposite(side)];
    };
    const auto joinsTarget = [&](CellPos from, Side side) {
        return joins(from, side) && tiles[level.at(from + stepTo(side))].isDestructible;
    };
    return std::ranges::any_of(allSides, [&](Side side) {
        const Side turned = allSides[(side + 1) % 4];
        return joinsTarget(pos, side) ||
               (joins(pos, side) && joins(pos, turned) && joinsTarget(pos + stepTo(side), turned));
    });
}

} // namespace

std::vector<Role> findRoles(const Catalogue& tiles, std::span<const Grid> levels, std::span<const SideSet> openSides) {
    // Positive where more than two in three of a tile's places adjoin a target.
    std::vector<int> votes(tiles.size());
    for (const Grid& level : levels) {
        for (const CellPos pos : everyCell()) {
            if (const TileId tile = level.at(pos); tile != noTile) {
                votes[tile] += adjoinsTarget(tiles, openSides, level, pos) ? 1 : -2;
            }
        }
    }
    std::vector<Role> roles(tiles.size());
    for (int tile = 0; tile < tiles.size(); ++tile) {
        roles[tile] = tiles[tile].isDestructible ? Role::Target : votes[tile] > 0 ? Role::Companion : Role::None;
    }
    return roles;
}

} // namespace raptor::terrain
