#include "core/merge/ChangeNotes.h"
#include "core/project/Bank.h"
#include "core/review/Rollback.h"

#include <fmt/format.h>

namespace raptor {
namespace {

/// Whether the games have this table in one place, and it differs in nothing but its records.
template <typename Record>
bool differsByRecords(const Comparison& comparison, const OpenChanges& open, int bank) {
    const std::string name = Records<Record>::itemName(bank);
    const Item* old = comparison.base.item(name);
    const Item* now = comparison.aligned.item(name);
    if (!old || !now || !tableOf<Record>(*old) || !tableOf<Record>(*now)) {
        return false;
    }
    const ItemKey key = keyOf(comparison.aligned, comparison.aligned.locate(name).value());
    return key == keyOf(comparison.base, comparison.base.locate(name).value()) && old->label() == now->label() &&
           tableOf<Record>(*old)->spare == tableOf<Record>(*now)->spare &&
           !(open.contains(key) && comparison.changes[open.at(key)].isMoved);
}

/// Makes each of the parts need the others.
void tieParts(Comparison& comparison, const std::vector<ReviewPart>& parts, std::string_view reason) {
    for (const ReviewPart part : parts) {
        comparison.undos.at(part).needs = parts;
        comparison.undos.at(part).reason = reason;
    }
}

using TypeNumber = std::int32_t EnemyType::*;

/// Fields that make no sense apart have one number in common: a list's count, or that of the pictures.
TypeNumber leaderOf(const RecordField<EnemyType>& field) {
    if (field.array) {
        return field.array->used;
    }
    const TypeNumber member = field.number ? field.number->member : &EnemyType::num_frames;
    return member == &EnemyType::rewind  ? &EnemyType::num_frames
           : member == &EnemyType::repos ? &EnemyType::numflight
                                         : member;
}

/// "SHIP_PIC, pictures 4", or "2: (20, -30) (-40, 140)" for a list.
std::string clusterWords(const FieldList<EnemyType>& differing, const EnemyType& type) {
    const TypeNumber leader = leaderOf(differing.front());
    std::string words;
    if (std::ranges::any_of(differing, [](const auto& field) { return field.array != nullptr; })) {
        words = fmt::format("{}:", type.*leader);
        for (int index = 0; index < std::min(type.*leader, maxWaypoints); ++index) {
            std::string element;
            for (const EnemyArrayField& array : enemyArrayFields()) {
                if (array.used == leader && hasIndex(array.values(type), index)) {
                    element += fmt::format("{}{}", element.empty() ? " (" : ", ", array.values(type)[index]);
                }
            }
            words += element.empty() ? "" : element + ')';
        }
        words = type.*leader > 0 ? words : "none";
    }
    for (const RecordField<EnemyType>& field : differing) {
        if (field.array || (!words.empty() && field.number->member == leader && leader != &EnemyType::num_frames)) {
            continue;
        }
        const bool isLabelled = differing.size() > 1 && field.number;
        words += fmt::format("{}{}{}{}", words.empty() ? "" : "; ", isLabelled ? field.label : "",
                             isLabelled ? " " : "", valueWords(field, type));
    }
    return words;
}

void addTypeFields(Comparison& comparison, TypeRef ref, const EnemyType& old, const EnemyType& now) {
    std::vector<ReviewPart> movement;
    for (FieldList<EnemyType> rest = differingFields(old, now); !rest.empty();) {
        const TypeNumber leader = leaderOf(rest.front());
        const auto isLed = [leader](const RecordField<EnemyType>& field) { return leaderOf(field) == leader; };
        FieldList<EnemyType> cluster;
        std::ranges::copy_if(rest, std::back_inserter(cluster), isLed);
        std::erase_if(rest, isLed);

        const bool isGraphic = leader == &EnemyType::num_frames;
        const bool isLone = cluster.size() == 1 && !cluster.front().array;
        const std::string_view label = isLone ? cluster.front().label : isGraphic ? "Pictures" : arrayWords(leader);
        const ReviewPart part = comparison.addField(
            {std::string(label), clusterWords(cluster, old), clusterWords(cluster, now)},
            {[ref, cluster, &old](Rollback& rollback) {
                std::ranges::for_each(cluster, [&](const auto& field) { field.copy(old, rollback.type(ref)); });
            }});
        if (isGraphic) {
            comparison.graphicParts[ref] = part;
        }
        if (enemyField(leader).info.subject == Subject::Movement) {
            movement.push_back(part);
        }
    }
    const auto canFly = [](const EnemyType& type) { return type.movespeed > 0 && type.numflight > 0; };
    if (old.flighttype != now.flighttype && !(canFly(old) && canFly(now))) {
        tieParts(comparison, movement, "its movement, speed and path depend on each other");
    }
}

void listType(Comparison& comparison, const ItemKey& library, TypeRef ref, const EnemyType* old, const EnemyType& now) {
    const bool isDeleted = comparison.deletedTypes.contains(ref);
    if (old && !isDeleted && *old == now && comparison.base.label(ref) == comparison.aligned.label(ref)) {
        return;
    }
    const TypeRef shown = isDeleted ? ref : comparison.editedNumber(ref);
    const ReviewState state = stateOf(old != nullptr, !isDeleted);
    const ReviewPart part = comparison.addEntry(
        {fmt::format("type {}:{}", ref.bank, ref.type), ReviewGroup::EnemyTypes, state,
         Records<EnemyType>::title(ref.bank, shown.type, now, isDeleted ? comparison.base : comparison.edited),
         old && *old != now ? typeChanges(*old, now) : "", ReviewSubject{library, ref}, ReviewSubject{library, shown}},
        {[ref, isDeleted](Rollback& rollback) { isDeleted ? rollback.restoreType(ref) : rollback.dropType(ref); }});
    comparison.entryOfType[ref] = part.entry;
    if (old && !isDeleted) {
        addTypeFields(comparison, ref, *old, now);
        comparison.addLabelFields(ref);
    }
}

/// One tile's picture and record, in the base and in the edited game.
struct TileSides {
    Cell tile;
    ItemKey key;
    /// The index of the picture's change.
    std::optional<int> picture;
    const TileRecord* old = nullptr;
    const TileRecord* now = nullptr;
    bool followsNewPicture = false;
};

int picturesOf(const Project& game, const ItemKey& marker) {
    return countOf(ItemRuns(game.archive(marker.archive)).find(marker.anchor, marker.occurrence).items) - 1;
}

void addTileFields(Comparison& comparison, const TileSides& sides) {
    const Cell tile = sides.tile;
    if (sides.picture) {
        comparison.addField({"Picture", "as it was", "new picture"},
                            {[change = *sides.picture](Rollback& rollback) { rollback.restoreItem(change); }});
    }
    if (!sides.old || !sides.now) {
        return;
    }
    std::vector<ReviewPart> parts;
    for (const RecordField<TileRecord>& field : differingFields(*sides.old, *sides.now)) {
        const bool isLink = field.number->member == &TileRecord::linkflat;
        const auto words = [&](const TileRecord& record) {
            return isLink && record.linkflat == tile.tile ? "none" : valueWords(field, record);
        };
        parts.push_back(comparison.addField({std::string(field.label), words(*sides.old), words(*sides.now)},
                                            {[tile, field, old = *sides.old](Rollback& rollback) {
                                                field.copy(old, rollback.tiles(tile.bank).at(tile.tile));
                                            }}));
        if (isLink) {
            comparison.linkParts[tile] = parts.back();
        }
    }
    if ((sides.old->linkflat == tile.tile) != (sides.now->linkflat == tile.tile)) {
        tieParts(comparison, parts, "it goes with being destructible");
    }
}

/// For a tile whose picture or record came or went.
Undo undoOfTile(const TileSides& sides, bool isPictureAdded) {
    const auto apply = [sides, isPictureAdded](Rollback& rollback) {
        const int number = sides.tile.tile;
        std::vector<TileRecord>& records = rollback.tiles(sides.tile.bank);
        if (sides.old) {
            records.resize(std::max(countOf(records), number + 1));
            records[number] = *sides.old;
        } else if (!isPictureAdded) {
            records.resize(std::min(countOf(records), number));
        }
        if (isPictureAdded) {
            rollback.dropTile(sides.tile, sides.picture.value());
        } else if (sides.picture) {
            rollback.restoreItem(*sides.picture);
        }
    };
    return {apply, {}, "tiles are known by their number"};
}

void listTile(Comparison& comparison, const TileSides& sides) {
    const Cell tile = sides.tile;
    const ItemChange picture = sides.picture ? comparison.changes[*sides.picture] : ItemChange();
    const ReviewState ofPicture = stateOf(picture.after != nullptr, picture.before != nullptr);
    const ReviewState state =
        ofPicture == ReviewState::Changed ? stateOf(sides.old != nullptr, sides.now != nullptr) : ofPicture;
    std::string summary;
    if (state == ReviewState::Changed) {
        const std::string record = sides.old ? tileChanges(*Bank(comparison.base, tile.bank).tileTable(),
                                                           *Bank(comparison.aligned, tile.bank).tileTable(), tile.tile)
                                             : "";
        summary = !sides.picture ? record : record.empty() ? "new picture" : "new picture, " + record;
    } else if (sides.now && sides.now->linkflat != tile.tile) {
        summary = "destructible";
    }
    const ReviewSubject subject{.key = sides.key, .tile = tile};
    const ReviewPart part =
        comparison.addEntry({fmt::format("tile {}:{}", tile.bank, tile.tile), ReviewGroup::Tiles, state,
                             Records<TileRecord>::title(tile.bank, tile.tile, {}), summary, subject, subject},
                            undoOfTile(sides, ofPicture == ReviewState::Added));
    comparison.entryOfTile[tile] = part.entry;
    if (state == ReviewState::Changed) {
        addTileFields(comparison, sides);
        return;
    }
    // Only a tile that came with its picture can leave from the middle of the bank.
    const auto previous = comparison.entryOfTile.find(Cell::of(tile.tile - 1, tile.bank));
    if (previous != comparison.entryOfTile.end() && comparison.entries[previous->second].state == state) {
        if (state == ReviewState::Removed) {
            comparison.undos.at(part).needs.push_back({previous->second});
        } else if (!sides.followsNewPicture) {
            comparison.undos.at({previous->second}).needs.push_back(part);
        }
    }
}

} // namespace

void listTypes(Comparison& comparison, OpenChanges& open) {
    for (int bank = 0; bank < bankCount; ++bank) {
        if (!differsByRecords<EnemyType>(comparison, open, bank)) {
            continue;
        }
        const ItemKey key = keyOf(comparison.aligned, comparison.aligned.locate(libraryName(bank)).value());
        const Bank old(comparison.base, bank);
        const Bank now(comparison.aligned, bank);
        for (int index = 0; index < now.typeCount(); ++index) {
            listType(comparison, key, {bank, index}, old.type(index), *now.type(index));
        }
        open.erase(key);
    }
}

void listTiles(Comparison& comparison, OpenChanges& open) {
    for (int bank = 0; bank < bankCount; ++bank) {
        const std::optional<ItemId> start = comparison.aligned.locate(tileStartName(bank));
        if (!start || !differsByRecords<TileRecord>(comparison, open, bank)) {
            continue;
        }
        const ItemKey marker = keyOf(comparison.aligned, *start);
        if (open.contains(marker)) {
            continue;
        }
        const std::vector<TileRecord>& old = Bank(comparison.base, bank).tileTable()->tiles;
        const std::vector<TileRecord>& now = Bank(comparison.aligned, bank).tileTable()->tiles;
        const int oldPictures = picturesOf(comparison.base, marker);
        const int nowPictures = picturesOf(comparison.aligned, marker);
        const int count = std::max({countOf(old), countOf(now), oldPictures, nowPictures});
        // A cell cannot name more tiles.
        if (count > int16Range.max + 1) {
            continue;
        }
        for (int tile = 0; tile < count; ++tile) {
            TileSides sides{Cell::of(tile, bank),
                            {marker.archive, marker.anchor, 0, tile + 1},
                            std::nullopt,
                            hasIndex(old, tile) ? &old[tile] : nullptr,
                            hasIndex(now, tile) ? &now[tile] : nullptr,
                            tile > oldPictures && tile <= nowPictures};
            if (const auto change = open.extract(sides.key)) {
                sides.picture = change.mapped();
            }
            if (sides.picture || (sides.old && sides.now ? *sides.old != *sides.now : sides.old != sides.now)) {
                listTile(comparison, sides);
            }
        }
        open.erase(keyOf(comparison.aligned, comparison.aligned.locate(tileTableName(bank)).value()));
    }
}

} // namespace raptor
