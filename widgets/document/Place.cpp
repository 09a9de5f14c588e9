#include "widgets/document/Place.h"

#include "core/edit/ActorEdits.h"
#include "core/project/Bank.h"
#include "core/project/ItemKind.h"
#include "core/project/Labels.h"

#include <algorithm>
#include <map>

namespace raptor {
namespace {

/// Actors are compared by value, since two loadings of a map do not share their ids.
using ActorFields = std::tuple<CellPos, TypeRef, int, int>;

ActorFields fieldsOf(const Actor& actor) {
    return {placeOf(actor), typeOf(actor), actor.gate, actor.link};
}

Place placeInLevel(const Item& item, const Level& before, const Level& after) {
    Place place{.map = std::string(item.name()), .cells = changedCells(before, after)};
    std::set<ActorFields> old;
    for (const Actor& actor : before.actors()) {
        old.insert(fieldsOf(actor));
    }
    for (const Actor& actor : after.actors()) {
        if (!old.contains(fieldsOf(actor))) {
            place.actors.insert(actor.id);
        }
    }
    // A level that was replaced as a whole is better seen without marks.
    constexpr std::size_t mostSelected = 40;
    return place.actors.size() > mostSelected ? Place{.map = place.map} : place;
}

/// Never past the end of `after`, unless that is empty.
template <typename Record>
int firstDifference(const std::vector<Record>& before, const std::vector<Record>& after) {
    const auto index = static_cast<int>(std::ranges::mismatch(before, after).in2 - after.begin());
    return std::max(0, std::min(index, countOf(after) - 1));
}

std::optional<Place> placeOfPicture(const Project& project, ItemId id) {
    for (const Bank& bank : Banks(project)) {
        const std::optional<ItemId> first = bank.tileId(0);
        if (first && id >= *first && id < *first + bank.tileCount()) {
            return Place{.workspace = WorkspaceId::Tiles, .tile = Cell::of(id.index - first->index, bank.number())};
        }
        for (int type = 0; type < bank.typeCount(); ++type) {
            const std::optional<ItemId> picture = project.locate(bank.type(type)->iname.text());
            if (picture && picture->archive == id.archive && id.index >= picture->index &&
                id.index - picture->index < bank.type(type)->num_frames) {
                return Place{.workspace = WorkspaceId::Enemies, .type = TypeRef{bank.number(), type}};
            }
        }
    }
    return std::nullopt;
}

} // namespace

CellSet changedCells(const Level& before, const Level& after) {
    CellSet cells;
    for (const CellPos pos : CellSet::all().cells()) {
        if (before.at(pos) != after.at(pos)) {
            cells.insert(pos);
        }
    }
    std::map<ActorFields, int> balance;
    for (const Actor& actor : before.actors()) {
        --balance[fieldsOf(actor)];
    }
    for (const Actor& actor : after.actors()) {
        ++balance[fieldsOf(actor)];
    }
    for (const auto& [fields, count] : balance) {
        if (count != 0) {
            cells.insert(clampToMap(std::get<CellPos>(fields)));
        }
    }
    return cells;
}

Place placeOfItem(const Project& project, ItemId id) {
    const std::string_view name = project.item(id)->name();
    switch (kindOf(project, id)) {
    case ItemKind::Map: return {.map = std::string(name)};
    case ItemKind::SpriteLibrary:
        return {.workspace = WorkspaceId::Enemies, .type = TypeRef{bankOfLibrary(name).value_or(0), 0}};
    case ItemKind::TileTable:
        return {.workspace = WorkspaceId::Tiles, .tile = Cell::of(0, bankOfTileTable(name).value_or(0))};
    case ItemKind::Song:
    case ItemKind::InstrumentBank:
    case ItemKind::DigitalSound: return {.workspace = WorkspaceId::Music, .item = id};
    default: return placeOfPicture(project, id).value_or(Place{.workspace = WorkspaceId::Archive, .item = id});
    }
}

Place placeOfLabel(const LabelKey& key, WorkspaceId preferred) {
    const auto* type = std::get_if<TypeRef>(&key);
    // The Level workspace shows a type's name too.
    return type ? Place{.workspace = preferred == WorkspaceId::Level ? preferred : WorkspaceId::Enemies, .type = *type}
                : Place{.map = itemNameOf(key)};
}

std::optional<Place> placeOfChange(const ItemChange& change, const Project& project) {
    if (!change.after) {
        return std::nullopt;
    }
    const Item& after = *change.after;
    const Item& before = change.before ? *change.before : after;
    if (before.level() && after.level()) {
        return placeInLevel(after, *before.level(), *after.level());
    }
    if (before.library() && after.library()) {
        const int type = firstDifference(before.library()->types, after.library()->types);
        return Place{.workspace = WorkspaceId::Enemies, .type = TypeRef{bankOfLibrary(after.name()).value(), type}};
    }
    if (before.tileTable() && after.tileTable()) {
        const int tile = firstDifference(before.tileTable()->tiles, after.tileTable()->tiles);
        return Place{.workspace = WorkspaceId::Tiles, .tile = Cell::of(tile, bankOfTileTable(after.name()).value())};
    }
    return placeOfItem(project, *change.afterId);
}

std::optional<Place> placeOfChange(std::span<const ItemChange> changes, const Project& after, WorkspaceId preferred,
                                   std::string_view currentMap) {
    // A restored backup can change thousands of items, and any one of them will do.
    constexpr std::size_t mostConsidered = 64;
    const auto rank = [&](const Place& place) {
        return (place.workspace == preferred ? 2 : 0) + (place.map == currentMap ? 1 : 0);
    };
    std::optional<Place> best;
    for (const ItemChange& change : changes.first(std::min(changes.size(), mostConsidered))) {
        std::optional<Place> place = placeOfChange(change, after);
        // Every item can be seen in the Archive, so there is no reason to leave it.
        if (preferred == WorkspaceId::Archive && change.afterId) {
            place = Place{.workspace = WorkspaceId::Archive, .item = change.afterId};
        }
        if (place && (!best || rank(*place) > rank(*best))) {
            best = std::move(place);
        }
    }
    return best;
}

} // namespace raptor
