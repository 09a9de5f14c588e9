#pragma once

#include "core/base/Bytes.h"

#include <array>
#include <string>
#include <vector>

namespace raptor {

struct Possession {
    /// The pickup's number.
    std::int32_t kind = 0;
    /// Megabombs, points of a shield or of energy, else 1.
    std::int32_t amount = 1;
    bool isEquipped = true;

    bool operator==(const Possession&) const = default;
};

/// A `CHARnnnn.FIL`.
struct SavedPilot {
    std::string name;
    std::string callsign;
    std::int32_t portrait = 0;
    std::uint32_t credits = 0;
    /// The kind of the selected special weapon, or -1.
    std::int32_t special = -1;
    /// From 0, as is the next wave of each sector.
    std::int32_t sector = 0;
    std::array<std::int32_t, 3> waves{};
    /// The fourth is Delta Sector's.
    std::array<std::int32_t, 4> difficulties{};
    bool isNewTrainee = false;
    bool hasFinishedTraining = true;
    std::vector<Possession> possessions;

    bool operator==(const SavedPilot&) const = default;
};

SavedPilot decodeSavedPilot(ByteView data);
/// Throws for names or possessions that do not fit.
Bytes encodeSavedPilot(const SavedPilot& pilot);

} // namespace raptor
