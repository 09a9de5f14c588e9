#include "core/merge/ChangeNotes.h"

#include "core/base/Plural.h"
#include "core/format/Picture.h"
#include "core/merge/MenuNotes.h"
#include "core/merge/RecordFields.h"
#include "core/project/Campaign.h"
#include "core/project/Labels.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

namespace raptor {
namespace {

using Parts = std::vector<std::string>;

std::string joined(const Parts& parts) {
    return fmt::to_string(fmt::join(parts, ", "));
}

std::string lowerFirst(std::string_view label) {
    std::string text(label);
    if (!text.empty()) {
        text.front() = static_cast<char>(std::tolower(static_cast<unsigned char>(text.front())));
    }
    return text;
}

std::string printable(std::string_view name) {
    Bytes field(name.begin(), name.end());
    field.resize(ItemName::fieldSize);
    ByteReader reader(field);
    return ItemName::read(reader).printable();
}

/// Bank 1 goes without saying: the shareware has no other.
std::string ofBank(int bank) {
    return bank == 0 ? "" : fmt::format(" of bank {}", bank + 1);
}

/// Links are left out: grouping changes them in actors that stay as they were.
std::vector<std::array<std::int32_t, 5>> sortedActors(const Level& level) {
    std::vector<std::array<std::int32_t, 5>> actors;
    for (const Actor& actor : level.actors()) {
        actors.push_back({actor.row, actor.column, actor.type, actor.bank, actor.gate});
    }
    std::ranges::sort(actors);
    return actors;
}

Parts levelChanges(const Level& before, const Level& after) {
    Parts parts;
    std::size_t cells = 0;
    for (std::size_t index = 0; index < before.cells.size(); ++index) {
        cells += before.cells[index] != after.cells[index] ? 1 : 0;
    }
    if (cells > 0) {
        parts.push_back(counted(cells, "cell"));
    }
    const auto old = sortedActors(before);
    const auto now = sortedActors(after);
    std::remove_const_t<decltype(old)> kept;
    std::ranges::set_intersection(old, now, std::back_inserter(kept));
    // An actor that went and one that came count as one that changed.
    if (const std::size_t actors = std::max(old.size(), now.size()) - kept.size(); actors > 0) {
        parts.push_back(counted(actors, "actor"));
    } else if (!std::ranges::equal(before.actors(), after.actors(), [](Actor left, const Actor& right) {
                   left.id = right.id;
                   return left == right;
               })) {
        parts.emplace_back("spawn groups");
    }
    return parts;
}

template <typename Record>
void addFieldChanges(Parts& parts, const Record& before, const Record& after) {
    for (const RecordField<Record>& field : differingFields(before, after)) {
        const auto text = [&](const Record& record) { return valueWords(field, record); };
        if (field.array) {
            const std::string part = lowerFirst(arrayWords(field.array->used));
            if (std::ranges::count(parts, part) == 0) {
                parts.push_back(part);
            }
        } else if (field.number || text(before) != text(after)) {
            parts.push_back(fmt::format("{} {} to {}", lowerFirst(field.label), text(before), text(after)));
        }
    }
}

std::vector<ChangeNote> libraryNotes(const ItemKey& key, const SpriteLibrary& before, const SpriteLibrary& after,
                                     const Project& oldGame, const Project& newGame) {
    const int bank = bankOfLibrary(key.anchor).value_or(0);
    std::vector<ChangeNote> notes;
    for (int index = 0; index < std::max(countOf(before.types), countOf(after.types)); ++index) {
        const EnemyType* old = hasIndex(before.types, index) ? &before.types[index] : nullptr;
        const EnemyType* now = hasIndex(after.types, index) ? &after.types[index] : nullptr;
        if (!old || !now || *old != *now) {
            const std::string what = !old ? "added" : !now ? "removed" : typeChanges(*old, *now);
            const std::string& name = (now ? newGame : oldGame).label(TypeRef{bank, index}).name;
            notes.push_back({key, TypeRef{bank, index},
                             fmt::format("enemy type {} {}{}: {}", index,
                                         name.empty() ? (now ? now : old)->iname.printable() : quotedName(name),
                                         ofBank(bank), what)});
        }
    }
    return notes;
}

std::vector<ChangeNote> tileNotes(const ItemKey& key, const TileTable& before, const TileTable& after) {
    const int bank = bankOfTileTable(key.anchor).value_or(0);
    std::vector<ChangeNote> notes;
    for (int tile = 0; tile < std::max(countOf(before.tiles), countOf(after.tiles)); ++tile) {
        if (const std::string what = tileChanges(before, after, tile); !what.empty()) {
            notes.push_back({key, {}, fmt::format("tile {} of bank {}: {}", tile, bank + 1, what), tile});
        }
    }
    return notes;
}

bool isPictureKey(const ItemKey& key) {
    const std::string name = toUpperAscii(key.anchor);
    return key.distance == 0 ? name.find("_PIC") != std::string::npos || name.ends_with("_BLK")
                             : name.ends_with("TILES");
}

} // namespace

std::vector<ChangeNote> describeChanges(const Project& before, const Project& after) {
    std::vector<ChangeNote> notes;
    for (const ItemChange& change : diffProjects(before, after)) {
        std::ranges::move(describeChange(change, before, after), std::back_inserter(notes));
    }
    std::ranges::move(describeLabelChanges(before, after), std::back_inserter(notes));
    return notes;
}

std::vector<ChangeNote> describeLabelChanges(const Project& before, const Project& after) {
    std::vector<ChangeNote> notes;
    for (const LabelKey& key : diffLabels(before, after)) {
        if (!hasOwner(after, key)) {
            continue;
        }
        const Label& old = before.label(key);
        const TypeRef* type = std::get_if<TypeRef>(&key);
        notes.push_back({ownerKeyOf(after, key), type ? std::optional(*type) : std::nullopt,
                         fmt::format("{}: {}", labelTitle(key, old), labelChanges(old, after.label(key))), std::nullopt,
                         key});
    }
    return notes;
}

std::vector<ChangeNote> describeChange(const ItemChange& change, const Project& oldGame, const Project& newGame) {
    const auto note = [&](std::string_view what) {
        return ChangeNote{
            change.key, {}, fmt::format("{}: {}", itemTitle(change.key, change.after ? newGame : oldGame), what)};
    };
    if (!change.before || !change.after) {
        return {note(change.after ? "added" : "removed")};
    }
    const Item& before = *change.before;
    const Item& after = *change.after;
    std::vector<ChangeNote> notes;
    if (before.library() && after.library()) {
        notes = libraryNotes(change.key, *before.library(), *after.library(), oldGame, newGame);
    } else if (before.tileTable() && after.tileTable()) {
        notes = tileNotes(change.key, *before.tileTable(), *after.tileTable());
    }
    if (notes.empty() && !std::ranges::equal(before.bytes(), after.bytes())) {
        notes.push_back(note(contentChange(change.key, before, after)));
    }
    if (before.label().flags != after.label().flags) {
        notes.push_back(note(fmt::format("flags {} to {}", before.label().flags, after.label().flags)));
    }
    if (change.isMoved || notes.empty()) {
        notes.push_back(note(change.isMoved ? "moved" : "unused bytes of its name"));
    }
    return notes;
}

std::string contentChange(const ItemKey& key, const Item& before, const Item& after) {
    if (before.level() && after.level()) {
        const Parts parts = levelChanges(*before.level(), *after.level());
        return parts.empty() ? "unused bytes" : joined(parts) + " changed";
    }
    if (const std::optional<std::string> words = menuOrFontChange(before, after)) {
        return *words;
    }
    const std::optional<PictureHeader> old = peekPictureHeader(before.bytes());
    const std::optional<PictureHeader> now = peekPictureHeader(after.bytes());
    if (isPictureKey(key) && old && now) {
        return old->width == now->width && old->height == now->height
                   ? "new picture"
                   : fmt::format("new picture, {}x{} to {}x{}", old->width, old->height, now->width, now->height);
    }
    if (before.bytes().size() == after.bytes().size()) {
        return "replaced";
    }
    return fmt::format("replaced, {} to {}", before.bytes().size(), counted(after.bytes().size(), "byte"));
}

std::string typeChanges(const EnemyType& before, const EnemyType& after) {
    Parts parts;
    addFieldChanges(parts, before, after);
    return parts.empty() ? "unused bytes" : joined(parts);
}

std::string tileChanges(const TileTable& before, const TileTable& after, int tile) {
    if (!hasIndex(before.tiles, tile) || !hasIndex(after.tiles, tile)) {
        return hasIndex(after.tiles, tile) ? "record added" : "record removed";
    }
    Parts parts;
    if (before.isDestructible(tile) != after.isDestructible(tile)) {
        parts.emplace_back(after.isDestructible(tile) ? "made destructible" : "made indestructible");
    }
    addFieldChanges(parts, before.tiles[tile], after.tiles[tile]);
    return joined(parts);
}

std::string labelChanges(const Label& old, const Label& now) {
    Parts parts;
    if (old.name != now.name) {
        parts.push_back(now.name.empty() ? "name removed"
                                         : (old.name.empty() ? "named " : "renamed ") + quotedName(now.name));
    }
    if (old.note != now.note) {
        parts.emplace_back(now.note.empty() ? "note removed" : old.note.empty() ? "note added" : "note changed");
    }
    return joined(parts);
}

std::string_view arrayWords(std::int32_t EnemyType::* used) {
    return used == &EnemyType::numflight ? "Flight path" : used == &EnemyType::numguns ? "Guns" : "Engine flames";
}

std::string itemTitle(const ItemKey& key, const Project& named) {
    const std::optional<MapSlot> slot =
        key.occurrence == 0 && key.distance == 0 ? parseMapName(key.anchor) : std::nullopt;
    return slot ? labelTitle(*slot, named.label(*slot)) : itemTitle(key);
}

std::string labelTitle(const LabelKey& key, const Label& label) {
    const std::string name = label.name.empty() ? "" : " " + quotedName(label.name);
    const TypeRef* type = std::get_if<TypeRef>(&key);
    return type ? fmt::format("enemy type {}{} of bank {}", type->type, name, type->bank + 1)
                : levelTitle(std::get<MapSlot>(key)) + name;
}

ItemKey ownerKeyOf(const Project& project, const LabelKey& key) {
    return keyOf(project, project.locate(itemNameOf(key)).value());
}

std::string itemTitle(const ItemKey& key) {
    const std::string name = printable(key.anchor);
    const std::string upper = toUpperAscii(key.anchor);
    if (name.empty()) {
        return fmt::format("item {}:{}", key.archive, key.distance);
    }
    if (key.occurrence > 0) {
        const std::string frame = fmt::format("{}, frame {}", name, key.occurrence + 1LL);
        return key.distance == 0 ? frame : fmt::format("{} +{}", frame, key.distance);
    }
    for (int bank = 0; bank < bankCount; ++bank) {
        if (key.distance > 0 && upper == tileStartName(bank)) {
            return fmt::format("tile {} of bank {}", key.distance - 1, bank + 1);
        }
        if (key.distance == 0 && (upper == libraryName(bank) || upper == tileTableName(bank))) {
            return fmt::format("{} of bank {}", upper == libraryName(bank) ? "enemy types" : "tile table", bank + 1);
        }
    }
    if (key.distance > 0) {
        return fmt::format("{}+{}", name, key.distance);
    }
    if (const std::optional<MapSlot> slot = parseMapName(name)) {
        return levelTitle(*slot);
    }
    return upper.ends_with("_MUS") ? "song " + name : name;
}

} // namespace raptor
