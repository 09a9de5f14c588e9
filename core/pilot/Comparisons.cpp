#include "core/pilot/Comparisons.h"

#include <cmath>
#include <tuple>

namespace raptor {
namespace {

/// Dangers are alike if they differ by less than this share of the lower, or by less than a light hit or two.
constexpr double alikeShare = 0.15;
constexpr double alikePoints = 3;

bool areAlike(double one, double other) {
    return std::abs(one - other) < std::max(alikeShare * std::min(one, other), alikePoints);
}

/// Whether the game reads its waypoints, guns or pictures from beyond the type's own.
bool strays(const EnemyType& type) {
    const bool patrolStrays =
        type.flighttype == flight::patrol && (type.numflight < 1 || type.repos < 0 || type.repos >= maxWaypoints);
    const bool celsStray = type.num_frames > 1 && (type.rewind < 1 || type.rewind > type.num_frames);
    return type.numguns > maxGuns || type.numflight > maxWaypoints || patrolStrays || celsStray;
}

/// To a flight a picture is missing, empty, or fine.
std::optional<bool> emptinessOf(const Item* picture) {
    return picture ? std::optional(picture->isEmpty()) : std::nullopt;
}

bool isSameType(const Mission& before, const LoadedType& old, const Mission& after, const LoadedType& now) {
    if (old.ref != now.ref || *old.record != *now.record || old.width != now.width || old.height != now.height) {
        return false;
    }
    if (strays(*now.record)) {
        const auto isKept = [&](int archive) { return before.project().hasSameArchive(archive, after.project()); };
        return old.picture == now.picture && isKept(now.ref.bank + 1) && isKept(now.picture->archive);
    }
    for (int cel = 0; cel < std::max(now.record->num_frames, 1); ++cel) {
        const Item* picture = after.picture(now, cel);
        if (emptinessOf(before.picture(old, cel)) != emptinessOf(picture)) {
            return false;
        }
        if (!picture) {
            break;
        }
    }
    return true;
}

bool haveSameEnemies(const Mission& before, const Mission& after) {
    const auto groupFacts = [](const LoadedGroup& group) { return std::pair(group.headRow, group.actorCount); };
    std::set<const LoadedType*> compared;
    const auto isSameActor = [&](const LoadedActor& old, const LoadedActor& now) {
        if (!old.enabled || !now.enabled) {
            return old.enabled == now.enabled;
        }
        return old.actor.column == now.actor.column && old.actor.row == now.actor.row &&
               old.type->ref == now.type->ref &&
               (!compared.insert(now.type).second || isSameType(before, *old.type, after, *now.type));
    };
    return std::ranges::equal(before.groups(), after.groups(), {}, groupFacts, groupFacts) &&
           std::ranges::equal(before.actors(), after.actors(), isSameActor);
}

bool haveSameGround(const Mission& before, const Mission& after) {
    const auto facts = [](const LoadedCell& cell) {
        return std::tuple(emptinessOf(cell.picture), emptinessOf(cell.wreck), cell.strength, cell.bounty);
    };
    return std::ranges::equal(before.cells(), after.cells(), {}, facts, facts);
}

/// The sizes of built-in pictures decide where shots strike and when pickups are gone.
std::vector<Pixel> builtInSizes(const Mission& mission) {
    std::vector<Pixel> sizes{mission.halfSizeOf(builtin::pickupGlow.first)};
    for (int kind = 0; kind < shotKindCount; ++kind) {
        sizes.push_back(mission.shotHalfSize(kind));
    }
    for (int weapon = 0; weapon < weaponCount; ++weapon) {
        sizes.push_back(mission.shotHalfSize(static_cast<Gear>(weapon)));
    }
    return sizes;
}

} // namespace

bool isRealChange(const Rating& before, const Rating& after) {
    return !areAlike(before.danger(), after.danger()) &&
           std::abs(after.danger() - before.danger()) > std::hypot(before.uncertainty(), after.uncertainty());
}

Standing standingOf(double danger, std::span<const double> others) {
    std::optional<int> easier;
    std::optional<int> harder;
    for (int wave = 0; wave < countOf(others); ++wave) {
        std::optional<int>& side = others[wave] <= danger ? easier : harder;
        if (!side || std::abs(others[wave] - danger) < std::abs(others[*side] - danger)) {
            side = wave;
        }
    }
    if (!easier && !harder) {
        return {};
    }
    // By ratio, as the noise goes.
    const bool isNearerToEasier = !harder || (easier && danger * danger <= others[*easier] * others[*harder]);
    const int nearest = isNearerToEasier ? *easier : *harder;
    if (areAlike(danger, others[nearest])) {
        return {Standing::Kind::AboutAsHard, nearest};
    }
    if (easier && harder) {
        return {Standing::Kind::Between, *easier, *harder};
    }
    return {easier ? Standing::Kind::HarderThanAll : Standing::Kind::EasierThanAll, nearest};
}

bool mayRateDifferently(const Project& before, const Project& after, std::string_view map, Difficulty difficulty) {
    const Mission old(before, map, {.difficulty = difficulty});
    const Mission now(after, map, {.difficulty = difficulty});
    return !std::ranges::equal(old.loadFaults(), now.loadFaults(), {}, &Fault::code, &Fault::code) ||
           isRegistered(before) != isRegistered(after) || !haveSameEnemies(old, now) || !haveSameGround(old, now) ||
           builtInSizes(old) != builtInSizes(now);
}

} // namespace raptor
