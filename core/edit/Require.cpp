#include "core/edit/Require.h"

#include "core/base/Error.h"
#include "core/project/Bank.h"
#include "core/project/ItemReference.h"

#include <fmt/format.h>

namespace raptor {
namespace {

template <typename Value>
const Value& requireDecoded(const Project& project, std::string_view name, const Value* (Item::*decoded)() const) {
    const Item* item = project.item(name);
    if (!item) {
        throw Error(name, "this game has no such item");
    }
    const Value* value = (item->*decoded)();
    if (!value) {
        throw Error(name, item->decodeError().empty() ? "the item is of another kind" : item->decodeError());
    }
    return *value;
}

void requireBankNumber(int bank) {
    if (bank < 0 || bank >= bankCount) {
        throw Error(fmt::format("there is no bank {}", std::int64_t{bank} + 1));
    }
}

} // namespace

const Item& requireItem(const Project& project, ItemId id) {
    if (!project.item(id)) {
        throw Error(referenceTo(project, id), "this game has no such item");
    }
    return *project.item(id);
}

const Level& requireLevel(const Project& project, std::string_view map) {
    return requireDecoded(project, map, &Item::level);
}

const SpriteLibrary& requireLibrary(const Project& project, int bank) {
    requireBankNumber(bank);
    return requireDecoded(project, libraryName(bank), &Item::library);
}

const TileTable& requireTileTable(const Project& project, int bank) {
    requireBankNumber(bank);
    return requireDecoded(project, tileTableName(bank), &Item::tileTable);
}

const EnemyType& requireType(const Project& project, TypeRef type) {
    const SpriteLibrary& library = requireLibrary(project, type.bank);
    if (!hasIndex(library.types, type.type)) {
        throw Error(libraryName(type.bank), fmt::format("there is no enemy type {}", type.type));
    }
    return library.types[type.type];
}

void requireTile(const Project& project, Cell tile) {
    const TileTable& table = requireTileTable(project, tile.bank);
    const Item* picture = Bank(project, tile.bank).tilePicture(tile.tile);
    if (!hasIndex(table.tiles, tile.tile) || !picture || picture->isEmpty()) {
        throw Error(tileTableName(tile.bank), fmt::format("there is no tile {}", tile.tile));
    }
}

} // namespace raptor
