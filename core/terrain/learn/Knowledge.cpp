#include "core/terrain/learn/Knowledge.h"

#include <algorithm>

namespace raptor::terrain {

const Grid* LearntLevels::find(std::string_view map) const {
    const std::optional<MapSlot> slot = parseMapName(map);
    const auto found = slot ? std::ranges::find(slots, *slot) : slots.end();
    return found == slots.end() ? nullptr : &grids[found - slots.begin()];
}

Knowledge::Knowledge(Catalogue catalogue, LearntLevels learnt)
    : tiles(std::move(catalogue)), levels(std::move(learnt)), fit(tiles, levels.grids), plains(findPlains(tiles, fit)),
      openSides(findOpenSides(tiles, fit, plains)) {}

} // namespace raptor::terrain
