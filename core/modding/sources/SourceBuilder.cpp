#include "core/modding/sources/SourceBuilder.h"

#include "core/base/Limits.h"
#include "core/base/Stop.h"
#include "core/edit/GraphicNames.h"
#include "core/edit/PictureEdits.h"
#include "core/edit/SpawnOrder.h"
#include "core/edit/Usage.h"
#include "core/exchange/mods/ModFile.h"
#include "core/files/Files.h"
#include "core/files/TextDecoding.h"
#include "core/merge/Additions.h"
#include "core/merge/ChangeNotes.h"
#include "core/merge/Numbering.h"
#include "core/mod/DeltaSector.h"
#include "core/modding/sources/SourceContent.h"
#include "core/project/Edits.h"
#include "core/project/ItemKind.h"

namespace raptor {
namespace {

using NamedSections = std::vector<std::pair<StableName, const SourceSection*>>;

std::string inQuotes(std::string_view word) {
    return quotedExcerpt(toQString(word));
}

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

/// A group on its way into a map.
struct PlacedGroup {
    int turn = 0;
    NamedGroup named;
};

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
            typeCounts_[bank] = found.typeCount();
            tileCounts_[bank] = found.tileTable() ? countOf(found.tileTable()->tiles) : 0;
        }
        Labels labels = game_.labels();
        changeTiles(tiles);
        changeTypes(types, labels);
        changeMaps(labels);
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
    /// Throws if another line has set the same thing.
    void claim(const std::string& what, const SourceLine& line) {
        if (const auto [first, isNew] = claims_.emplace(what, &line); !isNew) {
            line.fail("this is given already, in " + first->second->place);
        }
    }

    static void requireStableName(const SourceLine& line, const std::string& name) {
        if (name.empty() || name[0] < 'a' || name[0] > 'z' ||
            name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos) {
            line.fail(inQuotes(name) + " is not a name of lower-case letters, digits and hyphens");
        }
    }

    NamedSections additions(std::string_view kind) {
        NamedSections list;
        for (const SourceSection* section : sources_.sectionsOf(kind)) {
            requireStableName(section->head, section->head.word(1));
            claim(fmt::format("{} {}", kind, section->head.word(1)), section->head);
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
            claim(fmt::format("item {} {}", key.archive, keyWords(key)), section->head);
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
                tilesByName_[name.name] = {bank, cell.tile};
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
                claim(fmt::format("name {}", items.front()->name()), section->head);
            }
            claims_.emplace(fmt::format("name {}", items.front()->name()), &section->head);
            const int archive = section->head.number(0, {0, archiveCount - 1});
            within(section->head.place, [&] { game_.append(archive, items); });
            built_.items.emplace(items.front()->name(), name);
            picturesByName_[name.name] = items.front()->label().name;
        }
    }

    /// A stable name, or the game's "12" or "2:12". After a "?" the number need not exist.
    static TypeRef reference(const SourceLine& line, int index, const std::map<std::string, TypeRef>& names,
                             const std::array<int, bankCount>& counts, std::string_view noun, ValueRange storable) {
        std::string_view word = line.word(index);
        if (const auto found = names.find(line.word(index)); found != names.end()) {
            return found->second;
        }
        const bool isUnchecked = word.starts_with('?');
        word.remove_prefix(isUnchecked ? 1 : 0);
        const std::size_t colon = word.find(':');
        const std::optional<int> bank = colon == std::string_view::npos ? 1 : numberIn(word.substr(0, colon));
        const std::optional<int> number = numberIn(word.substr(colon + 1));
        if (!bank || !number || !storable.contains(*number) || !storable.contains(*bank - 1LL)) {
            line.fail(fmt::format("the mod has no {} named {}", noun, inQuotes(line.word(index))));
        }
        if (!isUnchecked && (!hasIndex(counts, *bank - 1) || *number < 0 || *number >= counts[*bank - 1])) {
            line.fail(fmt::format("the game has no {} {} in bank {}", noun, *number, *bank));
        }
        return {*bank - 1, *number};
    }
    TypeRef typeIn(const SourceLine& line, int index) const {
        return reference(line, index, typesByName_, typeCounts_, "enemy type", {});
    }
    Cell tileIn(const SourceLine& line, int index) const {
        const TypeRef tile = reference(line, index, tilesByName_, tileCounts_, "tile", int16Range);
        return Cell::of(tile.type, tile.bank);
    }

    void readTile(const SourceSection& section, Cell cell, TileRecord& tile) {
        for (const RecordField<TileRecord>& field : Records<TileRecord>::fields()) {
            if (const SourceLine* line = section.find(field.name)) {
                claim(fmt::format("tile {} {} {}", cell.bank, cell.tile, field.name), *line);
                if (field.number->member != &TileRecord::linkflat) {
                    tile.*field.number->member = line->number(0, field.number->info.storable);
                } else if (const Cell link = tileIn(*line, 0); link.bank == cell.bank) {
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
            const TypeRef tile = tilesByName_.at(name.name);
            readTile(*section, Cell::of(tile.type, tile.bank),
                     tableOfBank(tile.bank).emplace_back(TileRecord{tile.type}));
        }
        for (const SourceSection* section : sources_.sectionsOf("tile")) {
            const Cell cell = tileIn(ownHead(*section), 0);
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

    void readLabel(const SourceSection& section, const std::string& owner, Label& label) {
        for (const auto& [key, member] : {std::pair("name", &Label::name), std::pair("note", &Label::note)}) {
            if (const SourceLine* line = section.find(key)) {
                claim(fmt::format("{} {}", owner, key), *line);
                label.*member = line->word(0);
            }
        }
    }

    void readType(const SourceSection& section, TypeRef ref, EnemyType& type, Labels& labels) {
        const std::string owner = fmt::format("enemy {} {}", ref.bank, ref.type);
        for (const RecordField<EnemyType>& field : Records<EnemyType>::fields()) {
            const SourceLine* line = section.find(field.name);
            if (!line) {
                continue;
            }
            claim(fmt::format("{} {}", owner, field.name), *line);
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
        readLabel(section, owner, labels[ref]);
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
                const TypeRef model = built_.models[name.name] = reference(*like, 0, {}, typeCounts_, "enemy type", {});
                type = within(like->place, [&] { return requireType(game_, model); });
            }
            readType(*section, ref, type, labels);
            built_.types[ref] = name;
            typesByName_[name.name] = ref;
        }
        for (const SourceSection* section : sources_.sectionsOf("enemy")) {
            const TypeRef ref = typeIn(ownHead(*section), 0);
            readType(*section, ref, libraryOfBank(ref.bank, section->head)[ref.type], labels);
        }
        for (const auto& entry : libraries) {
            editLibrary(game_, entry.first, [&](SpriteLibrary& library) { library.types = entry.second; });
        }
    }

    SpawnGroup groupOf(const SourceSection& section) const {
        const bool isOffMap = section.find("off-map") != nullptr;
        SpawnGroup group;
        std::map<std::size_t, int> links;
        for (const SourceLine& line : section.body) {
            if (line.key != "actor") {
                continue;
            }
            const bool hasLink = line.words.size() > 6;
            if (line.word(1) != "row" || line.word(3) != "column" || (hasLink && line.word(6) != "link")) {
                line.fail("expected a line such as: actor 12 row 100 column 4 easy");
            }
            if (hasLink) {
                links[group.actors.size()] = line.number(7);
            }
            const auto gate = std::ranges::find(gateWords, line.word(5));
            if (gate == gateWords.end() && !numberIn(line.word(5))) {
                line.fail(inQuotes(line.word(5)) + " is not easy, medium, hard, or secret1 to secret3");
            }
            const TypeRef type = typeIn(line, 0);
            group.actors.push_back(
                {.type = type.type,
                 .column = line.number(4, isOffMap ? ValueRange() : ValueRange{0, mapColumns - 1}),
                 .row = line.number(2, isOffMap ? ValueRange() : ValueRange{0, mapRows - 1}),
                 .bank = type.bank,
                 .gate = gate == gateWords.end() ? line.number(5) : static_cast<int>(gate - gateWords.begin())});
        }
        if (!group.actors.empty()) {
            writeLinks(group);
        }
        for (const auto& [index, link] : links) {
            group.actors[index].link = link;
        }
        return group;
    }

    /// Groups that start on one row spawn in their turns. In an unsorted map all groups count as on one row.
    void placeGroups(const std::string& map, Level& level, std::span<const SourceSection* const> sections,
                     bool isSorted) {
        std::vector<PlacedGroup> placed;
        std::set<int> replaced;
        for (const SourceSection* section : sections) {
            throwIfStopped();
            std::string name = section->head.word(1);
            if (numberIn(name)) {
                name = std::to_string(*replaced.insert(section->head.number(1, {0, countOf(level.groups) - 1})).first);
            } else {
                requireStableName(section->head, name);
            }
            claim(fmt::format("group {} {}", map, name), section->head);
            if (SpawnGroup group = groupOf(*section); !group.actors.empty()) {
                const SourceLine* turn = section->find("turn");
                placed.push_back({turn ? turn->number(0, {.min = 0}) : 0, {name, std::move(group)}});
            }
        }
        std::ranges::sort(placed, {}, [](const PlacedGroup& entry) { return std::tie(entry.turn, entry.named.name); });
        const auto rowOf = [&](const SpawnGroup& group) { return isSorted ? group.headRow() : 0; };
        std::map<int, std::vector<const SpawnGroup*>, std::greater<>> rows;
        for (int index = 0; index < countOf(level.groups); ++index) {
            if (!replaced.contains(index)) {
                rows[rowOf(level.groups[index])].push_back(&level.groups[index]);
            }
        }
        std::map<int, int> nextTurns;
        for (const auto& [turn, named] : placed) {
            std::vector<const SpawnGroup*>& row = rows[rowOf(named.group)];
            int& next = nextTurns[rowOf(named.group)];
            next = std::clamp(turn, next, countOf(row));
            row.insert(row.begin() + next++, &named.group);
            built_.groups[map].push_back(named);
        }
        std::vector<Actor> actors;
        for (const auto& [row, groups] : rows) {
            for (const SpawnGroup* group : groups) {
                actors.insert(actors.end(), group->actors.begin(), group->actors.end());
            }
        }
        if (countOf(actors) > limits::actors) {
            sections.back()->head.fail(fmt::format("a map cannot hold more than {} actors", limits::actors));
        }
        level.setActors(actors);
    }

    void paintRow(const std::string& map, Level& level, const SourceLine& line) {
        const int row = line.number(0, {0, mapRows - 1});
        for (int column = 0; column < mapColumns; ++column) {
            if (line.word(1 + column) != ".") {
                claim(fmt::format("cell {} {} {}", map, row, column), line);
                level.at({column, row}) = tileIn(line, 1 + column);
            }
        }
    }

    void changeMaps(Labels& labels) {
        std::map<std::string, std::array<std::vector<const SourceSection*>, 2>> maps;
        for (const SourceSection& section : sources_.sections) {
            if (section.head.key == "map" || section.head.key == "group") {
                if (!parseMapName(section.head.word(0)) || !game_.level(section.head.word(0))) {
                    section.head.fail("the game has no level " + inQuotes(section.head.word(0)));
                }
                maps[toUpperAscii(section.head.word(0))][section.head.key == "map" ? 0 : 1].push_back(&section);
            }
        }
        for (const auto& [map, sections] : maps) {
            Level level = *game_.level(map);
            bool isSorted = true;
            for (const SourceSection* section : sections[0]) {
                for (const SourceLine& line : section->body) {
                    if (line.key == "row") {
                        paintRow(map, level, line);
                    }
                }
                isSorted = isSorted && !section->find("unsorted");
                readLabel(*section, map, labels[*parseMapName(map)]);
            }
            if (!sections[1].empty()) {
                placeGroups(map, level, sections[1], isSorted);
            }
            game_.replace(*game_.locate(map), Item::from(game_.item(map)->label(), std::move(level)));
        }
    }

    const Sources& sources_;
    const Project base_;
    BuiltSources built_;
    Project& game_ = built_.game;
    std::map<std::string, const SourceLine*> claims_;
    std::map<TypeRef, const SourceLine*> deletions_;
    /// How many go by their numbers.
    std::array<int, bankCount> typeCounts_{};
    std::array<int, bankCount> tileCounts_{};
    std::map<std::string, TypeRef> typesByName_;
    std::map<std::string, TypeRef> tilesByName_;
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
