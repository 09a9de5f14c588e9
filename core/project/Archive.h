#pragma once

#include "core/project/Item.h"

#include <optional>

namespace raptor {

/// The port matches names exactly; DOS disregards letter case.
enum class NameMatch : std::uint8_t { Exact, AnyCase };

/// A list of shared items, as a value: a copy costs one list of pointers.
class Archive {
public:
    explicit Archive(std::vector<ItemPtr> items = {});

    static Archive decode(Bytes file);
    /// The very bytes that it was decoded from while its items equal theirs, else a compact layout.
    Bytes encode() const;
    /// The file that it was decoded from, whatever has been edited since. Empty for a made-up archive.
    ByteView sourceBytes() const;
    /// Whether encode() gives those bytes.
    bool isAsDecoded() const;

    const std::vector<ItemPtr>& items() const { return items_; }
    int size() const { return countOf(items_); }
    /// Null outside the archive.
    const Item* item(std::int64_t index) const { return index >= 0 && index < size() ? items_[index].get() : nullptr; }

    /// The first item with this name. As in the game, a blank name or one with a leading space matches nothing.
    std::optional<int> find(std::string_view name, NameMatch match = NameMatch::Exact) const;

    void replace(int index, ItemPtr item);
    void insert(int index, std::span<const ItemPtr> items);
    void remove(int index, int count);

    /// Whether both hold equal items in the same order.
    bool operator==(const Archive& other) const;

private:
    struct Source;
    struct NameIndex;

    void indexNames();

    std::vector<ItemPtr> items_;
    std::shared_ptr<const Source> source_;
    std::shared_ptr<const NameIndex> names_;
};

} // namespace raptor
