#include "core/encounters/Siting.h"

namespace raptor::encounters {
namespace {

/// The most Footing::distanceTo between two tiles of one kind of ground.
constexpr int sameGround = 18;
/// A type that has stood this often on no more than two tiles is made for them, as a turret is for its base.
constexpr int usesOfABase = 3;

} // namespace

std::vector<CellPos> sitesFor(const Project& project, const Habitats& habitats, const Level& level, TypeRef type,
                              int topRow, int bottomRow) {
    const Banks banks(project);
    const int movement = banks.type(type)->flighttype;
    const bool isBoat = habitats.realmOf(type) == Realm::Water;
    const std::map<Cell, int>& homes = habitats.tilesOf(type);
    const bool needsBase = !isBoat && movement == flight::fixed && homes.size() <= 2 &&
                           std::ranges::any_of(homes, [](const auto& home) { return home.second >= usesOfABase; });

    const auto isPassable = [&](Cell tile) {
        const std::optional<Footing>& footing = habitats.footingOf(tile);
        return footing && (isBoat ? footing->isSea() : footing->isDry()) && !banks.isDestructible(tile);
    };
    const auto isHomely = [&](Cell tile) {
        const std::optional<Footing>& footing = habitats.footingOf(tile);
        if (!footing || footing->isSea() != isBoat) {
            return false;
        }
        const auto isAlike = [&](const auto& home) {
            return isBoat || footing->distanceTo(habitats.footingOf(home.first).value()) <= sameGround;
        };
        return homes.contains(tile) || (!needsBase && isPassable(tile) && std::ranges::any_of(homes, isAlike));
    };

    std::vector<CellPos> sites;
    for (int row = topRow; row <= bottomRow; ++row) {
        const auto cells = std::span(level.cells).subspan(static_cast<std::size_t>(row) * mapColumns, mapColumns);
        if (movement == flight::fixed) {
            for (int column = 0; column < mapColumns; ++column) {
                if (isHomely(cells[column])) {
                    sites.push_back({column, row});
                }
            }
        } else if (const int edge = movement == flight::drivesLeft ? mapColumns - 1 : 0;
                   isHomely(cells[edge]) && std::ranges::all_of(cells, isPassable) &&
                   std::ranges::count_if(cells, isHomely) > mapColumns / 2) {
            sites.push_back({edge, row});
        }
    }
    return sites;
}

} // namespace raptor::encounters
