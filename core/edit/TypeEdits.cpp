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

/// The map as it must be once `deleted` is gone from a bank of `typeCount` types.
Level renumbered(const Item& map, TypeRef deleted, int typeCount) {
    if (!map.level()) {
        throw Error(map.name(),
                    "no enemy type can be deleted while this map is damaged, because its actors cannot be renumbered");
    }
    Level level = *map.level();
    if (const int users = countOf(actorsOfType(level, deleted)); users > 0) {
        throw Error(map.name(), fmt::format("enemy type {} is still used by {} {}", deleted.type, users,
                                            users == 1 ? "actor" : "actors"));
    }
    for (SpawnGroup& group : level.groups) {
        for (Actor& actor : group.actors) {
            if (actor.bank == deleted.bank && actor.type > deleted.type && actor.type < typeCount) {
                --actor.type;
            }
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
    const EnemyType copy = requireType(project, type);
    const TypeRef added = appendType(project, bank, copy);
    project.setLabel(added, bank == type.bank ? derivedLabel(project.label(type), "copy") : project.label(type));
    return added;
}

void deleteType(Project& project, TypeRef type) {
    requireType(project, type);
    const int typeCount = countOf(requireLibrary(project, type.bank).types);
    Project result = project;
    for (const ItemId id : everyMapItem(project)) {
        const Item& map = *project.item(id);
        if (Level level = renumbered(map, type, typeCount); level != *map.level()) {
            result.replace(id, Item::from(map.label(), std::move(level)));
        }
    }
    editLibrary(result, type.bank,
                [&](SpriteLibrary& library) { library.types.erase(library.types.begin() + type.type); });
    result.setLabel(type, {});
    renumberLabels(result, type, [](int later) { return later - 1; });
    project = std::move(result);
}

void deleteTypes(Project& project, int bank, std::vector<int> types) {
    std::ranges::sort(types, std::greater());
    for (const int type : types) {
        deleteType(project, {bank, type});
    }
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
