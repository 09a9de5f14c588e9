#include "core/modding/sources/SourceBuilder.h"

#include "core/base/Stop.h"
#include "core/edit/GraphicNames.h"
#include "core/edit/PictureEdits.h"
#include "core/edit/Usage.h"
#include "core/exchange/mods/ModFile.h"
#include "core/files/Files.h"
#include "core/files/TextDecoding.h"
#include "core/merge/Additions.h"
#include "core/merge/ChangeNotes.h"
#include "core/merge/Numbering.h"
#include "core/mod/DeltaSector.h"
#include "core/modding/sources/SourceContent.h"
#include "core/modding/sources/SourceMaps.h"
#include "core/project/Edits.h"
#include "core/project/ItemKind.h"

#include <fmt/format.h>

namespace raptor {
namespace {

using NamedSections = std::vector<std::pair<StableName, const SourceSection*>>;

Project withCampaign(const Sources& sources, Project base) {
    if (const SourceLine* line = sources.main().find("delta-sector"); line && !hasDeltaSector(base)) {
        within(line->place, [&] { addDeltaSector(base, Project(base)); });
    }
    return base;
}

ItemKey keyOfSection(const SourceSection& section) {
    return keyIn(section.head, section.head.number(0, {0, archiveCount - 1}), 1);
}

/// The first `requires` line that does not hold, and its item.
std::optional<std::pair<const SourceLine*, std::string>> unmetHash(const Sources& sources, const Project& base) {
    for (const SourceSection& section : sources.sections) {
        for (const SourceLine& line : section.body) {
            if (line.key != "requires") {
                continue;
            }
            const bool isOwn = section.head.key == "item";
            const Item* item =
                isOwn ? base.item(findItem(base, keyOfSection(section)).value_or(ItemId{-1})) : base.item(line.word(0));
            if (!item || modHashOf(*item) != line.words.back()) {
                return std::pair(&line, isOwn ? itemTitle(keyOfSection(section)) : inQuotes(line.word(0)));
            }
        }
    }
    return std::nullopt;
}

int orderOf(const SourceSection& section) {
    constexpr int last = 1'000'000;
    return section.find("order") ? section.find("order")->number(0, {0, 2 * last}) : last;
}

class SourceBuilder {
public:
    SourceBuilder(const Sources& sources, const Project& base)
        : sources_(sources), base_(withCampaign(sources, base)) {}

    BuiltSources build() {
        if (const auto unmet = unmetHash(sources_, base_)) {
            unmet->first->fail(unmet->second + ": the mod was made for another version of this item");
        }
        game_ = base_;
        changeItems();
        const NamedSections tiles = additions("new-tile");
        const NamedSections types = additions("new-enemy");
        addTilePictures(tiles);
        addItems();
        for (int bank = 0; bank < bankCount; ++bank) {
            const Bank found(game_, bank);
            scope_.types.counts[bank] = found.typeCount();
            scope_.tiles.counts[bank] = found.tileTable() ? countOf(found.tileTable()->tiles) : 0;
        }
        Labels labels = game_.labels();
        changeTiles(tiles);
        changeTypes(types, labels);
        buildMaps(sources_, scope_, built_, labels);
        game_.setLabels(std::move(labels));
        for (const auto& [type, line] : deletions_) {
            if (const std::vector<TypeUse> uses = findTypeUses(game_, type); !uses.empty()) {
                line->fail(uses.front().map.name + " still has actors of this type");
            }
            built_.deletedTypes.insert(type);
        }
        return std::move(built_);
    }

private:
    NamedSections additions(std::string_view kind) {
        NamedSections list;
        for (const SourceSection* section : sources_.sectionsOf(kind)) {
            requireStableName(section->head, section->head.word(1));
            scope_.claim(fmt::format("{} {}", kind, section->head.word(1)), section->head);
            list.emplace_back(StableName{orderOf(*section), section->head.word(1)}, section);
        }
        std::ranges::sort(list);
        return list;
    }

    std::vector<ItemPtr> itemsOf(const SourceSection& section, std::optional<ItemId> old = {}) {
        std::vector<ItemPtr> items;
        for (auto line = section.body.begin(); line != section.body.end(); ++line) {
            if (!line->isContent()) {
                continue;
            }
            const bool hasFlags = line + 1 != section.body.end() && line[1].key == "flags";
            const ItemLabel label{itemNameIn(*line, 0), static_cast<std::uint32_t>(hasFlags ? line[1].number(0) : 0)};
            items.push_back(Item::fromBytes(label, readContent(*line, sources_, base_, old)));
            if (line->hasFile()) {
                built_.meanings[line->word(1)] = items.back();
            }
        }
        if (items.empty() || (items.size() > 1 && section.head.key != "new-item")) {
            section.head.fail("the section needs one line with its content, such as: block \"\" tiles/crater.png");
        }
        return items;
    }

    void changeItems() {
        std::vector<const SourceSection*> sections = sources_.sectionsOf("item");
        std::ranges::stable_sort(sections, {}, [](const SourceSection* section) { return orderOf(*section); });
        std::vector<ItemPatch> patches;
        for (const SourceSection* section : sections) {
            throwIfStopped();
            ItemPatch& patch = patches.emplace_back(ItemPatch{keyOfSection(*section)});
            const ItemKey& key = patch.key;
            scope_.claim(fmt::format("item {} {}", key.archive, keyWords(key)), section->head);
            if (!base_.archive(key.archive)) {
                section->head.fail("the game has no " + archiveFileName(key.archive));
            }
            patch.item = section->find("removed") ? nullptr : itemsOf(*section, findItem(base_, key)).front();
            if (patch.item && patch.item->name() != (key.distance == 0 ? key.anchor : "")) {
                section->head.fail("the item's name does not go with its place");
            }
            if (const SourceLine* after = section->find("after")) {
                patch.placement = Placement::After;
                patch.follows = keyIn(*after, key.archive, 0);
            }
        }
        applyPatches(game_, patches);
        for (std::size_t index = 0; index < patches.size(); ++index) {
            if (findItem(game_, patches[index].key).has_value() != (patches[index].item != nullptr)) {
                sections[index]->head.fail("the items around it are not those that the mod was made for");
            }
        }
    }

    static int bankOf(const SourceSection& section) { return section.head.number(0, {1, bankCount}) - 1; }

    void addTilePictures(const NamedSections& tiles) {
        for (int bank = 0; bank < bankCount; ++bank) {
            const std::optional<ItemRange> range = tileRange(game_, bank);
            std::vector<ItemPtr> pictures;
            for (const auto& [name, section] : tiles) {
                if (bankOf(*section) != bank) {
                    continue;
                }
                if (!range || range->count + countOf(pictures) > int16Range.max) {
                    section->head.fail("this bank of the game cannot take new tiles");
                }
                const Cell cell = Cell::of(range->count + countOf(pictures), bank);
                const Item& picture = *pictures.emplace_back(itemsOf(*section).front());
                if (const SourceLine* line = section->find("block")) {
                    const PictureHeader size = peekPictureHeader(picture.bytes()).value();
                    within(line->place, [&] { requirePictureFits(ItemKind::Tile, size.width, size.height); });
                }
                built_.tiles[cell] = name;
                scope_.tiles.byName[name.name] = {bank, cell.tile};
            }
            if (!pictures.empty()) {
                game_.insert(range->first + range->count, pictures);
            }
        }
    }

    void addItems() {
        for (const auto& [name, section] : additions("new-item")) {
            throwIfStopped();
            std::vector<ItemPtr> items = itemsOf(*section);
            const auto isTaken = [&](const ItemPtr& item) {
                return game_.locate(item->name()) && !base_.locate(item->name());
            };
            // Two people may each have added a picture of one name.
            if (kindOfContent(items.front()->bytes()) == ItemKind::Picture && std::ranges::any_of(items, isTaken)) {
                const auto names = uniqueGraphicNames(game_, items.front()->label().name.printable(), countOf(items));
                std::ranges::transform(items, names, items.begin(),
                                       [](const ItemPtr& item, const ItemName& free) { return renamed(*item, free); });
            } else if (isTaken(items.front())) {
                scope_.claim(fmt::format("name {}", items.front()->name()), section->head);
            }
            scope_.claimIfFree(fmt::format("name {}", items.front()->name()), section->head);
            const int archive = section->head.number(0, {0, archiveCount - 1});
            within(section->head.place, [&] { game_.append(archive, items); });
            built_.items.emplace(items.front()->name(), name);
            picturesByName_[name.name] = items.front()->label().name;
        }
    }

    void readTile(const SourceSection& section, Cell cell, TileRecord& tile) {
        for (const RecordField<TileRecord>& field : Records<TileRecord>::fields()) {
            if (const SourceLine* line = section.find(field.name)) {
                scope_.claim(fmt::format("tile {} {} {}", cell.bank, cell.tile, field.name), *line);
                if (field.number->member != &TileRecord::linkflat) {
                    tile.*field.number->member = line->number(0, field.number->info.storable);
                } else if (const Cell link = scope_.tileIn(*line, 0); link.bank == cell.bank) {
                    tile.linkflat = link.tile;
                } else {
                    line->fail("a tile can only turn into one of its own bank");
                }
            }
        }
    }

    void changeTiles(const NamedSections& added) {
        std::map<int, std::vector<TileRecord>> tables;
        const auto tableOfBank = [&](int bank) -> std::vector<TileRecord>& {
            return tables.try_emplace(bank, requireTileTable(game_, bank).tiles).first->second;
        };
        for (const auto& [name, section] : added) {
            throwIfStopped();
            const TypeRef tile = scope_.tiles.byName.at(name.name);
            readTile(*section, Cell::of(tile.type, tile.bank),
                     tableOfBank(tile.bank).emplace_back(TileRecord{tile.type}));
        }
        for (const SourceSection* section : sources_.sectionsOf("tile")) {
            const Cell cell = scope_.tileIn(ownHead(*section), 0);
            readTile(*section, cell, tableOfBank(cell.bank)[cell.tile]);
        }
        for (const auto& entry : tables) {
            editTileTable(game_, entry.first, [&](TileTable& table) { table.tiles = entry.second; });
        }
    }

    static const SourceLine& ownHead(const SourceSection& section) {
        if (section.head.word(0).starts_with('?')) {
            section.head.fail("only what exists can be changed");
        }
        return section.head;
    }

    ItemName pictureIn(const SourceLine& line) const {
        if (const auto found = picturesByName_.find(line.word(0)); found != picturesByName_.end()) {
            return found->second;
        }
        if (line.word(0).starts_with('?')) {
            return itemNameIn({line.place, line.key, {line.word(0).substr(1)}}, 0);
        }
        if (!game_.locate(line.word(0))) {
            line.fail("neither the game nor the mod has a picture named " + inQuotes(line.word(0)));
        }
        return itemNameIn(line, 0);
    }

    void readType(const SourceSection& section, TypeRef ref, EnemyType& type, Labels& labels) {
        const std::string owner = fmt::format("enemy {} {}", ref.bank, ref.type);
        for (const RecordField<EnemyType>& field : Records<EnemyType>::fields()) {
            const SourceLine* line = section.find(field.name);
            if (!line) {
                continue;
            }
            scope_.claim(fmt::format("{} {}", owner, field.name), *line);
            if (field.number) {
                type.*field.number->member = line->number(0, field.number->info.storable);
            } else if (field.array) {
                for (int index = 0; std::int16_t& element : field.array->elements(type)) {
                    element =
                        static_cast<std::int16_t>(hasIndex(line->words, index) ? line->number(index, int16Range) : 0);
                    ++index;
                }
            } else {
                type.iname = pictureIn(*line);
            }
        }
        scope_.readLabel(section, owner, labels[ref]);
        if (const SourceLine* line = section.find("deleted")) {
            deletions_[ref] = line;
        }
    }

    void changeTypes(const NamedSections& added, Labels& labels) {
        std::map<int, std::vector<EnemyType>> libraries;
        const auto libraryOfBank = [&](int bank, const SourceLine& line) -> std::vector<EnemyType>& {
            if (!libraries.contains(bank)) {
                libraries[bank] = within(line.place, [&] { return requireLibrary(game_, bank).types; });
            }
            return libraries[bank];
        };
        for (const auto& [name, section] : added) {
            throwIfStopped();
            std::vector<EnemyType>& types = libraryOfBank(bankOf(*section), section->head);
            const TypeRef ref{bankOf(*section), countOf(types)};
            EnemyType& type = types.emplace_back();
            if (const SourceLine* like = section->find("like")) {
                const TypeRef model = built_.models[name.name] = scope_.gameTypeIn(*like, 0);
                type = within(like->place, [&] { return requireType(game_, model); });
            }
            readType(*section, ref, type, labels);
            built_.types[ref] = name;
            scope_.types.byName[name.name] = ref;
        }
        for (const SourceSection* section : sources_.sectionsOf("enemy")) {
            const TypeRef ref = scope_.typeIn(ownHead(*section), 0);
            readType(*section, ref, libraryOfBank(ref.bank, section->head)[ref.type], labels);
        }
        for (const auto& entry : libraries) {
            editLibrary(game_, entry.first, [&](SpriteLibrary& library) { library.types = entry.second; });
        }
    }

    const Sources& sources_;
    const Project base_;
    BuiltSources built_;
    Project& game_ = built_.game;
    SourceScope scope_;
    std::map<TypeRef, const SourceLine*> deletions_;
    std::map<std::string, ItemName> picturesByName_;
};

} // namespace

Project BuiltSources::finished() const {
    Project done = game;
    deleteTypes(done, deletedTypes);
    return done;
}

BuiltSources buildSources(const Sources& sources, const Project& base) {
    return SourceBuilder(sources, base).build();
}

bool isMadeFor(const Sources& sources, const Project& base) {
    return !unmetHash(sources, withCampaign(sources, base));
}

} // namespace raptor
