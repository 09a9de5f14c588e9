#include "core/demo/Forces.h"

#include "core/demo/Landscape.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace raptor::demo {
namespace {

constexpr int rowsBetweenWaves = 3;
constexpr int guardRow = 74;
constexpr int firstCourierRow = 133;
constexpr int lastCourierRow = 13;
constexpr int bossRow = 4;
/// Units nearer to the top would still be there when the scroll stops.
constexpr int lastUnitRow = 9;

using Group = std::vector<Actor>;

/// A place in a formation, relative to its leader.
struct Station {
    int right;
    int behind;
    int gate;
};

std::vector<Station> stations(Formation formation) {
    using namespace gate;
    switch (formation) {
    case Formation::Pair: return {{-1, 0, easy}, {1, 0, medium}};
    case Formation::Vee: return {{0, 0, easy}, {-1, 1, easy}, {1, 1, easy}, {-2, 2, hard}, {2, 2, hard}};
    case Formation::Line: return {{-1, 0, easy}, {1, 0, easy}, {-3, 0, medium}, {3, 0, medium}};
    case Formation::Zigzag: return {{0, 0, easy}, {1, 1, easy}, {0, 2, medium}, {1, 3, hard}};
    case Formation::Echelon: return {{0, 0, easy}, {1, 1, easy}, {2, 2, medium}};
    case Formation::Single: break;
    }
    return {{0, 0, easy}};
}

Actor actorAt(Foe foe, CellPos pos, int gate, bool isMirrored) {
    return {.type = static_cast<int>(isMirrored ? mirrored(foe) : foe),
            .column = isMirrored ? mapColumns - 1 - pos.column : pos.column,
            .row = pos.row,
            .gate = gate};
}

Group formUp(const Wave& wave, int row, bool isMirrored) {
    Group group;
    for (const Station& station : stations(wave.formation)) {
        group.push_back(
            actorAt(wave.foe, {wave.column + station.right, row - station.behind}, station.gate, isMirrored));
    }
    return group;
}

/// One group a row. Units below the first row that can spawn join the first group.
std::vector<Group> groundUnits(const MissionPlan& mission) {
    using enum Foe;
    constexpr std::string_view letters = "tsr<>(){}";
    constexpr std::array foes{Turret,     Silo,        Radar,       TankLeft,    TankRight,
                              TankerLeft, TankerRight, GunboatLeft, GunboatRight};
    constexpr std::array gates{gate::easy, gate::easy, gate::medium, gate::easy, gate::hard};
    const std::vector<SceneRow> rows = unroll(mission);
    std::vector<Group> groups;
    int count = 0;
    for (int row = lastUnitRow; row < mapRows; ++row) {
        bool startsGroup = row <= lastHeadRow;
        for (int column = 0; column < mapColumns; ++column) {
            if (const std::size_t found = letters.find(rows[row].units[column]); found != std::string_view::npos) {
                if (std::exchange(startsGroup, false)) {
                    groups.emplace_back();
                }
                groups.back().push_back(
                    actorAt(foes[found], {column, row}, gates[count++ % gates.size()], rows[row].isMirrored));
            }
        }
    }
    return groups;
}

/// Whether their pictures would touch on the map, where they should be easy to tell apart and to pick.
bool crowd(const Actor& one, const Actor& other) {
    const auto isWide = [](const Actor& actor) {
        using enum Foe;
        constexpr std::array wide{Manta, SowerLeft, SowerRight, Warden, GunboatLeft, GunboatRight};
        const auto foe = static_cast<Foe>(actor.type);
        return foe >= PlasmaCourier || std::ranges::count(wide, foe) > 0;
    };
    return one.row == other.row && std::abs(one.column - other.column) <= (isWide(one) || isWide(other) ? 1 : 0);
}

bool hasRoom(const std::vector<Group>& groups, const Group& newcomers) {
    return std::ranges::all_of(newcomers, [&](const Actor& newcomer) {
        const auto isInTheWay = [&](const Group& group) {
            return std::ranges::any_of(group, [&](const Actor& actor) { return crowd(actor, newcomer); });
        };
        return CellPos{newcomer.column, newcomer.row}.isOnMap() && std::ranges::none_of(groups, isInTheWay);
    });
}

/// Adds the wave at the nearest place that is free, or not at all.
void launch(std::vector<Group>& groups, const Wave& wave, int row, bool isMirrored) {
    for (const Point shift : {Point{0, 0}, {0, -1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {0, 1}, {0, -2}}) {
        Group group = formUp({wave.foe, wave.formation, wave.column + shift.x}, row + shift.y, isMirrored);
        if (hasRoom(groups, group)) {
            groups.push_back(std::move(group));
            return;
        }
    }
}

} // namespace

void deployForces(Level& level, const MissionPlan& mission) {
    std::vector<Group> groups = groundUnits(mission);
    launch(groups, {mission.guard, Formation::Single, 4}, guardRow, false);
    const int waveCount = countOf(mission.waves);
    for (int number = 0, row = lastHeadRow - 1; row > lastUnitRow; ++number, row -= rowsBetweenWaves) {
        launch(groups, mission.waves[number % waveCount], row, number / waveCount % 2 == 1);
    }
    const int lastCourier = countOf(mission.couriers) - 1;
    for (int number = 0; number <= lastCourier; ++number) {
        const int row = firstCourierRow - (firstCourierRow - lastCourierRow) * number / lastCourier;
        launch(groups, {mission.couriers[number], Formation::Single, 3}, row, number % 2 == 1);
    }

    groups.push_back(formUp({mission.boss, Formation::Single, 4}, bossRow, false));
    std::ranges::stable_sort(groups, std::greater{}, [](const Group& group) { return group.front().row; });

    std::vector<Actor> actors;
    for (const Group& group : groups) {
        for (const Actor& member : group) {
            actors.emplace_back(member).link = 0;
        }
        actors.back().link = group.size() == 1 ? -1 : 1;
    }
    level.setActors(actors);
}

} // namespace raptor::demo
