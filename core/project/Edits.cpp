#include "core/project/Edits.h"

#include "core/base/Error.h"
#include "core/project/Names.h"

#include <fmt/format.h>

namespace raptor {
namespace {

template <typename Value>
void editItem(Project& project, std::string_view name, const Value* (Item::*decoded)() const,
              const std::function<void(Value&)>& change) {
    const std::optional<ItemId> id = project.locate(name);
    if (!id) {
        throw Error(name, "this game has no such item");
    }
    const ItemPtr item = project.sharedItem(*id);
    const Value* before = (*item.*decoded)();
    if (!before) {
        throw Error(name, item->decodeError().empty() ? "the item is of another kind" : item->decodeError());
    }
    Value after = *before;
    change(after);
    if (after != *before) {
        project.replace(*id, within(name, [&] { return Item::from(item->label(), std::move(after)); }));
    }
}

} // namespace

void editLevel(Project& project, std::string_view map, const std::function<void(Level&)>& change) {
    editItem(project, map, &Item::level, change);
}

void editLibrary(Project& project, int bank, const std::function<void(SpriteLibrary&)>& change) {
    editItem(project, libraryName(bank), &Item::library, change);
}

void editTileTable(Project& project, int bank, const std::function<void(TileTable&)>& change) {
    editItem(project, tileTableName(bank), &Item::tileTable, change);
}

void editType(Project& project, TypeRef type, const std::function<void(EnemyType&)>& change) {
    editLibrary(project, type.bank, [&](SpriteLibrary& library) {
        if (!hasIndex(library.types, type.type)) {
            throw Error(libraryName(type.bank), fmt::format("there is no enemy type {}", type.type));
        }
        change(library.types[type.type]);
    });
}

} // namespace raptor
