#pragma once

#include "core/format/Glb.h"
#include "core/format/Level.h"
#include "core/format/SpriteLibrary.h"
#include "core/format/TileTable.h"

#include <memory>
#include <variant>

namespace raptor {

class Item;
using ItemPtr = std::shared_ptr<const Item>;

/// An immutable archive item: its plain bytes and, for a map, sprite library or tile table, the decoded value.
class Item {
public:
    using Value = std::variant<std::monostate, std::shared_ptr<const Level>, SpriteLibrary, TileTable>;

    /// Decodes the bytes if the name calls for it. What does not decode stays raw, with a decodeError().
    static ItemPtr fromBytes(ItemLabel label, Bytes bytes);
    /// The same, for bytes that lie inside `owner`.
    static ItemPtr fromShared(ItemLabel label, std::shared_ptr<const Bytes> owner, ByteView bytes);
    static ItemPtr from(ItemLabel label, Level level);
    static ItemPtr from(ItemLabel label, SpriteLibrary library);
    static ItemPtr from(ItemLabel label, TileTable table);

    Item(ItemLabel label, std::shared_ptr<const Bytes> owner, ByteView bytes, Value value, std::string decodeError);

    const ItemLabel& label() const { return label_; }
    std::string_view name() const { return label_.name.text(); }
    ByteView bytes() const { return bytes_; }
    bool isEmpty() const { return bytes_.empty(); }

    /// Each is null unless the item is of that kind and decoded.
    const Level* level() const;
    const SpriteLibrary* library() const { return std::get_if<SpriteLibrary>(&value_); }
    const TileTable* tileTable() const { return std::get_if<TileTable>(&value_); }
    const std::string& decodeError() const { return decodeError_; }

    /// Whether both would be written alike.
    bool operator==(const Item& other) const;

private:
    ItemLabel label_;
    std::shared_ptr<const Bytes> owner_;
    ByteView bytes_;
    Value value_;
    std::string decodeError_;
};

} // namespace raptor
