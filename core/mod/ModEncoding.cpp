#include "core/mod/ModEncoding.h"

#include "core/base/Error.h"
#include "core/format/Mus.h"
#include "core/merge/GroupAlignment.h"
#include "core/merge/LevelMerge.h"
#include "core/mod/RapmodRules.h"
#include "core/project/ItemKind.h"
#include "core/project/Labels.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

std::string cannot(std::string_view what) {
    return fmt::format("a .rapmod cannot {}", what);
}

std::string cannotHold(std::string_view thing, const std::string& fault) {
    return fault.empty() ? "" : cannot(fmt::format("hold this {}: {}", thing, fault));
}

std::string mapFault(const Level& level, const Project& edited) {
    if (unusedBytesOf(level) != unusedBytesOf(Level())) {
        return "it has an odd header or spare bytes";
    }
    if (!std::ranges::is_sorted(level.groups, std::greater{}, &SpawnGroup::headRow)) {
        return "its groups are out of spawn order";
    }
    const std::string fault = shapeFault(level);
    return fault.empty() ? referenceFault(level, Banks(edited)) : fault;
}

std::string patchLimitation(const Item& item, const Project& edited) {
    if (item.level()) {
        return cannotHold("map", mapFault(*item.level(), edited));
    }
    if (!(item.library() ? item.library()->spare : item.tileTable()->spare).empty()) {
        return cannot("change a table that has spare bytes");
    }
    return item.library() && !item.library()->types.empty()
               ? rapmodLimitation(item.library()->types.front(), item.library()->types)
               : "";
}

std::string additionLimitation(const ItemChange& change, const ItemPatch& patch, const Project& base,
                               const Project& edited) {
    const Item& item = *change.after;
    if (const ItemKind kind = kindOf(edited, *change.afterId); kind != ItemKind::Picture) {
        return cannot(fmt::format("add an item of this kind ({})", kindLabel(kind)));
    }
    if (!isPlainName(item.label().name) || base.find(item.name()) || edited.find(item.name()) != change.afterId) {
        return cannot("add a picture without a name of its own");
    }
    if (patch.placement != Placement::Last || item.label().flags != 0) {
        return cannot("add a picture with flags, or anywhere but at the end of an archive");
    }
    return cannotHold("picture", pictureFault(item.bytes()));
}

/// Edits that ascend and never touch.
std::vector<GroupEdit> groupEditsBetween(const Level& base, const Level& edited) {
    const GroupAlignment alignment(base, edited);
    std::vector<GroupEdit> edits;
    for (int at = 0; at <= countOf(base.groups); ++at) {
        GroupEdit edit{at};
        for (const int index : alignment.added[at]) {
            edit.inserted.push_back(edited.groups[index].actors);
        }
        for (; at < countOf(base.groups) && alignment.kept[at] < 0; ++at) {
            ++edit.removed;
        }
        if (edit.removed > 0 || !edit.inserted.empty()) {
            edits.push_back(std::move(edit));
        }
    }
    return edits;
}

MapEdit mapEdit(const ItemChange& change, const std::string& hash, bool isVerbatim) {
    const Level& before = *change.before->level();
    const Level& after = *change.after->level();
    MapEdit edit{change.key.anchor, hash, {}, groupEditsBetween(before, after), isVerbatim};
    for (int index = 0; index < countOf(after.cells); ++index) {
        if (before.cells[index] != after.cells[index]) {
            edit.cells.push_back({{index % mapColumns, index / mapColumns}, after.cells[index]});
        }
    }
    return edit;
}

template <typename Record>
BankEdit<Record> bankEdit(const ItemChange& change, const std::string& hash, int bank) {
    const std::vector<Record>& before = tableOf<Record>(*change.before)->*Records<Record>::list;
    const std::vector<Record>& after = tableOf<Record>(*change.after)->*Records<Record>::list;
    BankEdit<Record> edit{bank, hash, {}, {after.begin() + countOf(before), after.end()}};
    for (int index = 0; index < countOf(before); ++index) {
        if (before[index] != after[index]) {
            edit.edits.push_back({index, differingFields(before[index], after[index]), after[index]});
        }
    }
    return edit;
}

void addChange(Mod& mod, const ItemChange& change, const ItemPatch& patch, bool fits, std::optional<ItemId> song,
               const Project& base) {
    const std::string& name = change.key.anchor;
    const std::string hash = change.before ? mod.hashOf(*change.before) : "";
    if (isPatchable(change, base)) {
        if (change.after->level()) {
            mod.maps.push_back(mapEdit(change, hash, !fits));
        } else if (change.after->library()) {
            mod.libraries.push_back(bankEdit<EnemyType>(change, hash, *bankOfLibrary(name)));
        } else {
            mod.tileTables.push_back(bankEdit<TileRecord>(change, hash, *bankOfTileTable(name)));
        }
        return;
    }
    if (song) {
        ItemEdit& edit = mod.items.emplace_back(ItemEdit{patch, hash, keyOf(base, *song), mod.hashOf(*change.after)});
        edit.patch.item = Item::fromBytes(change.after->label(), {});
        return;
    }
    // New items keep their order only if all of them are in one section.
    if (!fits || (mod.isExtended && !change.before)) {
        mod.items.push_back({patch, hash});
        return;
    }
    Bytes data(change.after->bytes().begin(), change.after->bytes().end());
    if (change.before && isRapmodSongName(change.after->name())) {
        mod.songs.push_back({name, hash, "", std::move(data)});
    } else {
        const auto index = change.beforeId ? std::optional(change.beforeId->index) : std::nullopt;
        mod.pictures.push_back({change.key.archive, index, std::string(change.after->name()), hash, std::move(data)});
    }
}

} // namespace

bool isPatchable(const ItemChange& change, const Project& base) {
    if (!change.before || !change.after || change.isMoved || change.before->label() != change.after->label()) {
        return false;
    }
    const Item& before = *change.before;
    const Item& after = *change.after;
    if (base.find(toUpperAscii(before.name())) != change.beforeId) {
        return false;
    }
    if (before.level() && after.level()) {
        return unusedBytesOf(*before.level()) == unusedBytesOf(*after.level());
    }
    if (before.library() && after.library()) {
        return before.library()->spare == after.library()->spare && before.bytes().size() <= after.bytes().size();
    }
    return before.tileTable() && after.tileTable() && before.tileTable()->spare == after.tileTable()->spare &&
           before.bytes().size() <= after.bytes().size();
}

std::optional<ItemId> copiedSong(const ItemChange& change, const Project& base) {
    if (change.after && hasMusSignature(change.after->bytes())) {
        for (const ItemId id : base.ids()) {
            if (std::ranges::equal(base.item(id)->bytes(), change.after->bytes())) {
                return id;
            }
        }
    }
    return std::nullopt;
}

std::string rapmodLimitation(const ItemChange& change, const ItemPatch& patch, const Project& base,
                             const Project& edited) {

    if (!change.before) {
        return additionLimitation(change, patch, base, edited);
    }
    if (!change.after || change.isMoved) {
        return cannot("remove or move items");
    }
    const ItemLabel& label = change.after->label();
    if (label != change.before->label()) {
        return cannot("change an item's flags or name");
    }
    if (isPatchable(change, base)) {
        return patchLimitation(*change.after, edited);
    }
    if (isRapmodSongName(label.name.text())) {
        return base.find(label.name.text()) == change.beforeId ? cannotHold("song", songFault(change.after->bytes()))
                                                               : cannot("change the second item of a name");
    }
    if (pictureFault(change.before->bytes()).empty() && (label.name == ItemName() || isPlainName(label.name))) {
        return cannotHold("picture", pictureFault(change.after->bytes()));
    }
    switch (const ItemKind kind = kindOf(base, *change.beforeId)) {
    case ItemKind::Song: return cannot("change songs other than RAP1_MUS to RAP8_MUS");
    case ItemKind::Map:
    case ItemKind::SpriteLibrary:
    case ItemKind::TileTable:
    case ItemKind::Tile:
    case ItemKind::Picture: return cannot(fmt::format("change this {} in this way", kindLabel(kind)));
    default: return cannot(fmt::format("change an item of this kind ({})", kindLabel(kind)));
    }
}

std::string rapmodLimitation(const EnemyType& type, std::span<const EnemyType> others) {
    const auto isOdd = [](const EnemyType& other) { return !isPlainName(other.iname); };
    return isOdd(type) || std::ranges::any_of(others, isOdd)
               ? cannot("change a bank in which an enemy type has an empty or odd picture name")
               : "";
}

Mod encodeMod(const Project& base, const Project& edited, const std::set<TypeRef>& deletedTypes,
              const ModFormat& format) {
    const std::vector<ItemChange> changes = diffProjects(base, edited);
    const std::vector<ItemPatch> patches = makePatches(changes, edited);
    std::vector<bool> fits;
    std::vector<std::optional<ItemId>> songs;
    for (std::size_t index = 0; index < changes.size(); ++index) {
        songs.push_back(format.refersToSongs ? copiedSong(changes[index], base) : std::nullopt);
        fits.push_back(!songs.back() && rapmodLimitation(changes[index], patches[index], base, edited).empty());
    }
    Mod mod{.hashOf = format.hashOf,
            .isExtended = !deletedTypes.empty() || std::count(fits.begin(), fits.end(), false) > 0,
            .deletedTypes = {deletedTypes.begin(), deletedTypes.end()}};
    for (std::size_t index = 0; index < changes.size(); ++index) {
        addChange(mod, changes[index], patches[index], fits[index], songs[index], base);
    }
    std::set<TypeRef> numbered = deletedTypes;
    for (const LabelKey& key : diffLabels(base, edited)) {
        mod.isExtended = true;
        mod.labels.emplace_back(key, edited.label(key));
        if (const TypeRef* type = std::get_if<TypeRef>(&key); type && hasOwner(base, key)) {
            numbered.insert(*type);
        }
    }
    // An empty patch carries the hash of a library whose types are only deleted or named.
    for (const TypeRef type : numbered) {
        if (std::ranges::count(mod.libraries, type.bank, &BankEdit<EnemyType>::bank) == 0) {
            mod.libraries.push_back({type.bank, mod.hashOf(*base.item(libraryName(type.bank)))});
        }
    }
    return mod;
}

} // namespace raptor
