#pragma once

#include "core/modding/sources/Sources.h"

namespace raptor {

// How the content of an item stands in a source folder: as a PNG, MUS, WAV or text file where that gives back its very
// bytes, as a reference where the game has it already, and otherwise raw. `old` is the item of `base` that it replaces.

/// Without the archive: "RAP1_MUS 0 0"
std::string keyWords(const ItemKey& key);
/// From the anchor, which is word `index`, on.
ItemKey keyIn(const SourceLine& line, int archive, int index);
ItemName itemNameIn(const SourceLine& line, int index);

/// For a line that isContent().
Bytes readContent(const SourceLine& line, const Sources& sources, const Project& base, std::optional<ItemId> old);

/// The map of `base` that a new one has at least half of its cells from, if any.
std::string modelMapOf(const Level& level, const Project& base);

class ContentWriter {
public:
    /// A file of `previous` is kept as it is if it still means the same, as `meanings` tells by its path.
    ContentWriter(const Project& base, SourceFiles& files, const SourceFiles& previous,
                  const std::map<std::string, ItemPtr>& meanings);

    /// Adds the item's file, if it needs one, with `stem` as its path without the suffix. Returns its lines.
    std::string write(const Item& item, const std::string& stem, std::optional<ItemId> old = {});

private:
    std::string contentLine(const Item& item, const std::string& stem, std::optional<ItemId> old);

    const Project& base_;
    SourceFiles& files_;
    const SourceFiles& previous_;
    const std::map<std::string, ItemPtr>& meanings_;
    std::multimap<std::size_t, ItemId> baseItemsBySize_;
};

} // namespace raptor
