#include "core/project/Edits.h"

#include "core/base/Error.h"
#include "core/project/Bank.h"
#include "core/project/Names.h"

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

template <typename Value>
void editItem(Project& project, std::string_view name, const Value& before, const std::function<void(Value&)>& change) {
    const ItemId id = project.locate(name).value();
    // It keeps `before` alive, whatever `change` does to the project.
    const ItemPtr item = project.sharedItem(id);
    Value after = before;
    change(after);
    if (after != before) {
        project.replace(id, within(name, [&] { return Item::from(item->label(), std::move(after)); }));
    }
}

} // namespace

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

void editLevel(Project& project, std::string_view map, const std::function<void(Level&)>& change) {
    editItem(project, map, requireLevel(project, map), change);
}

void editLibrary(Project& project, int bank, const std::function<void(SpriteLibrary&)>& change) {
    editItem(project, libraryName(bank), requireLibrary(project, bank), change);
}

void editTileTable(Project& project, int bank, const std::function<void(TileTable&)>& change) {
    editItem(project, tileTableName(bank), requireTileTable(project, bank), change);
}

void editType(Project& project, TypeRef type, const std::function<void(EnemyType&)>& change) {
    requireType(project, type);
    editLibrary(project, type.bank, [&](SpriteLibrary& library) { change(library.types[type.type]); });
}

} // namespace raptor
