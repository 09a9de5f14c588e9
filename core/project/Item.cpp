#include "core/project/Item.h"

#include "core/base/Error.h"
#include "core/project/Names.h"

#include <algorithm>

namespace raptor {
namespace {

Item::Value decodeByName(std::string_view name, ByteView bytes) {
    if (parseMapName(name)) {
        return std::make_shared<const Level>(decodeLevel(bytes));
    }
    if (bankOfLibrary(name)) {
        return decodeSpriteLibrary(bytes);
    }
    if (bankOfTileTable(name)) {
        return decodeTileTable(bytes);
    }
    return {};
}

ItemPtr encodedItem(ItemLabel label, Bytes bytes, Item::Value value) {
    auto owner = std::make_shared<const Bytes>(std::move(bytes));
    return std::make_shared<const Item>(label, owner, *owner, std::move(value), "");
}

} // namespace

Item::Item(ItemLabel label, std::shared_ptr<const Bytes> owner, ByteView bytes, Value value, std::string decodeError)
    : label_(label), owner_(std::move(owner)), bytes_(bytes), value_(std::move(value)),
      decodeError_(std::move(decodeError)) {}

ItemPtr Item::fromBytes(ItemLabel label, Bytes bytes) {
    auto owner = std::make_shared<const Bytes>(std::move(bytes));
    return fromShared(label, owner, *owner);
}

ItemPtr Item::fromShared(ItemLabel label, std::shared_ptr<const Bytes> owner, ByteView bytes) {
    Value value;
    std::string decodeError;
    try {
        value = decodeByName(label.name.text(), bytes);
    } catch (const Error& error) {
        decodeError = error.what();
    }
    return std::make_shared<const Item>(label, std::move(owner), bytes, std::move(value), std::move(decodeError));
}

ItemPtr Item::from(ItemLabel label, Level level) {
    Bytes bytes = encodeLevel(level);
    return encodedItem(label, std::move(bytes), std::make_shared<const Level>(std::move(level)));
}

ItemPtr Item::from(ItemLabel label, SpriteLibrary library) {
    Bytes bytes = encodeSpriteLibrary(library);
    return encodedItem(label, std::move(bytes), std::move(library));
}

ItemPtr Item::from(ItemLabel label, TileTable table) {
    Bytes bytes = encodeTileTable(table);
    return encodedItem(label, std::move(bytes), std::move(table));
}

const Level* Item::level() const {
    const auto* level = std::get_if<std::shared_ptr<const Level>>(&value_);
    return level ? level->get() : nullptr;
}

bool Item::operator==(const Item& other) const {
    return this == &other || (label_ == other.label_ && std::ranges::equal(bytes_, other.bytes_));
}

} // namespace raptor
