#include "core/mod/PatchedGame.h"

#include "core/base/Error.h"
#include "core/base/Plural.h"
#include "core/base/Stop.h"
#include "core/edit/SpawnOrder.h"
#include "core/merge/ChangeNotes.h"
#include "core/merge/Numbering.h"
#include "core/mod/RapmodRules.h"
#include "core/project/Labels.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace raptor {
namespace {

const Item& requireBase(const Item* item, const std::string& hash, ItemHash hashOf) {
    if (!item) {
        throw Error("the mod changes this item, but the game does not have it");
    }
    if (hashOf(*item) != hash) {
        throw Error("the mod was made for another version of this item");
    }
    return *item;
}

void refuse(const std::string& fault) {
    if (!fault.empty()) {
        throw Error(fault);
    }
}

/// Replaces the named item by what `change` makes of it.
template <typename Change>
void patchItem(Project& game, const std::string& name, const std::string& hash, ItemHash hashOf, const Change& change) {
    throwIfStopped();
    within(name, [&] {
        const Item& item = requireBase(game.item(name), hash, hashOf);
        refuse(item.decodeError());
        game.replace(*game.locate(name), change(item));
    });
}

template <typename Record>
void patchBank(Project& game, const BankEdit<Record>& bank, ItemHash hashOf) {
    patchItem(game, Records<Record>::itemName(bank.bank), bank.baseHash, hashOf, [&](const Item& item) {
        auto table = *tableOf<Record>(item);
        std::vector<Record>& records = table.*Records<Record>::list;
        for (const RecordEdit<Record>& edit : bank.edits) {
            if (!hasIndex(records, edit.index)) {
                throw Error(fmt::format("the mod changes record {}, but there are {}", edit.index, records.size()));
            }
            std::ranges::for_each(edit.fields,
                                  [&](const auto& field) { field.copy(edit.values, records[edit.index]); });
        }
        records.insert(records.end(), bank.appended.begin(), bank.appended.end());
        return Item::from(item.label(), std::move(table));
    });
}

std::vector<Actor> patchedActors(const Level& base, std::vector<GroupEdit> edits) {
    std::vector<std::span<const Actor>> groups;
    std::ranges::transform(base.groups, std::back_inserter(groups), &SpawnGroup::actors);
    std::ranges::stable_sort(edits, std::greater{}, &GroupEdit::at);
    for (const GroupEdit& edit : edits) {
        if (edit.at > countOf(base.groups) || edit.removed > countOf(base.groups) - edit.at) {
            throw Error(fmt::format("the mod replaces {} from number {}, but the map has {}",
                                    counted(edit.removed, "spawn group"), edit.at, base.groups.size()));
        }
        const int end = std::min(edit.at + edit.removed, countOf(groups));
        groups.insert(groups.erase(groups.begin() + edit.at, groups.begin() + end), edit.inserted.begin(),
                      edit.inserted.end());
    }
    std::vector<Actor> actors;
    for (const std::span<const Actor> group : groups) {
        actors.insert(actors.end(), group.begin(), group.end());
    }
    return actors;
}

void patchMap(Project& game, const MapEdit& map, ItemHash hashOf) {
    patchItem(game, map.name, map.baseHash, hashOf, [&](const Item& item) {
        refuse(item.level() ? "" : "the item is not a map");
        Level level = *item.level();
        for (const CellEdit& edit : map.cells) {
            level.at(edit.pos) = edit.cell;
        }
        level.setActors(patchedActors(*item.level(), map.groups));
        if (!map.isVerbatim) {
            refuse(shapeFault(level));
            restoreSpawnOrder(level);
        }
        return Item::from(item.label(), std::move(level));
    });
}

void replacePicture(Project& game, const Project& base, const PictureEdit& picture, ItemHash hashOf) {
    const ItemId id{picture.archive, *picture.index};
    const std::string key = pictureKey(id.archive, id.index);
    within(picture.name.empty() ? key : fmt::format("{} ({})", key, picture.name), [&] {
        refuse(game.item(id) == base.item(id) ? "" : "the mod changes this item twice");
        const Item& item = requireBase(base.item(id), picture.baseHash, hashOf);
        refuse(item.name() == picture.name ? "" : "the game has an item of another name there");
        refuse(pictureFault(item.bytes()).empty() ? "" : "the mod replaces a picture, but this item is none");
        game.replaceBytes(id, picture.data);
    });
}

void patchPictures(Project& game, const Project& base, std::span<const PictureEdit> pictures, ItemHash hashOf) {
    std::map<int, std::vector<ItemPtr>> appended;
    std::set<std::string> names;
    for (const PictureEdit& picture : pictures) {
        throwIfStopped();
        if (picture.index) {
            replacePicture(game, base, picture, hashOf);
        } else if (base.find(picture.name) || !names.insert(picture.name).second) {
            throw Error(picture.name, "the mod adds a picture of this name, but the name is taken");
        } else {
            appended[picture.archive].push_back(Item::fromBytes({ItemName(picture.name)}, picture.data));
        }
    }
    for (const auto& [archive, items] : appended) {
        game.append(archive, items);
    }
}

void patchWholeItems(Project& game, const Project& base, int archive, std::span<const ItemEdit> edits,
                     ItemHash hashOf) {
    std::vector<ItemPatch> patches;
    const ItemRuns before(game.archive(archive));
    for (const ItemEdit& edit : edits) {
        if (edit.patch.key.archive != archive) {
            continue;
        }
        within(itemTitle(edit.patch.key), [&] {
            const ItemPtr item = before.item(edit.patch.key);
            if (!game.archive(archive)) {
                throw Error(fmt::format("it belongs in {}, which this game lacks", archiveFileName(archive)));
            }
            if (edit.baseHash.empty()) {
                refuse(item ? "the mod adds this item, but the game already has it" : "");
            } else {
                requireBase(item.get(), edit.baseHash, hashOf);
            }
        });
        ItemPatch& patch = patches.emplace_back(edit.patch);
        if (edit.source) {
            const Item* song = base.item(findItem(base, *edit.source).value_or(ItemId{-1}));
            if (!song || hashOf(*song) != edit.sourceHash) {
                throw Error(itemTitle(*edit.source), "the mod uses this song, but the game has none or another");
            }
            patch.item = Item::fromBytes(patch.item->label(), {song->bytes().begin(), song->bytes().end()});
        }
    }
    applyPatches(game, patches);
    const ItemRuns after(game.archive(archive));
    for (const ItemPatch& patch : patches) {
        if (!isSameItem(after.item(patch.key), patch.item)) {
            throw Error(itemTitle(patch.key), "the items around it are not those that the mod was made for");
        }
    }
}

void deleteBaseTypes(Project& game, const Project& base, const Mod& mod) {
    const Banks banks(base);
    for (const TypeRef type : mod.deletedTypes) {
        // An entry in `libs` must carry the library's hash, or the number could mean any type.
        const std::string name = libraryName(type.bank);
        const bool isHashed = std::ranges::count(mod.libraries, type.bank, &BankEdit<EnemyType>::bank) > 0;
        if (!banks.type(type) || !isHashed) {
            throw Error(name, fmt::format("the mod deletes enemy type {}, which its base does not have", type.type));
        }
    }
    deleteTypes(game, {mod.deletedTypes.begin(), mod.deletedTypes.end()});
}

} // namespace

Project patchedGame(const Project& base, const Mod& mod) {
    Project game = base;
    for (const auto& library : mod.libraries) {
        patchBank(game, library, mod.hashOf);
    }
    for (const auto& table : mod.tileTables) {
        patchBank(game, table, mod.hashOf);
    }
    for (const MapEdit& map : mod.maps) {
        patchMap(game, map, mod.hashOf);
    }
    for (const SongEdit& song : mod.songs) {
        patchItem(game, song.name, song.baseHash, mod.hashOf,
                  [&](const Item& item) { return Item::fromBytes(item.label(), song.data); });
    }
    patchPictures(game, base, mod.pictures, mod.hashOf);
    for (int archive = 0; archive < archiveCount && !mod.items.empty(); ++archive) {
        patchWholeItems(game, base, archive, mod.items, mod.hashOf);
    }
    const Banks banks(game);
    for (const MapEdit& map : mod.maps) {
        if (const Level* level = game.level(map.name); level && !map.isVerbatim) {
            within(map.name, [&] { refuse(referenceFault(*level, banks)); });
        }
    }
    for (const auto& [key, label] : mod.labels) {
        if (!hasOwner(game, key)) {
            throw Error(labelTitle(key, label), "the mod names it, but the game does not have it");
        }
        game.setLabel(key, label);
    }
    dropOwnerlessLabels(game);
    deleteBaseTypes(game, base, mod);
    return game;
}

} // namespace raptor
