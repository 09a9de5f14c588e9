#include "core/modding/sources/SourceWriter.h"

#include "core/edit/SpawnOrder.h"
#include "core/exchange/mods/ModFile.h"
#include "core/exchange/mods/ModSyntax.h"
#include "core/files/Files.h"
#include "core/merge/ChangeNotes.h"
#include "core/merge/GroupAlignment.h"
#include "core/merge/LevelMerge.h"
#include "core/merge/Numbering.h"
#include "core/mod/ModEncoding.h"
#include "core/modding/Installing.h"
#include "core/modding/sources/SourceContent.h"
#include "core/modding/sources/SourceNames.h"
#include "core/project/Edits.h"
#include "core/project/ItemKind.h"
#include "core/project/Labels.h"

#include <fmt/ranges.h>

namespace raptor {
namespace {

constexpr std::array labelLines{std::pair("name", &Label::name), std::pair("note", &Label::note)};

/// A file's name for the item, which no other item has, in any letter case.
std::string itemStem(const ItemKey& key) {
    const bool isPlain = key.anchor.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") == std::string::npos;
    return fmt::format("items/{}-{}{}{}", key.archive,
                       isPlain ? key.anchor : "x" + sha256Of(viewOf(std::string_view(key.anchor))).substr(0, 8),
                       key.occurrence == 0 ? "" : fmt::format("-{}", key.occurrence),
                       key.distance == 0 ? "" : fmt::format("+{}", key.distance));
}

/// Git merges two changes to one file only if an unchanged line lies between them, and only if both sides had the file.
/// So whatever two people may each be the first to change gets a file of its own, and any other line a comment above it
/// that is always there.
class SourceWriter {
public:
    SourceWriter(const Project& base, const Project& edited, const SourceFiles& previous, const BuiltSources& built)
        : base_(base), edited_(edited), built_(built), names_(base, edited, built),
          content_(base, files_, previous, built.meanings) {}

    SourceFiles write(const Mod& mod) {
        writeInfo(mod);
        writeNewItems();
        writeNewTiles();
        for (const auto& [type, name] : names_.types) {
            writeNewType(type, name);
        }
        writeChangedItems();
        for (const TypeRef type : mod.deletedTypes) {
            putForType(type, "deleted", "deleted\n");
        }
        for (const LabelKey& key : diffLabels(base_, edited_)) {
            writeLabel(key);
        }
        return std::move(files_);
    }

private:
    void put(const std::string& stem, std::string_view text) {
        files_[stem + std::string(sourceSuffix)].assign(text.begin(), text.end());
    }

    void requireBaseItem(const std::string& name) {
        if (const Item* item = base_.item(name)) {
            put("base/" + name, fmt::format("[base]\nrequires {} {}\n", name, modHashOf(*item)));
        }
    }

    void putForType(TypeRef type, std::string_view part, std::string_view line) {
        requireBaseItem(libraryName(type.bank));
        put(fmt::format("enemies/{}-{:03}-{}", type.bank + 1, type.type, part),
            fmt::format("[enemy {}]\n{}", typeWord(type), line));
    }

    static std::string numberWord(int bank, int number, bool exists) {
        return fmt::format("{}{}{}", exists ? "" : "?", bank == 0 ? "" : fmt::format("{}:", bank + 1LL), number);
    }
    std::string typeWord(TypeRef type) const {
        return names_.types.contains(type) ? names_.types.at(type).name
                                           : numberWord(type.bank, type.type, banks_.type(type) != nullptr);
    }
    std::string tileWord(Cell tile) const {
        return names_.tiles.contains(tile) ? names_.tiles.at(tile).name
                                           : numberWord(tile.bank, tile.tile, banks_.tileRecord(tile) != nullptr);
    }
    std::string pictureWord(const ItemName& name) const {
        const std::optional<ItemId> id = edited_.locate(name.text());
        const auto added =
            std::ranges::find_if(names_.items, [&](const NamedItems& entry) { return entry.items.first == id; });
        if (added != names_.items.end() && edited_.item(*id)->label().name == name) {
            return added->name.name;
        }
        const std::string spelling = modSyntax::spellingOf(name);
        return sourceWord(edited_.locate(spelling) && !spelling.starts_with('?') ? spelling : '?' + spelling);
    }

    std::string fieldLine(const RecordField<EnemyType>& field, const EnemyType& type) const {
        if (!field.array) {
            return fmt::format("{} {}\n", field.name, field.number ? field.text(type) : pictureWord(type.iname));
        }
        std::span<const std::int16_t> values = field.array->values(type);
        while (!values.empty() && values.back() == 0) {
            values = values.first(values.size() - 1);
        }
        return fmt::format("{}{}{}\n", field.name, values.empty() ? "" : " ", fmt::join(values, " "));
    }
    std::string fieldLine(const RecordField<TileRecord>& field, const TileRecord& tile, int bank) const {
        const bool isLink = field.number->member == &TileRecord::linkflat;
        return fmt::format("{} {}\n", field.name, isLink ? tileWord(Cell::of(tile.linkflat, bank)) : field.text(tile));
    }

    void writeInfo(const Mod& mod) {
        std::string text = fmt::format("[mod {}]\n", sourcesVersion);
        for (const auto& [key, member] : sourceInfoKeys) {
            text += fmt::format("# The mod's {}\n{} {}\n", key, key, sourceWord(mod.info.*member));
        }
        text += "# Other mods that it builds on\n";
        for (const ModNeed& need : mod.info.needs) {
            text +=
                fmt::format("needs {} {} {}\n", sourceWord(need.id), sourceWord(need.version), sourceWord(need.title));
        }
        put("mod", text + "# Campaigns that it adds\n" + (mod.addsDeltaSector ? "delta-sector\n" : ""));
    }

    /// A new map's cells and groups are told as changes to the map that it starts from.
    std::string contentLines(ItemId id, const std::string& stem, std::optional<ItemId> old = {}) {
        const Item& item = *edited_.item(id);
        std::string lines = content_.write(item, stem, old);
        if (lines.starts_with("level ")) {
            const std::string model = modelMapOf(*item.level(), base_);
            requireBaseItem(model);
            writeMap(toUpperAscii(item.name()), model.empty() ? Level() : *base_.level(model), *item.level());
        }
        told_.insert(id);
        return lines;
    }

    void writeNewItems() {
        for (const auto& [items, name] : names_.items) {
            const bool isPicture = kindOf(edited_, items.first) == ItemKind::Picture;
            const std::string stem = (isPicture ? "pictures/" : "items/") + name.name;
            std::string text =
                fmt::format("[new-item {} {}]\norder {}\n\n", items.first.archive, name.name, name.order);
            for (int frame = 0; frame < items.count; ++frame) {
                text += contentLines(items.first + frame, frame == 0 ? stem : fmt::format("{}-{}", stem, frame + 1));
            }
            put(stem, text);
        }
    }

    void writeNewTiles() {
        for (const auto& [cell, name] : names_.tiles) {
            const std::string stem = "tiles/" + name.name;
            std::string text = fmt::format("[new-tile {} {}]\norder {}\n# Picture\n{}", cell.bank + 1, name.name,
                                           name.order, contentLines(*banks_.at(cell.bank)->tileId(cell.tile), stem));
            const TileRecord& tile = *banks_.tileRecord(cell);
            for (const RecordField<TileRecord>& field : Records<TileRecord>::fields()) {
                text +=
                    fmt::format("# {}\n{}", field.label,
                                field.differs(tile, TileRecord{cell.tile}) ? fieldLine(field, tile, cell.bank) : "");
            }
            put(stem, text);
        }
    }

    /// The game's type that is most like it, so that the folder holds only what the author has changed.
    std::optional<TypeRef> modelOf(const EnemyType& type, const std::string& name) const {
        if (built_.game != Project() &&
            std::ranges::count(built_.types, name, [](const auto& entry) { return entry.second.name; }) > 0) {
            return built_.models.contains(name) ? std::optional(built_.models.at(name)) : std::nullopt;
        }
        std::optional<TypeRef> best;
        std::size_t fewest = differingFields(type, EnemyType()).size();
        for (const Bank& bank : Banks(base_)) {
            const bool isAsInBase = names_.isToldByRecords(libraryName(bank.number()));
            for (int index = 0; isAsInBase && index < bank.typeCount(); ++index) {
                if (const std::size_t fields = differingFields(type, *bank.type(index)).size(); fields < fewest) {
                    fewest = fields;
                    best = TypeRef{bank.number(), index};
                }
            }
        }
        return best;
    }

    void writeNewType(TypeRef ref, const StableName& name) {
        const EnemyType& type = *banks_.type(ref);
        const std::optional<TypeRef> model = modelOf(type, name.name);
        std::string text = fmt::format("[new-enemy {} {}]\norder {}\n", ref.bank + 1, name.name, name.order);
        if (model) {
            requireBaseItem(libraryName(model->bank));
            text += fmt::format("like {}\n", typeWord(*model));
        }
        for (const auto& [key, member] : labelLines) {
            const std::string& value = edited_.label(ref).*member;
            text +=
                fmt::format("# Your {}\n{}", key, value.empty() ? "" : fmt::format("{} {}\n", key, sourceWord(value)));
        }
        const EnemyType start = model ? requireType(base_, *model) : EnemyType();
        for (const RecordField<EnemyType>& field : Records<EnemyType>::fields()) {
            text += fmt::format("# {}\n{}", field.label, field.differs(type, start) ? fieldLine(field, type) : "");
        }
        put("enemies/" + name.name, text);
    }

    void writeLabel(const LabelKey& key) {
        const TypeRef* type = std::get_if<TypeRef>(&key);
        for (const auto& [part, member] : labelLines) {
            const std::string line = fmt::format("{} {}\n", part, sourceWord(edited_.label(key).*member));
            if (edited_.label(key).*member == base_.label(key).*member || !hasOwner(edited_, key)) {
                continue;
            }
            if (!type) {
                put(fmt::format("maps/{}/{}", itemNameOf(key), part),
                    fmt::format("[map {}]\n{}", itemNameOf(key), line));
            } else if (!names_.types.contains(*type)) {
                putForType(*type, part, line);
            }
        }
    }

    std::string actorLines(const SpawnGroup& group) const {
        SpawnGroup usual = group;
        writeLinks(usual);
        const auto isOnMap = [](const Actor& actor) { return CellPos{actor.column, actor.row}.isOnMap(); };
        std::string text = std::ranges::all_of(group.actors, isOnMap) ? "" : "off-map\n";
        for (std::size_t index = 0; const Actor& actor : group.actors) {
            text += fmt::format("actor {} row {} column {} {}{}\n", typeWord(typeOf(actor)), actor.row, actor.column,
                                hasIndex(gateWords, actor.gate) ? std::string(gateWords[actor.gate])
                                                                : std::to_string(actor.gate),
                                actor.link == usual.actors[index++].link ? "" : fmt::format(" link {}", actor.link));
        }
        return text;
    }

    void writeGroups(const std::string& map, const Level& before, const Level& after) {
        const GroupAlignment alignment(before, after);
        const bool isSorted = std::ranges::is_sorted(after.groups, std::greater{}, &SpawnGroup::headRow);
        const auto putGroup = [&](const std::string& name, std::string_view lines) {
            put(fmt::format("maps/{}/{}{}", map, numberIn(name) ? "group-" : "", name),
                fmt::format("[group {} {}]\n{}", map, name, lines));
            if (!isSorted) {
                put(fmt::format("maps/{}/unsorted", map), fmt::format("[map {}]\nunsorted\n", map));
            }
        };
        std::vector<NamedGroup> removed;
        for (int index = 0; index < countOf(before.groups); ++index) {
            if (alignment.kept[index] < 0) {
                putGroup(removed.emplace_back(NamedGroup{std::to_string(index), before.groups[index]}).name,
                         "# Removed\n");
            }
        }
        const std::set<int> kept(alignment.kept.begin(), alignment.kept.end());
        std::vector<SpawnGroup> added;
        std::vector<std::string> texts;
        std::map<int, int> turns;
        for (int index = 0; index < countOf(after.groups); ++index) {
            const int turn = turns[isSorted ? after.groups[index].headRow() : 0]++;
            if (!kept.contains(index)) {
                texts.push_back((turn == 0 ? "" : fmt::format("turn {}\n", turn)) + "# Actors\n" +
                                actorLines(added.emplace_back(after.groups[index])));
            }
        }
        for (std::size_t index = 0; const std::string& name : names_.nameGroups(map, added, texts, removed)) {
            putGroup(name, texts[index++]);
        }
    }

    void writeMap(const std::string& map, const Level& before, const Level& after) {
        for (int row = 0; row < mapRows; ++row) {
            std::vector<std::string> cells;
            for (CellPos pos{0, row}; pos.isOnMap(); ++pos.column) {
                cells.push_back(before.at(pos) == after.at(pos) ? "." : tileWord(after.at(pos)));
            }
            if (std::ranges::count(cells, std::string(".")) < mapColumns) {
                put(fmt::format("maps/{}/row-{:03}", map, row),
                    fmt::format("[map {}]\nrow {} {}\n", map, row, fmt::join(cells, " ")));
            }
        }
        writeGroups(map, before, after);
    }

    void writeRecords(const Item& before, const Item& after) {
        const std::string name = toUpperAscii(before.name());
        requireBaseItem(name);
        if (before.level()) {
            writeMap(name, *before.level(), *after.level());
        }
        for (int index = 0; before.library() && index < countOf(before.library()->types); ++index) {
            const EnemyType& type = after.library()->types[index];
            for (const RecordField<EnemyType>& field : differingFields(before.library()->types[index], type)) {
                putForType({*bankOfLibrary(name), index}, field.name, fieldLine(field, type));
            }
        }
        for (int index = 0; before.tileTable() && index < countOf(before.tileTable()->tiles); ++index) {
            const int bank = *bankOfTileTable(name);
            const TileRecord& tile = after.tileTable()->tiles[index];
            for (const RecordField<TileRecord>& field : differingFields(before.tileTable()->tiles[index], tile)) {
                put(fmt::format("tiles/{}-{:03}-{}", bank + 1, index, field.name),
                    fmt::format("[tile {}]\n{}", tileWord(Cell::of(index, bank)), fieldLine(field, tile, bank)));
            }
        }
    }

    void writeChangedItems() {
        const std::vector<ItemChange> changes = diffProjects(base_, edited_);
        int order = 0;
        for (std::size_t index = 0; const ItemPatch& patch : makePatches(changes, edited_)) {
            const ItemChange& change = changes[index++];
            if (change.afterId && told_.contains(*change.afterId)) {
                continue;
            }
            if (isPatchable(change, base_) && names_.isToldByRecords(change.key.anchor)) {
                writeRecords(*change.before, *change.after);
                continue;
            }
            const std::string stem = itemStem(patch.key);
            std::string text = fmt::format("[item {} {}]\n", patch.key.archive, keyWords(patch.key));
            text += change.before ? fmt::format("requires {}\n", modHashOf(*change.before)) : "";
            if (patch.placement != Placement::InPlace) {
                text += fmt::format("after {}\norder {}\n", keyWords(patch.follows), order++);
            }
            put(stem, text + (change.after ? contentLines(*change.afterId, stem, change.beforeId) : "removed\n"));
        }
    }

    const Project& base_;
    const Project& edited_;
    const BuiltSources& built_;
    const Banks banks_{edited_};
    SourceNames names_;
    SourceFiles files_;
    ContentWriter content_;
    std::set<ItemId> told_;
};

/// After a merge, two people's games number the same additions differently. Neither is to reorder the folder.
Project inFolderOrder(const Project& base, const Project& edited, const Project& folder) {
    const Lineage lineage(base, folder, edited);
    const auto isInOrder = [](Pairing pairing) {
        std::erase(pairing, -1);
        return std::ranges::is_sorted(pairing);
    };
    if (isInOrder(lineage.graphics) && std::ranges::all_of(lineage.types, isInOrder) &&
        std::ranges::all_of(lineage.tiles, isInOrder)) {
        return edited;
    }
    return mergeVersions(base, folder, folder, edited, {"", "", "", ModWins{.all = true}}).project;
}

} // namespace

SourceFiles writeSources(const Project& base, const Mod& mod, const SourceFiles& previous, const BuiltSources& built) {
    Mod keepingTypes = mod;
    keepingTypes.deletedTypes.clear();
    const ModSides sides = sidesOf(keepingTypes, base, base);
    const Project edited = built.game == Project() ? sides.after : inFolderOrder(sides.before, sides.after, built.game);
    SourceFiles files = SourceWriter(sides.before, edited, previous, built).write(mod);

    const Sources sources = parseSources("", files, [](const std::string&) { return Bytes(); });
    const Project again =
        within("a source folder cannot hold these changes", [&] { return buildSources(sources, base).game; });
    if (const std::vector<ItemChange> differences = diffProjects(edited, again); !differences.empty()) {
        throw Error(itemTitle(differences.front().key), "a source folder cannot hold the change to this item");
    }
    return files;
}

} // namespace raptor
