#pragma once

#include "core/merge/Additions.h"
#include "core/project/Names.h"

namespace raptor {

/// For each of the older things, which of the newer ones it has become, or -1. No two have become the same.
using Pairing = std::vector<int>;

/// What has become of one game's additions to `root` in a later game, which may number and name them differently.
/// Additions carry no identity, so this goes by their content, their names and where the maps use them. Both games
/// must have all the types of `root`.
struct Lineage {
    Lineage(const Project& root, const Project& older, const Project& newer);

    /// As addedGraphics() gives them. Only graphics with the same number of frames are paired.
    std::vector<ItemRange> olderGraphics;
    std::vector<ItemRange> newerGraphics;
    Pairing graphics;
    /// By bank, and counted from its first addition.
    std::array<Pairing, bankCount> types;
    std::array<Pairing, bankCount> tiles;
};

/// Pairs groups that are alike, then those of the same enemies, nearest first, then those on the same cell.
Pairing pairGroups(std::span<const SpawnGroup> older, std::span<const SpawnGroup> newer);

/// The bytes of its frames, for comparing and as a key.
std::string contentOf(const Project& project, ItemRange items);

} // namespace raptor
