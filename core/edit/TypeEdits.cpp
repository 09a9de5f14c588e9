#include "core/edit/TypeEdits.h"

#include "core/base/Error.h"
#include "core/edit/ActorEdits.h"
#include "core/edit/GraphicEdits.h"
#include "core/edit/MountEdits.h"
#include "core/edit/PathEdits.h"
#include "core/edit/Usage.h"
#include "core/format/EnemyFields.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"
#include "core/project/Labels.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace raptor {
namespace {

/// Whether the type spawns, can be hit, and does nothing that stops the game.
bool isPlayable(const Project& project, const EnemyType& type) {
    constexpr int smallestTarget = 3;
    const auto isKnown = [&](std::int32_t EnemyType::* member) {
        return enemyField(member).info.range.contains(type.*member);
    };
    const auto isKnownShot = [](const GunMount& gun) { return !labelOf(shotChoices(), gun.shot).empty(); };
    const std::optional<PictureHeader> header = graphicHeader(project, type);
    const bool hasPictures = project.find(type.iname.text()) && header &&
                             std::min(header->width, header->height) >= smallestTarget &&
                             graphicLength(project, type.iname.text()) >= std::max(type.num_frames, 1);
    const bool animates = type.num_frames <= 1 || (type.rewind >= 1 && type.rewind <= type.num_frames);
    return hasPictures && animates && (type.movespeed > 0 || type.isGround()) &&
           std::ranges::all_of(gunsOf(type), isKnownShot) &&
           std::ranges::all_of(std::array{&EnemyType::animtype, &EnemyType::flighttype, &EnemyType::bonus,
                                          &EnemyType::movespeed, &EnemyType::numflight, &EnemyType::numguns,
                                          &EnemyType::numengs},
                               isKnown);
}

/// Lower is more ordinary; the earlier a trait, the more it counts.
std::array<bool, 6> oddness(const EnemyType& type) {
    return {type.flighttype == flight::patrol,
            type.hits <= 0,
            type.bossflag != 0 || type.song != -1,
            type.isGround(),
            type.bonus != -1,
            type.flighttype != flight::oneWay};
}

/// Every map, even one that a namesake hides from the game.
std::vector<ItemId> everyMapItem(const Project& project) {
    std::vector<ItemId> maps = project.ids();
    std::erase_if(maps, [&](ItemId id) { return !parseMapName(project.item(id)->name()); });
    return maps;
}

/// The number that a type has once the sorted `deleted` are gone.
int numberAfter(std::span<const int> deleted, int type) {
    return type - static_cast<int>(std::ranges::lower_bound(deleted, type) - deleted.begin());
}

/// The map as it must be once the sorted `deleted` are gone from a bank of `typeCount` types.
Level renumbered(const Item& map, int bank, std::span<const int> deleted, int typeCount) {
    if (!map.level()) {
        throw Error(map.name(),
                    "no enemy type can be deleted while this map is damaged, because its actors cannot be renumbered");
    }
    Level level = *map.level();
    for (SpawnGroup& group : level.groups) {
        for (Actor& actor : group.actors) {
            if (actor.bank != bank || actor.type >= typeCount) {
                continue;
            }
            if (std::ranges::binary_search(deleted, actor.type)) {
                const int users = countOf(actorsOfType(*map.level(), {bank, actor.type}));
                throw Error(map.name(), fmt::format("enemy type {} is still used by {} {}", actor.type, users,
                                                    users == 1 ? "actor" : "actors"));
            }
            actor.type = numberAfter(deleted, actor.type);
        }
    }
    return level;
}

} // namespace

std::optional<TypeRef> findOrdinaryType(const Project& project, int bank) {
    std::optional<std::tuple<bool, std::array<bool, 6>, TypeRef>> best;
    for (const Bank& source : Banks(project)) {
        for (int index = 0; index < source.typeCount(); ++index) {
            const std::tuple candidate{source.number() != bank, oddness(*source.type(index)),
                                       TypeRef{source.number(), index}};
            if ((!best || candidate < *best) && isPlayable(project, *source.type(index))) {
                best = candidate;
            }
        }
    }
    return best ? std::optional(std::get<TypeRef>(*best)) : std::nullopt;
}

TypeRef appendType(Project& project, int bank, const EnemyType& type) {
    const TypeRef added{bank, countOf(requireLibrary(project, bank).types)};
    editLibrary(project, bank, [&](SpriteLibrary& library) { library.types.push_back(type); });
    return added;
}

TypeRef newType(Project& project, int bank, std::string_view graphic) {
    if (graphic.empty()) {
        const std::optional<TypeRef> model = findOrdinaryType(project, bank);
        if (!model) {
            throw Error("this game has no enemy picture to start from; import one first");
        }
        graphic = requireType(project, *model).iname.text();
    }
    const int frames = graphicLength(project, graphic);
    if (frames == 0) {
        throw Error(graphic, "this game has no sprite of that name");
    }
    // The guns wake once it is well on the screen, and fire about every two seconds.
    EnemyType type{.shotspace = 4,
                   .frame_rate = 2,
                   .countdown = 20,
                   .shadow = 1,
                   .hits = 10,
                   .money = 100,
                   .shootframe = 40,
                   .movespeed = 2};
    setGraphic(type, ItemName(project.item(graphic)->name()), frames);
    applyPathPreset(type, PathPreset::Straight, graphicHeader(project, type).value().height);
    return appendType(project, bank, type);
}

TypeRef newTypeFromArt(Project& project, int bank, std::string_view name, std::span<const Picture> frames) {
    const ItemName graphic = addGraphic(project, bank, name, frames);
    const TypeRef added = newType(project, bank, graphic.text());
    editType(project, added, [&](EnemyType& type) {
        setGraphic(type, graphic, countOf(frames));
        addGun(type, {frames.front().width / 2, frames.front().height - 1});
    });
    return added;
}

TypeRef duplicateType(Project& project, TypeRef type) {
    return copyTypeToBank(project, type, type.bank);
}

TypeRef copyTypeToBank(Project& project, TypeRef type, int bank) {
    return copyTypes(project, type.bank, std::array{type.type}, bank).front();
}

std::vector<TypeRef> copyTypes(Project& project, int bank, std::span<const int> types, int targetBank) {
    std::vector<TypeRef> copies;
    Labels labels = project.labels();
    editLibrary(project, targetBank, [&](SpriteLibrary& library) {
        for (const int type : types) {
            copies.push_back({targetBank, countOf(library.types)});
            library.types.push_back(requireType(project, {bank, type}));
            const Label& label = project.label(TypeRef{bank, type});
            labels[copies.back()] = targetBank == bank ? derivedLabel(label, "copy") : label;
        }
    });
    project.setLabels(std::move(labels));
    return copies;
}

void deleteType(Project& project, TypeRef type) {
    deleteTypes(project, type.bank, {type.type});
}

void deleteTypes(Project& project, int bank, std::vector<int> types) {
    if (types.empty()) {
        return;
    }
    std::ranges::sort(types);
    types.erase(std::ranges::unique(types).begin(), types.end());
    Labels labels = project.labels();
    for (const int type : types) {
        requireType(project, {bank, type});
        labels.erase(TypeRef{bank, type});
    }
    const std::vector<EnemyType>& before = requireLibrary(project, bank).types;
    Project result = project;
    for (const ItemId id : everyMapItem(project)) {
        const Item& map = *project.item(id);
        if (Level level = renumbered(map, bank, types, countOf(before)); level != *map.level()) {
            result.replace(id, Item::from(map.label(), std::move(level)));
        }
    }
    editLibrary(result, bank, [&](SpriteLibrary& library) {
        library.types.clear();
        for (int type = 0; type < countOf(before); ++type) {
            if (!std::ranges::binary_search(types, type)) {
                library.types.push_back(before[type]);
            }
        }
    });
    result.setLabels(std::move(labels));
    renumberLabels(result, {bank, types.front()}, [&](int later) { return numberAfter(types, later); });
    project = std::move(result);
}

TypeRef makeVariant(Project& project, TypeRef type, std::string_view map, const ActorIds& actors) {
    ActorIds users = actorsOfType(requireLevel(project, map), type);
    std::erase_if(users, [&](ActorId id) { return !actors.contains(id); });
    if (users.empty()) {
        throw Error(map, fmt::format("none of the selected actors has enemy type {}", type.type));
    }
    const TypeRef variant = duplicateType(project, type);
    project.setLabel(variant, derivedLabel(project.label(type), "variant"));
    editLevel(project, map, [&](Level& level) { setActorProperty(level, users, ActorProperty::Type, variant.type); });
    return variant;
}

} // namespace raptor
