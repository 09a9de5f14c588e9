#pragma once

#include "core/project/Diff.h"

#include <unordered_map>

namespace raptor {

/// Recognises the game's own data in what a mod would carry. It points into the game.
class GameData {
public:
    explicit GameData(const Project& game) : game_(game) {}

    /// "it is a copy of song RAP2_MUS", or empty. `isWhole` says that the mod holds the item, and not a patch to it.
    std::string findIn(const ItemChange& change, bool isWhole);
    /// The same for a new enemy type.
    std::string findIn(const EnemyType& type) const;

private:
    std::string findInMap(const Level& level, const Level* patched) const;

    const Project& game_;
    /// Made when first needed.
    std::unordered_map<std::size_t, ItemId> prints_;
};

} // namespace raptor
