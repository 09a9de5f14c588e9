#include "core/encounters/EncounterLibrary.h"

#include "core/edit/GraphicEdits.h"
#include "core/edit/MirroredType.h"
#include "core/edit/PathEdits.h"
#include "core/encounters/Streams.h"
#include "core/project/Bank.h"

namespace raptor {
namespace {

constexpr int librarySeeds = 3;

/// How far the waypoints of each path lie from the nearest of the other's.
std::int64_t pathDistance(const EnemyType& first, const EnemyType& second) {
    const auto oneWay = [](const std::vector<PathPoint>& from, const std::vector<PathPoint>& to) {
        std::int64_t sum = 0;
        for (const PathPoint point : from) {
            int nearest = screenWidth;
            for (const PathPoint other : to) {
                nearest = std::min(nearest, std::abs(point.x - other.x) + std::abs(point.y - other.y));
            }
            sum += nearest;
        }
        return sum;
    };
    return oneWay(waypointsOf(first), waypointsOf(second)) + oneWay(waypointsOf(second), waypointsOf(first));
}

/// Many pairs were drawn by hand and are not exact, so the nearest flyer with the same picture and role will do.
int mirrorImageIn(const Project& project, const Bank& bank, int number) {
    const EnemyType* type = bank.type(number);
    if (!type || !graphicHeader(project, *type)) {
        return number;
    }
    if (const std::optional<TypeRef> exact = findMirroredType(project, {bank.number(), number})) {
        return exact->type;
    }
    const EnemyType image = mirroredType(*type, 0);
    // A vehicle that drives the other way has another picture.
    const bool drives = image.flighttype != type->flighttype;
    std::int64_t nearest = drives ? 1 : pathDistance(image, *type) / 2;
    for (int index = 0; index < bank.typeCount(); ++index) {
        const EnemyType& other = *bank.type(index);
        const bool isKin =
            drives ? other.hits == type->hits && other.money == type->money : other.iname.text() == type->iname.text();
        if (isKin && other.flighttype == image.flighttype && other.bonus == type->bonus &&
            other.bossflag == type->bossflag) {
            if (const std::int64_t distance = drives ? 0 : pathDistance(image, other); distance < nearest) {
                nearest = distance;
                number = index;
            }
        }
    }
    return number;
}

} // namespace

std::optional<std::vector<Encounter>> learnEncounters(const Project& project, const Effort& effort) {
    std::vector<Encounter> list;
    for (const MapEntry& map : listMaps(project)) {
        std::ranges::move(encounters::streamsOf(project, map), std::back_inserter(list));
    }
    std::erase_if(list, [](const Encounter& it) { return it.clip.actorCount() < 2 && !it.hasBoss; });
    encounters::mergeRepeats(list);
    if (!effort.share(countOf(list),
                      [&](int index) { encounters::flyEncounter(project, list[index], librarySeeds, effort); })) {
        return std::nullopt;
    }
    std::ranges::stable_sort(list, {}, [](const Encounter& it) { return std::pair(it.danger, it.paths.size()); });
    return list;
}

Clip mirroredEncounter(const Project& project, Clip clip) {
    const Banks banks(project);
    int left = std::numeric_limits<int>::max();
    int right = std::numeric_limits<int>::min();
    for (const SpawnGroup& group : clip.groups) {
        for (const Actor& actor : group.actors) {
            left = std::min(left, actor.column);
            right = std::max(right, actor.column);
        }
    }
    for (SpawnGroup& group : clip.groups) {
        for (Actor& actor : group.actors) {
            actor.column = left + (right - actor.column);
            if (const Bank* bank = banks.at(actor.bank)) {
                actor.type = mirrorImageIn(project, *bank, actor.type);
            }
        }
    }
    return clip;
}

} // namespace raptor
