#include "core/mod/ChangeList.h"

#include "core/base/Plural.h"
#include "core/edit/GraphicEdits.h"
#include "core/edit/Usage.h"
#include "core/merge/Additions.h"
#include "core/merge/ChangeNotes.h"
#include "core/merge/Numbering.h"
#include "core/merge/RecordFields.h"
#include "core/mod/DeltaSector.h"
#include "core/mod/GameData.h"
#include "core/mod/ModEncoding.h"
#include "core/project/Bank.h"
#include "core/project/ItemKind.h"
#include "core/project/Labels.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace raptor {
namespace {

void setOnce(std::string& text, std::string value) {
    if (text.empty()) {
        text = std::move(value);
    }
}

std::string textOf(const ItemChange& change, const ChangeList& list) {
    constexpr std::size_t mostTold = 10;
    const std::vector<ChangeNote> notes = describeChange(change, list.base, list.edited);
    std::string text;
    for (const ChangeNote& note : std::span(notes).first(std::min(notes.size(), mostTold))) {
        text += (text.empty() ? "" : "; ") + note.text;
    }
    return notes.size() > mostTold ? fmt::format("{}; and {} more", text, notes.size() - mostTold) : text;
}

class ChangeLister {
public:
    ChangeLister(ChangeList& list, const Project& originals, const ModFormat& format)
        : list_(list), originals_(originals), format_(format), gameData_(list.base),
          patches_(makePatches(list.items, list.edited)) {
        for (const ItemRange graphic : newGraphics(list.base, list.edited)) {
            for (int frame = 0; frame < graphic.count; ++frame) {
                graphicNames_[graphic.first + frame] = list.edited.item(graphic.first)->name();
            }
        }
    }

    void list(const std::set<TypeRef>& deletedTypes) {
        if (hasDeltaSector(list_.base) && !hasDeltaSector(originals_)) {
            const ItemKey key = keyOf(list_.base, *list_.base.locate(mapName({deltaSector, 1})));
            add({"Delta Sector: campaign added", key}, {.isDeltaSector = true});
            for (const ItemChange& change : diffProjects(originals_, list_.base)) {
                deltaItems_.insert(change.key);
            }
        }
        for (int index = 0; index < countOf(list_.items); ++index) {
            const ItemChange& item = list_.items[index];
            if (!isPatchable(item, list_.base) || item.after->level()) {
                addWhole(index);
            } else if (item.after->library()) {
                addTypes(index);
            } else {
                addTiles(index);
            }
        }
        for (int change = 0; change < countOf(list_.changes); ++change) {
            findNeeds(change);
            if (const std::vector<int>& items = list_.parts[change].items; !items.empty()) {
                list_.changes[change].text =
                    textOf(list_.items[items.front()], list_) +
                    (items.size() > 1 ? fmt::format(", with {} after it", counted(items.size() - 1, "item")) : "");
            }
        }
        std::ranges::for_each(deletedTypes, [&](TypeRef type) { addDeletion(type); });
        for (const ChangeNote& note : describeLabelChanges(list_.base, list_.edited)) {
            addLabel(note);
        }
    }

private:
    int add(ModChange change, ChangeParts parts) {
        list_.changes.push_back(std::move(change));
        list_.parts.push_back(std::move(parts));
        return countOf(list_.changes) - 1;
    }

    /// The change that all items of one bundle share.
    int bundle(const std::string& name, const ItemKey& key) {
        const auto [place, isNew] = bundles_.try_emplace(name, countOf(list_.changes));
        return isNew ? add({.key = key}, {}) : place->second;
    }

    /// Items that come, go or move together, since some of them alone would shift the others.
    std::string bundleOf(int index) const {
        const ItemChange& item = list_.items[index];
        if (const std::optional<int> bank = bankOfTileTable(item.key.anchor); bank && item.key.distance == 0) {
            return tileStartName(*bank);
        }
        // A cutscene's frame holds only what differs from the one before.
        if (item.before && item.after &&
            (item.isMoved || kindOf(list_.edited, *item.afterId) != ItemKind::CutsceneFrame)) {
            return item.isMoved ? fmt::format("moved in {}", item.key.archive) : fmt::format("item {}", index);
        }
        const auto graphic = item.afterId ? graphicNames_.find(*item.afterId) : graphicNames_.end();
        return toUpperAscii(graphic == graphicNames_.end() ? item.key.anchor : graphic->second);
    }

    void addWhole(int index) {
        const ItemChange& item = list_.items[index];
        const int number = bundle(bundleOf(index), item.key);
        ModChange& change = list_.changes[number];
        list_.parts[number].items.push_back(index);
        setOnce(change.limitation, rapmodLimitation(item, patches_[index], list_.base, list_.edited));
        if (format_.refersToSongs && copiedSong(item, list_.base)) {
            setOnce(change.limitation, "a .rapmod cannot refer to a song of the game");
        } else {
            setOnce(change.gameData, gameData_.findIn(item, !isPatchable(item, list_.base)));
        }
        changeOfItem_[item.key] = number;
        if (item.afterId && !item.before) {
            newItems_[*item.afterId] = number;
        }
    }

    void addTypes(int index) {
        const ItemChange& item = list_.items[index];
        const SpriteLibrary& before = *item.before->library();
        for (const ChangeNote& note : describeChange(item, list_.base, list_.edited)) {
            const EnemyType& type = item.after->library()->types[note.type->type];
            const bool isNew = !hasIndex(before.types, note.type->type);
            const std::string limitation = before.spare.empty()
                                               ? rapmodLimitation(type, before.types)
                                               : rapmodLimitation(item, patches_[index], list_.base, list_.edited);
            changeOfType_[*note.type] = add({note.text, item.key, limitation, isNew ? gameData_.findIn(type) : ""},
                                            {.table = index, .records = {note.type->type}});
        }
    }

    void addTiles(int index) {
        const ItemChange& item = list_.items[index];
        const std::string limitation = rapmodLimitation(item, patches_[index], list_.base, list_.edited);
        for (const ChangeNote& note : describeChange(item)) {
            const int number = hasIndex(item.before->tileTable()->tiles, *note.tile)
                                   ? add({.key = item.key}, {})
                                   : bundle(tileStartName(*bankOfTileTable(item.key.anchor)), item.key);
            setOnce(list_.changes[number].text, note.text);
            setOnce(list_.changes[number].limitation, limitation);
            list_.parts[number].table = index;
            list_.parts[number].records.push_back(*note.tile);
        }
    }

    void addDeletion(TypeRef type) {
        const EnemyType& record = *baseBanks_.type(type);
        ModChange change{Records<EnemyType>::title(type.bank, type.type, record, list_.base) + ": deleted",
                         keyOf(list_.base, *list_.base.locate(libraryName(type.bank))),
                         "a .rapmod cannot delete enemy types"};
        for (const TypeUse& use : findTypeUses(list_.base, type)) {
            need(change, changeOfItem_, keyOf(list_.base, use.map.id));
        }
        add(std::move(change), {.deletedType = type});
    }

    void addLabel(const ChangeNote& note) {
        ModChange change{
            .text = note.text, .key = note.key, .limitation = "a .rapmod cannot hold names or notes", .isLabel = true};
        if (deltaItems_.contains(note.key)) {
            change.needs.insert(0);
        }
        if (!hasOwner(list_.base, *note.label)) {
            need(change, changeOfItem_, note.key);
            need(change, changeOfType_, note.type.value_or(TypeRef{-1}));
        }
        add(std::move(change), {.label = note.label});
    }

    template <typename Key>
    static void need(ModChange& change, const std::map<Key, int>& providers, const Key& key) {
        if (const auto found = providers.find(key); found != providers.end()) {
            change.needs.insert(found->second);
        }
    }

    void needTile(ModChange& change, int bank, int tile) const {
        const Bank* old = baseBanks_.at(bank);
        if (old && tile >= old->tileCount()) {
            need(change, bundles_, tileStartName(bank));
            need(change, newItems_, Bank(list_.edited, bank).tileId(tile).value_or(ItemId{-1}));
        }
    }

    void needPictures(ModChange& change, const EnemyType& type) const {
        for (const ItemId frame : frameIdsOf(list_.edited, type)) {
            need(change, newItems_, frame);
        }
    }

    void needForLevel(ModChange& change, const Level& level) const {
        for (const Cell cell : std::set(level.cells.begin(), level.cells.end())) {
            needTile(change, cell.bank, cell.tile);
        }
        for (const Actor& actor : level.actors()) {
            if (baseBanks_.at(actor.bank) && !baseBanks_.type(typeOf(actor))) {
                need(change, changeOfType_, typeOf(actor));
                const std::optional<ItemId> library = list_.edited.locate(libraryName(actor.bank));
                need(change, changeOfItem_, library ? keyOf(list_.edited, *library) : ItemKey{-1});
            }
        }
    }

    void findNeeds(int number) {
        ModChange& change = list_.changes[number];
        const ChangeParts& parts = list_.parts[number];
        for (const int index : parts.items) {
            const ItemChange& item = list_.items[index];
            if (deltaItems_.contains(item.key)) {
                change.needs.insert(0);
            }
            if (item.after && item.after->level()) {
                needForLevel(change, *item.after->level());
            } else if (item.after && item.after->library()) {
                std::ranges::for_each(item.after->library()->types,
                                      [&](const auto& type) { needPictures(change, type); });
            }
        }
        for (const int record : parts.records) {
            const Item& table = *list_.items[*parts.table].after;
            if (table.library()) {
                needPictures(change, table.library()->types[record]);
            } else {
                needTile(change, *bankOfTileTable(table.name()), table.tileTable()->tiles[record].linkflat);
            }
        }
        change.needs.erase(number);
    }

    ChangeList& list_;
    const Project& originals_;
    const ModFormat& format_;
    const Banks baseBanks_{list_.base};
    GameData gameData_;
    std::vector<ItemPatch> patches_;
    std::map<ItemId, std::string> graphicNames_;
    std::set<ItemKey> deltaItems_;
    // Each of these leads to the number of a change.
    std::map<std::string, int> bundles_;
    std::map<ItemKey, int> changeOfItem_;
    std::map<ItemId, int> newItems_;
    std::map<TypeRef, int> changeOfType_;
};

} // namespace

ChangeList::ChangeList(const Project& originals, const Project& editedGame, const ModFormat& format)
    : base(originalsFor(editedGame, originals)), edited(editedGame) {
    const std::set<TypeRef> deletedTypes = restoreDeletedTypes(base, edited);
    items = diffProjects(base, edited);
    ChangeLister(*this, originals, format).list(deletedTypes);
}

} // namespace raptor
