#include "core/edit/MirroredType.h"

#include "core/base/Error.h"
#include "core/edit/ActorEdits.h"
#include "core/edit/GraphicEdits.h"
#include "core/edit/MountEdits.h"
#include "core/edit/PathEdits.h"
#include "core/edit/TypeEdits.h"
#include "core/format/EnemyFields.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"
#include "core/project/Labels.h"

#include <algorithm>
#include <map>

namespace raptor {
namespace {

/// Whether each mount of one list has its own counterpart in the other.
template <typename Mount>
bool areAlike(std::vector<Mount> first, std::vector<Mount> second) {
    const auto withoutX = [](Mount mount) {
        mount.x = 0;
        return mount;
    };
    const auto order = [&](const Mount& mount) { return std::pair(withoutX(mount), mount.x); };
    std::ranges::sort(first, {}, order);
    std::ranges::sort(second, {}, order);
    return std::ranges::equal(first, second, [&](const Mount& a, const Mount& b) {
        return withoutX(a) == withoutX(b) && std::abs(a.x - b.x) <= mountTolerance;
    });
}

bool isRead(const EnemyField& field, const EnemyType& type) {
    if (field.member == &EnemyType::repos) {
        return type.flighttype == flight::patrol;
    }
    const bool isForAir = field.member == &EnemyType::numflight || field.member == &EnemyType::numengs;
    return field.info.subject != Subject::Unused && !(isForAir && type.isGround());
}

EnemyType mirrorImageOf(const Project& project, TypeRef ref) {
    const EnemyType& type = requireType(project, ref);
    const std::optional<PictureHeader> header = graphicHeader(project, type);
    if (!header) {
        throw Error(type.iname.printable(), "an enemy type cannot be mirrored without its picture");
    }
    return mirroredType(type, std::clamp(header->width, 0, int16Range.max));
}

/// The mirrored type for each type that the actors have.
std::map<TypeRef, TypeRef> findOrAddMirroredTypes(Project& project, std::string_view map, const ActorIds& actors) {
    std::map<TypeRef, TypeRef> mirrors;
    for (const Actor& actor : requireLevel(project, map).actors()) {
        if (actors.contains(actor.id) && !mirrors.contains(typeOf(actor))) {
            mirrors[typeOf(actor)] = findOrAddMirroredType(project, typeOf(actor));
        }
    }
    return mirrors;
}

} // namespace

EnemyType mirroredType(const EnemyType& type, int pictureWidth) {
    EnemyType mirror = type;
    mirrorPath(mirror);
    for (int index = 0; const GunMount& gun : gunsOf(type)) {
        setGun(mirror, index++, mirroredMount(gun, pictureWidth));
    }
    for (int index = 0; const FlameMount& flame : flamesOf(type)) {
        setFlame(mirror, index++, mirroredMount(flame, pictureWidth));
    }
    if (type.flighttype == flight::drivesLeft || type.flighttype == flight::drivesRight) {
        mirror.flighttype = type.flighttype == flight::drivesLeft ? flight::drivesRight : flight::drivesLeft;
    }
    return mirror;
}

bool areEquivalentTypes(const EnemyType& first, const EnemyType& second) {
    const auto agrees = [&](const EnemyField& field) {
        return first.*field.member == second.*field.member || !isRead(field, first);
    };
    return first.iname.text() == second.iname.text() && std::ranges::all_of(enemyFields(), agrees) &&
           areAlike(gunsOf(first), gunsOf(second)) &&
           (first.isGround() ||
            (waypointsOf(first) == waypointsOf(second) && areAlike(flamesOf(first), flamesOf(second))));
}

std::optional<TypeRef> findMirroredType(const Project& project, TypeRef type) {
    const EnemyType mirror = mirrorImageOf(project, type);
    const std::vector<EnemyType>& types = requireLibrary(project, type.bank).types;
    if (areEquivalentTypes(mirror, types[type.type])) {
        return type;
    }
    const auto found =
        std::ranges::find_if(types, [&](const EnemyType& other) { return areEquivalentTypes(mirror, other); });
    return found == types.end() ? std::nullopt
                                : std::optional(TypeRef{type.bank, static_cast<int>(found - types.begin())});
}

TypeRef findOrAddMirroredType(Project& project, TypeRef type) {
    if (const std::optional<TypeRef> found = findMirroredType(project, type)) {
        return *found;
    }
    const TypeRef added = appendType(project, type.bank, mirrorImageOf(project, type));
    project.setLabel(added, derivedLabel(project.label(type), "mirrored"));
    return added;
}

MirrorPlan planMirroredTypes(const Project& project, std::string_view map, const ActorIds& actors) {
    Project trial = project;
    std::set<TypeRef> needed;
    for (const auto& [type, mirror] : findOrAddMirroredTypes(trial, map, actors)) {
        if (mirror != type) {
            needed.insert(mirror);
        }
    }
    const Banks banks(project);
    const int existing =
        static_cast<int>(std::ranges::count_if(needed, [&](TypeRef type) { return banks.type(type) != nullptr; }));
    return {existing, countOf(needed) - existing};
}

void useMirroredTypes(Project& project, std::string_view map, const ActorIds& actors) {
    Project result = project;
    const std::map<TypeRef, TypeRef> mirrors = findOrAddMirroredTypes(result, map, actors);
    editLevel(result, map, [&](Level& level) {
        updateActorProperty(level, actors, ActorProperty::Type,
                            [&](const Actor& actor) { return mirrors.at(typeOf(actor)).type; });
    });
    project = std::move(result);
}

} // namespace raptor
