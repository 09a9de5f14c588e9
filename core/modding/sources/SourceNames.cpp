#include "core/modding/sources/SourceNames.h"

#include "core/files/Files.h"
#include "core/mod/ModEncoding.h"
#include "core/modding/Installing.h"
#include "core/project/Campaign.h"

namespace raptor {
namespace {

/// For each of the newer things, the older one that it has come of.
std::map<int, int> reversedPairing(const Pairing& pairing) {
    std::map<int, int> older;
    for (int index = 0; index < countOf(pairing); ++index) {
        older[pairing[index]] = index;
    }
    return older;
}

template <typename Key>
const StableName* nameIn(const std::map<Key, StableName>& names, const Key& key) {
    const auto found = names.find(key);
    return found == names.end() ? nullptr : &found->second;
}

std::string pictureSlug(std::string_view name, std::string_view fallback) {
    return slugOf(name.ends_with("_PIC") ? name.substr(0, name.rfind('_')) : name, fallback);
}

bool hasPlainTiles(const Project& game, int bank) {
    const std::optional<ItemRange> tiles = tileRange(game, bank);
    // A picture without a record would follow the tiles, and has to keep its distance from their start.
    const Item* next = tiles ? game.item(tiles->first + tiles->count) : nullptr;
    return tiles && (!next || !next->name().empty()) &&
           std::ranges::all_of(itemsIn(game, *tiles), [](const ItemPtr& tile) { return tile->name().empty(); });
}

bool hasPictureForEachNewRecord(const ItemChange& change, const Project& base, const Project& edited) {
    const std::optional<int> bank = bankOfTileTable(change.key.anchor);
    return !bank || change.before->bytes().size() == change.after->bytes().size() ||
           (hasPlainTiles(base, *bank) && hasPlainTiles(edited, *bank));
}

} // namespace

bool SourceNames::isToldByRecords(const std::string& item) const {
    const std::optional<ItemId> id = base_.locate(item);
    return id && !wholeItems_.contains(*id);
}

SourceNames::SourceNames(const Project& base, const Project& edited, const BuiltSources& previous)
    : base_(base), edited_(edited), previous_(previous),
      lineage_(base, previous.game == Project() ? base : previous.game, edited) {
    const auto reserve = [&](const auto& names) {
        std::ranges::for_each(names, [&](const auto& entry) { taken_.insert(entry.second.name); });
    };
    reserve(previous.types);
    reserve(previous.tiles);
    reserve(previous.items);
    for (const auto& [map, groups] : previous.groups) {
        std::ranges::for_each(groups, [&](const NamedGroup& group) { taken_.insert(group.name); });
    }
    std::set<ItemId> added;
    for (const ItemChange& change : diffProjects(base, edited)) {
        if (!change.before) {
            added.insert(*change.afterId);
        } else if (!isPatchable(change, base) || !hasPictureForEachNewRecord(change, base, edited)) {
            wholeItems_.insert(*change.beforeId);
        }
    }
    for (int bank = 0; bank < bankCount; ++bank) {
        nameTypes(bank);
        nameTiles(bank);
    }
    for (const auto& [tile, name] : tiles) {
        added.erase(*Bank(edited, tile.bank).tileId(tile.tile));
    }
    for (int archive = 0; archive < archiveCount; ++archive) {
        nameItems(archive, added);
    }
}

std::string SourceNames::freshName(const std::string& stem, std::string print) {
    constexpr int digits = 6;
    for (;; print += '+') {
        std::string name = stem + '-' + sha256Of(viewOf(std::string_view(print))).substr(0, digits);
        if (taken_.insert(name).second) {
            return name;
        }
    }
}

/// A thing keeps its order too, unless it would then come before the `last` one.
StableName SourceNames::nextName(const StableName* old, const StableName* last, const std::string& stem,
                                 std::string print) {
    const int order = last ? last->order + 1 : 0;
    if (old) {
        return !last || *last < *old ? *old : StableName{order, old->name};
    }
    return {order, freshName(stem, std::move(print) + std::to_string(order))};
}

void SourceNames::nameTypes(int bank) {
    const int first = Bank(base_, bank).typeCount();
    const Bank now(edited_, bank);
    if (now.typeCount() <= first || !isToldByRecords(libraryName(bank))) {
        return;
    }
    std::map<int, std::string> uses;
    for (const MapEntry& map : listMaps(edited_)) {
        for (const Actor& actor : edited_.level(map.name) ? edited_.level(map.name)->actors() : std::vector<Actor>()) {
            if (actor.bank == bank && actor.type >= first) {
                uses[actor.type] += fmt::format(" {} {} {}", map.name, actor.row, actor.column);
            }
        }
    }
    const std::map<int, int> older = reversedPairing(lineage_.types[bank]);
    const StableName* last = nullptr;
    for (int type = first; type < now.typeCount(); ++type) {
        const EnemyType& record = *now.type(type);
        const Label& label = now.label(type);
        const std::optional<ItemId> picture = edited_.locate(record.iname.text());
        const auto was = older.find(type - first);
        last = &(types[{bank, type}] = nextName(
                     was == older.end() ? nullptr : nameIn(previous_.types, TypeRef{bank, first + was->second}), last,
                     slugOf(label.name, pictureSlug(record.iname.printable(), "enemy")),
                     fmt::format("{} {} {} {} {} {}", bank, sha256Of(encodeSpriteLibrary({{record}})), label.name,
                                 label.note, uses[type], picture ? contentOf(edited_, {*picture, 1}) : "")));
    }
}

void SourceNames::nameTiles(int bank) {
    const std::optional<ItemRange> old = tileRange(base_, bank);
    if (!old || !tileRange(edited_, bank) || !isToldByRecords(tileTableName(bank))) {
        return;
    }
    const std::map<int, int> older = reversedPairing(lineage_.tiles[bank]);
    const StableName* last = nullptr;
    for (int index = 0; const Bytes& print : tilePrints(Bank(edited_, bank), old->count)) {
        const auto was = older.find(index);
        last = &(tiles[Cell::of(old->count + index++, bank)] = nextName(
                     was == older.end() ? nullptr : nameIn(previous_.tiles, Cell::of(old->count + was->second, bank)),
                     last, "tile", fmt::format("{} {}", bank, sha256Of(print))));
    }
}

void SourceNames::nameItems(int archive, const std::set<ItemId>& added) {
    ItemId first{archive, edited_.archive(archive) ? edited_.archive(archive)->size() : 0};
    while (added.contains(first + -1)) {
        --first.index;
    }
    const std::map<int, int> older = reversedPairing(lineage_.graphics);
    const std::vector<ItemRange>& graphics = lineage_.newerGraphics;
    std::set<std::string_view> renamedOnes;
    for (int index = 0; index < countOf(lineage_.graphics); ++index) {
        if (lineage_.graphics[index] >= 0) {
            renamedOnes.insert(previous_.game.item(lineage_.olderGraphics[index].first)->name());
        }
    }
    for (std::optional<StableName> last; edited_.item(first); first = first + items.back().items.count) {
        const std::string_view name = edited_.item(first)->name();
        const auto graphic = std::ranges::find(graphics, first, &ItemRange::first);
        ItemRange range = graphic == graphics.end() ? ItemRange{first, 1} : *graphic;
        for (const Item* next = nullptr; (next = edited_.item(first + range.count)) && graphic == graphics.end() &&
                                         (next->name().empty() || next->name() == name);) {
            ++range.count;
        }
        const StableName* old = nullptr;
        if (const auto was = older.find(static_cast<int>(graphic - graphics.begin())); was != older.end()) {
            old = nameIn(previous_.items,
                         std::string(previous_.game.item(lineage_.olderGraphics[was->second].first)->name()));
        } else if (renamedOnes.insert(name).second) {
            old = nameIn(previous_.items, std::string(name));
        }
        last =
            nextName(old, last ? &*last : nullptr, pictureSlug(edited_.item(first)->label().name.printable(), "item"),
                     fmt::format("{} {} {}", archive, name, contentOf(edited_, range)));
        items.push_back({range, *last});
    }
}

std::vector<std::string> SourceNames::nameGroups(const std::string& map, std::span<const SpawnGroup> added,
                                                 std::span<const std::string> texts,
                                                 std::span<const NamedGroup> removed) {
    std::vector<NamedGroup> known =
        previous_.groups.contains(map) ? previous_.groups.at(map) : std::vector<NamedGroup>();
    std::erase_if(known, [&](const NamedGroup& old) {
        return numberIn(old.name) && std::ranges::count(removed, old.name, &NamedGroup::name) == 0;
    });
    for (NamedGroup& old : known) {
        for (Actor& actor : old.group.actors) {
            if (previous_.types.contains(typeOf(actor))) {
                const int first = Bank(base_, actor.bank).typeCount();
                const Pairing& pairing = lineage_.types[actor.bank];
                const int now = hasIndex(pairing, actor.type - first) ? pairing[actor.type - first] : -1;
                actor.type = now < 0 ? -1 : first + now;
            }
        }
    }
    std::vector<std::string> names(added.size());
    for (const std::span<const NamedGroup> candidates : {std::span<const NamedGroup>(known), removed}) {
        const std::set<std::string> given(names.begin(), names.end());
        std::vector<SpawnGroup> older;
        std::vector<const std::string*> olderNames;
        for (const NamedGroup& candidate : candidates) {
            if (!given.contains(candidate.name)) {
                older.push_back(candidate.group);
                olderNames.push_back(&candidate.name);
            }
        }
        std::vector<SpawnGroup> newer;
        std::vector<std::string*> unnamed;
        for (std::size_t index = 0; index < added.size(); ++index) {
            if (names[index].empty()) {
                newer.push_back(added[index]);
                unnamed.push_back(&names[index]);
            }
        }
        for (const auto& [is, was] : reversedPairing(pairGroups(older, newer))) {
            if (is >= 0) {
                *unnamed[is] = *olderNames[was];
            }
        }
    }
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index].empty()) {
            names[index] = freshName("group", map + texts[index]);
        }
    }
    return names;
}

} // namespace raptor
