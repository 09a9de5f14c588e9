#pragma once

#include "core/project/Project.h"

#include <atomic>

namespace raptor {

namespace terrain {
struct Knowledge;
}

/// What a game's levels and tile pictures say about which tiles go together. It is immutable, cheap to copy, safe on
/// any thread, and does not point into the project. Learn again when tiles or levels have changed; until then, tiles
/// that it has not seen are never proposed and never count as a seam.
class TerrainModel {
public:
    static TerrainModel learn(const Project& project);
    /// Nothing if another thread sets `cancelled` meanwhile.
    static std::optional<TerrainModel> learn(const Project& project, const std::atomic<bool>& cancelled);

    /// For the functions of this library.
    const terrain::Knowledge& knowledge() const { return *knowledge_; }

private:
    explicit TerrainModel(std::shared_ptr<const terrain::Knowledge> knowledge) : knowledge_(std::move(knowledge)) {}

    std::shared_ptr<const terrain::Knowledge> knowledge_;
};

/// A level as it is now, as the argument of one call. The model may have learnt an older state of it: `map` lets
/// the functions set that aside, so that no cell vouches for itself.
struct CurrentLevel {
    /// "MAP1G1_MAP", in any case. Empty or unknown for a level that was not learnt.
    std::string_view map;
    const Level& level;
};

} // namespace raptor
