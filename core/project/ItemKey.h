#pragma once

#include "core/project/Project.h"

#include <unordered_map>

namespace raptor {

/// Names an item in a way that survives insertions elsewhere, though names may be empty or repeated.
struct ItemKey {
    int archive = 0;
    /// The name of the nearest named item at or before it. Empty if there is none.
    std::string anchor;
    /// Which item of that name in the archive, from 0.
    int occurrence = 0;
    /// How far after the anchor. Without an anchor, the index.
    int distance = 0;

    auto operator<=>(const ItemKey&) const = default;
};

/// Throws if there is no such item. This and findItem() walk the archive; use ItemRuns for many items.
ItemKey keyOf(const Project& project, ItemId id);
std::optional<ItemId> findItem(const Project& project, const ItemKey& key);

/// A named item and the unnamed ones after it, such as a bank's start marker and its tiles.
struct ItemRun {
    std::string_view anchor;
    int occurrence = 0;
    int start = 0;
    std::span<const ItemPtr> items;

    ItemKey key(int archive, int distance) const { return {archive, std::string(anchor), occurrence, distance}; }
    /// Null past the end.
    ItemPtr at(int distance) const { return hasIndex(items, distance) ? items[distance] : nullptr; }
};

/// An archive cut into runs. It points into the archive, which may be null.
class ItemRuns {
public:
    explicit ItemRuns(const Archive* archive);

    const std::vector<ItemRun>& all() const { return runs_; }
    /// A run without items if there is none.
    ItemRun find(std::string_view anchor, int occurrence) const;
    ItemRun match(const ItemRun& other) const { return find(other.anchor, other.occurrence); }
    ItemPtr item(const ItemKey& key) const { return find(key.anchor, key.occurrence).at(key.distance); }

private:
    std::vector<ItemRun> runs_;
    std::unordered_map<std::string_view, std::vector<int>> byAnchor_;
};

/// Whether both are absent, or would be written alike.
inline bool isSameItem(const ItemPtr& left, const ItemPtr& right) {
    return left == right || (left && right && *left == *right);
}

} // namespace raptor
