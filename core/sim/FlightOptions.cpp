#include "core/sim/FlightOptions.h"

namespace raptor {

Input WhatIf::inputAt(int frame) const {
    const auto later = playerFrom.upper_bound(frame);
    if (later == playerFrom.begin()) {
        return {};
    }
    const Pixel wanted = std::prev(later)->second;
    const Pixel centre{std::clamp(wanted.x, 0, screenWidth - 1), std::clamp(wanted.y, 0, screenHeight - 1)};
    return {.place = ShipPlace{centre - halfShip}};
}

} // namespace raptor
